// Everything that is off the screen, clipped, overlapping, disabled, or too small to tap or read.
// biome-ignore lint/correctness/noUnusedVariables: the layout test calls it
function layoutFaults([top, right, bottom, left], mayScroll) {
  const faults = [];
  const panel = document.querySelector("dialog[open]");
  const isShown = (each) =>
    each.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const all = (selector) => [...(panel ?? document).querySelectorAll(selector)].filter(isShown);
  const name = (each) =>
    each.id || each.className || each.textContent.trim().slice(0, 30) || each.name;
  const box = (each) => each.getBoundingClientRect();

  for (const each of all("button, select, input:not([type=checkbox], [type=radio])")) {
    if (Math.min(box(each).width, box(each).height) < 43.5) faults.push(`small: ${name(each)}`);
  }
  for (const each of all("button, .panel-body, .scrolls, .caption:not(:empty), .counter > *")) {
    const mayBeTall =
      each.matches(".panel-body, .counter > *") || (mayScroll && each.matches(".scrolls"));
    const isTooTall = !mayBeTall && each.scrollHeight > each.clientHeight + 4;
    const isClipped = each.scrollWidth > each.clientWidth + 1 || isTooTall;
    // A crown and a pointing finger stand out on purpose.
    if (isClipped && !each.matches(".portrait, .pick, .equal")) {
      faults.push(`clipped: ${name(each)}`);
    }
  }
  for (const each of all(":not(.card *)")) {
    const hasText = [...each.childNodes].some((node) => node.data?.trim() && node.nodeType === 3);
    if (hasText && Number.parseFloat(getComputedStyle(each).fontSize) < 12) {
      faults.push(`tiny: ${name(each)}`);
    }
  }
  for (const each of all(":disabled")) faults.push(`disabled: ${name(each)}`);
  const blocks = panel
    ? [panel]
    : all(`.tool, .tally > *, .notice p, .offer, .seat :is(.portrait, .counter, .name, .deck),
        .app:not(.little) .won, .slate, .equal,
        .caption:not(:empty, #last-caption), .card[data-card]:not([data-mark=best]), .value, .lead,
        .story, #next, .scrubber, .start, .flip`);
  const [width, height] = [innerWidth, innerHeight];
  for (const [index, each] of blocks.entries()) {
    const own = box(each);
    const room = panel ? [0, 0, width, height] : [left, top, width - right, height - bottom];
    const margins = [
      own.left - room[0],
      own.top - room[1],
      room[2] - own.right,
      room[3] - own.bottom,
    ];
    if (Math.min(...margins) < -0.5) faults.push(`off screen: ${name(each)}`);
    for (const other of blocks.slice(index + 1)) {
      const its = box(other);
      const across = Math.min(own.right, its.right) - Math.max(own.left, its.left);
      const down = Math.min(own.bottom, its.bottom) - Math.max(own.top, its.top);
      if (across > 1 && down > 1) faults.push(`overlap: ${name(each)} and ${name(other)}`);
    }
  }
  return [...new Set(faults)];
}
