// The lead, round by round: as the ending's picture, and under the slider for looking back.

import { computed, effect, signal } from "@preact/signals-core";
import { deal, game } from "../game/current.js";
import { python } from "../python/python.js";
import { task } from "../tasks.js";
import { find } from "../ui/dom.js";
import { t } from "../words/i18n.js";
import { focusFlipFrom } from "./keyboard.js";

/** A game of small leads is not blown up beyond this. */
const LEAST_REACH = 8;

export const isLooking = signal(false);

/** Returns where a point lies in it. @param {Element} svg @param {import("../python/bridge.js").Chart} chart */
export function drawChart(svg, { points, wars }) {
  const span = points[points.length - 1][0] || 1;
  const reach = 1.1 * Math.max(LEAST_REACH, ...points.map(([, lead]) => Math.abs(lead)));
  const line = `M${points.map(([round, lead]) => `${round} ${-lead}`).join("L")}`;
  const ticks = wars.map((round) => `M${round} ${-reach / 9}V${reach / 9}`).join("");
  const paths = [`${line}V0z`, line, `M0 0H${span}${ticks}`];
  svg.setAttribute("viewBox", `0 ${-reach} ${span} ${2 * reach}`);
  for (const [index, path] of paths.entries()) svg.children[index].setAttribute("d", path);
  return (/** @type {number} */ round, /** @type {number} */ lead) => ({
    left: `${(100 * round) / span}%`,
    top: `${50 - (50 * lead) / reach}%`,
  });
}

export function followTimeline() {
  const [timeline, slider] = [find("#timeline"), find("input", find("#timeline"))];
  slider.addEventListener("input", () => game.lookAt(Number(Object(slider).value)));
  const isPast = computed(() => game.scene.value?.mode === "past");
  deal.subscribe(() => (isLooking.value = false));
  isPast.subscribe((past) => (isLooking.value ||= past));

  effect(() => {
    if (!isLooking.value) focusFlipFrom(timeline);
    timeline.hidden = !isLooking.value;
    const { frame, latest } = (isLooking.value && game.scene.value) || {};
    if (!frame || !latest) return;
    Object.assign(slider, { max: latest.round, value: frame.round });
    const values = { round: frame.round, you: frame.you.count, computer: frame.computer.count };
    slider.setAttribute("aria-valuetext", t("chart.value", values));
  });

  const present = computed(() => isLooking.value && game.scene.value?.latest.position);
  task(async (signal) => {
    if (!present.value || !deal.value) return;
    const { seed, rules } = deal.value;
    const asking = python.call("chart", { seed, rules, position: present.value });
    // Python's failure has its own notice.
    const chart = await asking.catch(() => {});
    if (chart && !signal.aborted) drawChart(find("#chart"), chart);
  });
}
