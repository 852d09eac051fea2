// Runs in the page. Lists everything that is off the screen, clipped, overlapping, disabled, or too
// small to tap or read. If a dialog is open, only the dialog is checked.
//
// `notch` is the top, right, bottom and left margins that the table must keep clear, in pixels.
// `mayScroll` is whether a box of the class "scrolls" may hold more than it shows.
// biome-ignore lint/correctness/noUnusedVariables: the layout test calls it
function layoutFaults(notch, mayScroll) {
  const panel = document.querySelector("dialog[open]");
  const isShown = (each) =>
    each.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const all = (selector) => [...(panel ?? document).querySelectorAll(selector)].filter(isShown);
  const name = (each) =>
    each.id || each.className || each.textContent.trim().slice(0, 30) || each.name;
  const box = (each) => each.getBoundingClientRect();

  const isTooSmallToTap = (each) => Math.min(box(each).width, box(each).height) < 43.5;

  function isClipped(each) {
    // These have a crown, a ring or a sparkle, which sticks out on purpose.
    if (each.matches(".portrait, .pick, .new-animal")) return false;
    const mayBeTall =
      each.matches(".panel-body, .counter > *") || (mayScroll && each.matches(".scrolls"));
    const isTooTall = !mayBeTall && each.scrollHeight > each.clientHeight + 4;
    return each.scrollWidth > each.clientWidth + 1 || isTooTall;
  }

  function hasTinyText(each) {
    const isText = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();
    const hasText = [...each.childNodes].some(isText);
    return hasText && Number.parseFloat(getComputedStyle(each).fontSize) < 12;
  }

  function isOffScreen(each) {
    const [top, right, bottom, left] = panel ? [0, 0, 0, 0] : notch;
    const own = box(each);
    const margins = [
      own.left - left,
      own.top - top,
      innerWidth - right - own.right,
      innerHeight - bottom - own.bottom,
    ];
    return Math.min(...margins) < -0.5;
  }

  function overlap(one, other) {
    const own = box(one);
    const its = box(other);
    const across = Math.min(own.right, its.right) - Math.max(own.left, its.left);
    const down = Math.min(own.bottom, its.bottom) - Math.max(own.top, its.top);
    return across > 1 && down > 1;
  }

  const controls = all("button, select, input:not([type=checkbox], [type=radio])");
  const textBoxes = all("button, .panel-body, .scrolls, .caption:not(:empty), .counter > *");
  // A name that someone has typed may be of any length. Ours must be whole.
  textBoxes.push(...all(".name").filter(({ textContent }) => textContent.length <= 12));
  // The parts that must each be on the screen, and clear of all the others.
  const blocks = panel
    ? [panel]
    : all(`.tool, .tally > *, .notice p, .offer, .seat :is(.portrait, .counter, .name, .deck),
        .app:not(.little) .won, .slate, .between, .missed-facts, .again, .cards-won,
        .caption:not(:empty, #last-caption), .card[data-card]:not([data-mark=best]), .value, .lead,
        .story, #next, .scrubber, .start, .flip`);

  const faults = new Set();
  function report(fault, elements) {
    for (const each of elements) faults.add(`${fault}: ${name(each)}`);
  }
  report("small", controls.filter(isTooSmallToTap));
  report("clipped", textBoxes.filter(isClipped));
  report("tiny", all(":not(.card *)").filter(hasTinyText));
  report("disabled", all(":disabled"));
  for (const [index, each] of blocks.entries()) {
    if (isOffScreen(each)) faults.add(`off screen: ${name(each)}`);
    for (const other of blocks.slice(index + 1)) {
      if (overlap(each, other)) faults.add(`overlap: ${name(each)} and ${name(other)}`);
    }
  }
  return [...faults];
}
