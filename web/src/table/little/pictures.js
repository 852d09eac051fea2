// The pictures that explain an answer. Python says what is in one, and pictures.css gives it a shape.

import { html, nothing } from "lit-html";
import { icon } from "../../ui/templates.js";
import { indexOf } from "../../words/table.js";
import { SIDES } from "../parts.js";
import { groupsOf, numberLine } from "./workings.js";

/** @import { Bars, Hint, Ladder, Pips, Side } from "../../python/bridge.js" */
/** @typedef {{style?: string, text?: number}} Cell */

/**
 * @param {Hint["picture"]} picture
 * @param {object} look
 * @param {Side} look.owner Whose cards it is of, if it is of one side's.
 * @param {Side | null} look.winner
 * @param {boolean} look.isTold Whether to show the answer too.
 */
export function pictureOf(picture, { owner, winner, isTold }) {
  if (picture.kind === "line") return numberLine(picture, owner, isTold);
  if (picture.kind === "groups") return groupsOf(picture, owner, isTold);

  /** @param {Side} side */
  function face(side) {
    const hasBadge = isTold && (!winner || side === winner);
    return html`<i class="avatar ${side}">${hasBadge ? icon(winner ? "crown" : "equal") : ""}</i>`;
  }
  const rows =
    picture.kind === "ladder"
      ? rungsOf(picture, face)
      : SIDES.map((side) => html`<div class=${side}>${face(side)}${rowOf(picture, side)}</div>`);
  return html`<div class="explanation ${picture.kind} ${winner ? "" : "tied"}">${rows}</div>`;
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
 * @param {Pips | Bars} picture
 * @param {Side} side
 */
function rowOf(picture, side) {
  if (picture.kind === "pips") {
    /** @param {number} at */
    const pip = (at) => (at > picture[side] ? {} : { style: "full", text: at });
    return cells(Math.max(picture.you, picture.computer), pip, `--most: ${picture.longest}`);
  }
  const { filled, parts } = picture[side];
  const empty = picture.marksMissing ? "missing" : "";
  const finerCuts = `--cuts: ${picture.cuts / parts || 1}`;
  const bar = cells(parts, (at) => ({ style: at > filled ? empty : "full" }), finerCuts);
  const half = side === "you" ? html`<span>½</span>` : nothing;
  return html`<div class="bar">${bar}<i class="half">${half}</i></div><b>${filled}/${parts}</b>`;
}

/**
 * @param {number} length
 * @param {(at: number) => Cell} describe The first cell is at 1.
 * @param {string} sizes
 */
function cells(length, describe, sizes) {
  const all = Array.from({ length }, (_, index) => describe(index + 1));
  /** @param {Cell} cell */
  const drawn = ({ style, text }) => html`<i class=${style}><span>${text}</span></i>`;
  return html`<p class="cells" .style=${sizes}>${all.map(drawn)}</p>`;
}
