// The two pictures of how one side's cards are worked out: hops on a number line, and groups of
// dots. Until the answer is told, a question mark stands in its place.

import { html, nothing, svg } from "lit-html";

/** @import { Groups, Line, Side } from "../../python/bridge.js" */

// In the picture's own units. It is scaled to fit the slate.
const WIDTH = 330;
const HEIGHT = 86;
const MARGIN = 16;
const LINE_AT = 52;
const NUMBERS_AT = 73;
const DOT_PITCH = 10.5;
const WIDEST_GROUP = 46;

/**
 * @param {Line} line
 * @param {Side} owner
 * @param {boolean} isTold
 */
export function numberLine({ start, end, stops, named, countsHops, result }, owner, isTold) {
  /** @param {number} number */
  const x = (number) => MARGIN + ((number - start) * (WIDTH - 2 * MARGIN)) / (end - start);
  const first = stops[0];
  const last = stops[stops.length - 1];

  const ticks = Array.from({ length: end - start + 1 }, (_, index) => {
    const number = start + index;
    const reach = number % 5 ? 3 : 6;
    return svg`<path class=${number === 10 ? "ten" : ""} d="M${x(number)} ${LINE_AT - reach}v${2 * reach}"/>`;
  });
  const isCounting = stops.length === Math.abs(last - first) + 1;
  const hops = stops.slice(1).map((to, index) => {
    const from = stops[index];
    const label = isCounting ? index + 1 : `${to > from ? "+" : "−"}${Math.abs(to - from)}`;
    return hop(x(from), x(to), countsHops ? "" : label);
  });
  // The result has a mark of its own, even where it is 0 or 10.
  const numbers = named.filter((number) => countsHops || number !== result);
  // A count of hops stands on a bracket over them all, so that it isn't taken for a place.
  const bracket = svg`<path d="M${x(first)} 22v-10H${x(last)}v10"/>`;
  const mark = countsHops
    ? [bracket, resultAt((x(first) + x(last)) / 2, 12, isTold, result)]
    : resultAt(x(result), NUMBERS_AT, isTold, result);

  return picture(
    `line ${owner}`,
    svg`<path d="M${x(start) - 8} ${LINE_AT}H${x(end) + 8}"/>${ticks}${hops}
      <circle class="start" cx=${x(first)} cy=${LINE_AT} r="5"/>
      ${numbers.map((number) => svg`<text x=${x(number)} y=${NUMBERS_AT}>${number}</text>`)}${mark}`,
  );
}

/**
 * An arch with an arrowhead where it lands.
 * @param {number} from
 * @param {number} to
 * @param {number | string} label
 */
function hop(from, to, label) {
  const height = Math.min(12 + Math.abs(to - from) / 6, 26);
  const foot = LINE_AT - 5;
  const arch = `M${from} ${foot}Q${(from + to) / 2} ${foot - 2 * height} ${to} ${foot}`;
  const degrees = (Math.atan2(2 * height, (to - from) / 2) * 180) / Math.PI;
  return svg`<g class="hop"><path d=${arch}/>
    <polygon points="2,0 -9,-4.5 -9,4.5" transform="translate(${to} ${foot}) rotate(${degrees})"/>
    <text x=${(from + to) / 2} y=${foot - height - 10}>${label}</text></g>`;
}

/**
 * @param {Groups} groups
 * @param {Side} owner
 * @param {boolean} isTold
 */
export function groupsOf({ each, groups, result }, owner, isTold) {
  const width = Math.min((WIDTH - 8) / groups.length, WIDEST_GROUP);
  const lastKept = groups.findLastIndex(({ role }) => role !== "removed");
  // Columns of five are easier to take in than one of ten.
  const columns = Math.ceil(each / 5);
  const across = Math.min(DOT_PITCH, (width - 7) / columns);
  const height = Math.min(each, 5) * DOT_PITCH + 5;
  const dots = Array.from({ length: each }, (_, index) => {
    const x = (Math.floor(index / 5) - (columns - 1) / 2) * across;
    const y = 2.5 + ((index % 5) + 0.5) * DOT_PITCH;
    return svg`<circle cx=${x} cy=${y} r=${0.36 * across}/>`;
  });
  const half = width / 2 - 2;
  const top = 60 - height;

  const drawn = groups.map(({ role, total }, index) => {
    const x = WIDTH / 2 + (index - (groups.length - 1) / 2) * width;
    const strike = svg`<path d="M${-half} ${height}L${half} 0"/>`;
    const under =
      index === lastKept
        ? resultAt(x, NUMBERS_AT + 1, isTold, result)
        : svg`<text x=${x} y=${NUMBERS_AT + 1}>${total ?? ""}</text>`;
    return svg`<g class="group ${role}" transform="translate(${x} ${top})">
      <rect x=${-half} width=${2 * half} height=${height} rx="6"/>${dots}
      ${role === "removed" ? strike : nothing}</g>${under}`;
  });
  return picture(`groups ${owner}`, drawn);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {boolean} isTold
 * @param {number} result
 */
function resultAt(x, y, isTold, result) {
  const text = isTold ? String(result) : "?";
  const width = Math.max(22, 10.5 * text.length + 2);
  return svg`<g class="result-mark"><rect x=${x - width / 2} y=${y - 11} width=${width} height="22" rx="8"/>
    <text x=${x} y=${y}>${text}</text></g>`;
}

/**
 * @param {string} style
 * @param {unknown} parts
 */
const picture = (style, parts) =>
  html`<svg class="working ${style}" viewBox="0 0 ${WIDTH} ${HEIGHT}">${parts}</svg>`;
