// Looking back: your cards by round, with the wars marked, under a slider. Shut, it costs nothing.

import { python } from "../python/python.js";
import { find } from "../ui/dom.js";
import { t } from "../words/i18n.js";

/** @import { Scene } from "../game/looking-back.js" */
/** @import { Chart } from "../python/bridge.js" */

const MOST_POINTS = 250;

const [timeline, svg] = [find("#timeline"), find("#chart")];
const slider = /** @type {HTMLInputElement} */ (find("#scrubber"));
/** @type {{link: string, chart: Promise<Chart>} | undefined} */
let asked;

export const isChartOpen = () => !timeline.hidden;

/** @param {boolean} isOpen */
export function openChart(isOpen) {
  timeline.hidden = !isOpen;
  find("#look-back").setAttribute("aria-expanded", String(isOpen));
  find("#app").classList.toggle("looking", isOpen);
}

/** @param {Scene} scene */
export function showChart(scene) {
  if (!isChartOpen()) return;
  const { deal, frame, latest } = scene;
  // It ends at the present: the game's full length would be a spoiler.
  slider.max = String(latest.round);
  slider.value = String(frame.round);
  const values = { round: frame.round, you: frame.you.count, computer: frame.computer.count };
  slider.setAttribute("aria-valuetext", t("chart.value", values));

  const { link, seed, rules } = deal;
  if (asked?.link !== link) asked = { link, chart: python.call("chart", { seed, rules }) };
  const asking = asked;
  asking.chart.then(
    (chart) => asking === asked && draw(chart, scene),
    // Python's failure has its own notice. The next scene asks again.
    () => (asked = undefined),
  );
}

/** @param {Chart} chart @param {Scene} scene */
function draw(chart, { deal, frame, latest }) {
  const span = Math.max(latest.round, 1);
  const total = deal.cards;
  const settled = latest.tie && !latest.ending ? latest.round - 1 : latest.round;
  const every = Math.ceil((settled + 1) / MOST_POINTS);
  const points = chart.counts
    .slice(0, settled + 1)
    .flatMap((count, round) =>
      round % every && round < settled ? [] : `${round} ${total - count}`,
    );
  const wars = chart.wars.filter((round) => round <= latest.round);
  const paths = {
    area: `M${points.join("L")}H${span}V${total}H0z`,
    middle: `M0 ${total / 2}H${span}`,
    wars: wars.map((round) => `M${round} ${total}v-${total / 5}`).join(""),
    cursor: `M${frame.round} 0V${total}`,
  };
  svg.setAttribute("viewBox", `0 0 ${span} ${total}`);
  for (const [part, path] of Object.entries(paths)) find(`.${part}`, svg).setAttribute("d", path);
}
