// The lead, round by round: as the ending's picture, and under the slider for looking back.

import { computed } from "@preact/signals-core";
import { dependOn, follow, task } from "../tasks.js";
import { find } from "../ui/dom.js";
import { t } from "../words/i18n.js";
import { focusFlipFrom } from "./keyboard.js";

/** The chart reaches at least this lead each way, so that a small lead looks small. */
const LEAST_REACH = 8;

/**
 * Gives a function that says where a round and a lead lie in the chart.
 * @param {Element} svg
 * @param {import("../python/bridge.js").Chart} chart
 */
export function drawChart(svg, { points, wars }) {
  const span = points[points.length - 1][0] || 1;
  const reach = 1.1 * Math.max(LEAST_REACH, ...points.map(([, lead]) => Math.abs(lead)));
  const line = `M${points.map(([round, lead]) => `${round} ${-lead}`).join("L")}`;
  const ticks = wars.map((round) => `M${round} ${-reach / 9}V${reach / 9}`).join("");
  const paths = [`${line}V0z`, line, `M0 0H${span}${ticks}`];
  svg.setAttribute("viewBox", `0 ${-reach} ${span} ${2 * reach}`);
  for (const [index, path] of paths.entries()) svg.children[index].setAttribute("d", path);
  /**
   * @param {number} round
   * @param {number} lead
   */
  const placeOf = (round, lead) => ({
    left: `${(100 * round) / span}%`,
    top: `${50 - (50 * lead) / reach}%`,
  });
  return placeOf;
}

/**
 * @param {import("../game/session.js").Session} session
 * @param {import("../game/session.js").GrownUp} grownUp
 * @param {import("@preact/signals-core").Signal<boolean>} isLooking Whether the timeline shows.
 */
export function followTimeline({ scene, deal, python, signal }, grownUp, isLooking) {
  const timeline = find("#timeline");
  const slider = /** @type {HTMLInputElement} */ (find("input", timeline));
  slider.addEventListener("input", () => grownUp.lookAt(Number(slider.value)), { signal });
  signal.addEventListener("abort", () => {
    timeline.hidden = true;
  });

  // Another game closes the timeline, and a step back by the keys opens it.
  follow(() => {
    dependOn(deal);
    isLooking.value = false;
  }, signal);
  const isPast = computed(() => scene.value?.frame !== scene.value?.latest);
  follow(() => {
    if (isPast.value) isLooking.value = true;
  }, signal);

  follow(() => {
    if (!isLooking.value) focusFlipFrom(timeline);
    timeline.hidden = !isLooking.value;
    if (!isLooking.value || !scene.value) return;
    const { frame, latest } = scene.value;
    Object.assign(slider, { max: latest.round, value: frame.round });
    const values = { round: frame.round, you: frame.you.count, computer: frame.computer.count };
    slider.setAttribute("aria-valuetext", t("chart.value", values));
  }, signal);

  const position = computed(() => isLooking.value && scene.value?.latest.position);
  task(async (run) => {
    if (!position.value || !deal.value) return;
    const { seed, rules } = deal.value;
    const asking = python.call("chart", { seed, rules, position: position.value });
    // Python's failure has its own notice.
    const chart = await asking.catch(() => {});
    if (chart && !run.aborted) drawChart(find("#chart"), chart);
  }, signal);
}
