// Everything that is off the screen, clipped, overlapping or too small to tap.
// biome-ignore lint/correctness/noUnusedVariables: the layout test calls it
function layoutFaults([top, right, bottom, left]) {
  const faults = [];
  const panel = document.querySelector("dialog[open]");
  const isShown = (each) =>
    each.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const all = (selector) => [...(panel ?? document).querySelectorAll(selector)].filter(isShown);
  const name = (each) => each.id || each.textContent.trim().slice(0, 30) || each.className;
  const box = (each) => each.getBoundingClientRect();

  for (const each of all("button, select, input:not([type=checkbox])")) {
    if (Math.min(box(each).width, box(each).height) < 43.5) faults.push(`small: ${name(each)}`);
  }
  for (const each of all("button, .panel-body, .ending, .badge, .tally, .print, .notice")) {
    const isTooTall = each.matches("button") && each.scrollHeight > each.clientHeight + 2;
    if (each.scrollWidth > each.clientWidth + 1 || isTooTall) faults.push(`clipped: ${name(each)}`);
  }
  const blocks = panel
    ? [panel]
    : all(`.top > *, .print, .notice, .badge, .pile, .tug, .caption > span, .card, .ending,
        .offer > *, .timeline > *, .controls > *`);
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
      if (each.matches(".card") && other.matches(".card")) continue;
      const its = box(other);
      const across = Math.min(own.right, its.right) - Math.max(own.left, its.left);
      const down = Math.min(own.bottom, its.bottom) - Math.max(own.top, its.top);
      if (across > 1 && down > 1) faults.push(`overlap: ${name(each)} and ${name(other)}`);
    }
  }
  const page = document.documentElement;
  if (page.scrollHeight > height || page.scrollWidth > width) faults.push("the page scrolls");
  return [...new Set(faults)];
}
