// The pictures that explain an answer. Python says what is in one, and pictures.css gives it a shape.

import { html } from "lit-html";
import { icon } from "../../ui/templates.js";
import { indexOf } from "../../words/table.js";
import { SIDES } from "../parts.js";

/** @import { FlipQuestion, Frame, Ladder, Side } from "../../python/bridge.js" */

/** A number line has room for this many numbers. A longer one names only where the hops stop. */
const MOST_NAMED = 10;

/** @typedef {FlipQuestion["picture"]} Picture */
/** @typedef {{style?: string, text?: number | string}} Cell */

/**
 * @param {Picture} picture
 * @param {Frame} frame
 * @param {boolean} isAlone Whether to draw only the child's side, as when a value is asked.
 */
export function pictureOf(picture, { winner }, isAlone) {
  const badge = icon(winner ? "crown" : "equal");
  /** @param {Side} side */
  function face(side) {
    const hasBadge = !isAlone && (!winner || side === winner);
    return html`<i class="avatar ${side}">${hasBadge ? badge : ""}</i>`;
  }
  const sides = isAlone ? SIDES.slice(0, 1) : SIDES;
  const rows =
    picture.kind === "ladder"
      ? rungsOf(picture, face)
      : sides.map((side) => html`<div class=${side}>${face(side)}${rowOf(picture, side)}</div>`);
  const style = `explanation ${picture.kind} ${isAlone ? "alone" : ""} ${winner ? "" : "tied"}`;
  return html`<div class=${style}>${rows}</div>`;
}

/**
 * @param {Ladder} ladder
 * @param {(side: Side) => unknown} face
 */
const rungsOf = (ladder, face) =>
  ladder.ranks.map((rank, step) => {
    const here = SIDES.filter((side) => ladder[side] === step);
    return html`<div class=${here.join(" ")} .style=${`--step: ${step}`}>${here.map(face)}<b>${indexOf(rank)}</b></div>`;
  });

/**
 * @param {Exclude<Picture, Ladder>} picture
 * @param {Side} side
 */
function rowOf(picture, side) {
  if (picture.kind === "pips") {
    /** @param {number} at */
    const pip = (at) => (at > picture[side] ? {} : { style: "full", text: at });
    return cells(Math.max(picture.you, picture.computer), pip, `--most: ${picture.longest}`);
  }
  if (picture.kind === "bars") {
    const { filled, parts } = picture[side];
    const bar = cells(parts, (at) => (at > filled ? {} : { style: "full" }));
    return html`${bar}<b>${filled}/${parts}</b>`;
  }
  if (picture.kind === "dots") {
    const { rows, columns, total } = picture[side];
    const most = Math.max(picture.rows, picture.columns);
    const sizes = `--each: ${columns}; --groups: ${rows}; --most: ${most}`;
    const groups = cells(rows, (at) => ({ style: "full", text: at * columns }), sizes);
    return html`${groups}<b>${total}</b>`;
  }
  return numberLine(picture.end, picture[side]);
}

/**
 * @param {number} end
 * @param {number[]} stops Where the hops start, turn and end.
 */
function numberLine(end, [, first, last]) {
  return cells(end, (at) => {
    const isHopped = at > Math.min(first, last) && at <= Math.max(first, last);
    const isNamed = end <= MOST_NAMED || at === first || at === last;
    const styles = [at <= last && "full", isHopped && "hop", at === last && "stop"];
    return { style: styles.filter(Boolean).join(" "), text: isNamed ? at : "" };
  });
}

/**
 * @param {number} length
 * @param {(at: number) => Cell} describe The first cell is at 1.
 */
function cells(length, describe, sizes = "") {
  const all = Array.from({ length }, (_, index) => describe(index + 1));
  /** @param {Cell} cell */
  const drawn = ({ style, text }) => html`<i class=${style}><span>${text}</span></i>`;
  return html`<p class="cells" .style=${sizes}>${all.map(drawn)}</p>`;
}
