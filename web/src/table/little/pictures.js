// The pictures that explain an answer. Python says what is in one, and pictures.css gives it a shape.

import { html } from "lit-html";
import { icon } from "../../ui/templates.js";
import { indexOf } from "../../words/table.js";
import { SIDES } from "../sides.js";

/** @import { FlipQuestion, Frame, Side } from "../../python/bridge.js" */

/** A number line has room for this many numbers. A longer one names only where the hops stop. */
const MOST_NAMED = 10;

/** @param {FlipQuestion["picture"]} picture @param {Frame} frame @param {boolean} isAlone Only the child's side. */
export function pictureOf(picture, { winner }, isAlone) {
  const badge = isAlone ? "" : icon(winner ? "crown" : "equal");
  const face = (/** @type {Side} */ side) =>
    html`<i class="avatar ${side}">${!winner || side === winner ? badge : ""}</i>`;
  const rows =
    picture.kind === "ladder"
      ? picture.ranks.map((rank, step) => {
          const here = SIDES.filter((side) => picture[side] === step);
          return html`<div class=${here.join(" ")} .style=${`--step: ${step}`}>${here.map(face)}<b>${indexOf(rank)}</b></div>`;
        })
      : SIDES.slice(0, isAlone ? 1 : 2).map(
          (side) => html`<div class=${side}>${face(side)}${rowOf(picture, side)}</div>`,
        );
  return html`<div class="explanation ${picture.kind} ${isAlone ? "alone" : ""} ${winner ? "" : "tied"}">${rows}</div>`;
}

/** @param {Exclude<FlipQuestion["picture"], {kind: "ladder"}>} picture @param {Side} side */
function rowOf(picture, side) {
  if (picture.kind === "pips") {
    const pip = (/** @type {number} */ at) => (at > picture[side] ? [] : ["full", at]);
    return cells(Math.max(picture.you, picture.computer), pip, `--most: ${picture.longest}`);
  }
  if (picture.kind === "bars") {
    const { filled, parts } = picture[side];
    return html`${cells(parts, (at) => [at > filled ? "" : "full"])}<b>${filled}/${parts}</b>`;
  }
  if (picture.kind === "dots") {
    const { rows, columns, total } = picture[side];
    const sizes = `--each: ${columns}; --groups: ${rows}; --most: ${Math.max(picture.rows, picture.columns)}`;
    return html`${cells(rows, (at) => ["full", at * columns], sizes)}<b>${total}</b>`;
  }
  const [, first, last] = picture[side];
  return cells(picture.end, (at) => [
    `${at <= last ? "full" : ""} ${at <= first !== at <= last ? "hop" : ""} ${at === last ? "stop" : ""}`,
    picture.end <= MOST_NAMED || at === first || at === last ? at : "",
  ]);
}

/** @param {number} length @param {(at: number) => unknown[]} describe Gives the class and text of each, from 1. */
function cells(length, describe, sizes = "") {
  const all = Array.from({ length }, (_, index) => describe(index + 1));
  return html`<p class="cells" .style=${sizes}>${all.map(([style, text]) => html`<i class=${style}><span>${text}</span></i>`)}</p>`;
}
