// The numbers, names and words around the cards. Words are set whole each time: a page translator
// replaces text nodes, so one that a script held on to would go stale.

import { avatarOf, COMPUTER, FRIEND } from "../ui/avatars.js";
import { find, setText } from "../ui/dom.js";
import { pictureUrl } from "../ui/pictures.js";
import { t } from "../words/i18n.js";
import { rulesName } from "../words/rules.js";
import { HALVES, SIDES } from "./sides.js";

/** @import { Frame } from "../python/bridge.js" */
/** @import { Scene } from "../game/looking-back.js" */
/** @import { Player } from "../python/bridge.js" */

const LIMIT_SHOWN_WITHIN = 200;

/** @param {string} name */
const field = (name) => find(`[data-testid=${name}]`);
const [round, wars] = [field("round"), field("wars")];
const [limit, rope, caption] = [find("#limit"), find("#rope"), find("#caption")];
const announcer = find("#announcer");

/** @param {Scene} scene */
export function showDeal({ deal, opponent }) {
  setText(field("seed"), deal.seed);
  setText(find("#rules-name"), rulesName(deal));
  showOpponent(opponent);
}

/** @param {string | null} opponent A friend's name, or null for the computer. */
export function showOpponent(opponent) {
  setText(find("#their-name"), opponent ?? t("side.computer"));
  showFace("computer", opponent ? FRIEND : COMPUTER);
}

/** @param {Player} player */
export function showPlayer(player) {
  setText(find("#your-name"), player.name ?? t("side.you"));
  showFace("you", avatarOf(player));
}

/** @param {Player} player */
export function showPoints(player) {
  setText(field("points"), player.totals.points);
}

/** @param {Scene} scene */
export function showRound({ deal, frame }) {
  setText(round, frame.round);
  const isNear = deal.inForce.limit - frame.round <= LIMIT_SHOWN_WITHIN && !frame.ending;
  setText(limit, isNear ? `/${deal.inForce.limit}` : "");
}

/** What the turned cards decide. The knot goes towards the leader. @param {Frame} frame */
export function showScore(frame) {
  setText(wars, frame.wars);
  for (const side of SIDES) setText(HALVES[side].count, frame[side].count);
  const [you, computer] = [frame.you.count, frame.computer.count];
  rope.style.setProperty("--pull", String((you - computer) / (you + computer || 1)));
}

/** The cards that each side still holds, which don't tell who has won. @param {Frame} frame */
export function showHands(frame) {
  for (const side of SIDES) setText(HALVES[side].count, frame[side].deck + frame[side].won);
}

/** @param {string} text @param {string} [tone] A side, whose colour it takes, or "war". */
export function showCaption(text, tone = "") {
  setText(caption, text);
  if (caption.dataset.tone !== tone) caption.dataset.tone = tone;
}

/** For a screen reader. @param {string} text */
export function announce(text) {
  announcer.textContent = text;
}

/** @param {import("../python/bridge.js").Side} side @param {string} avatar */
function showFace(side, avatar) {
  find("#app").style.setProperty(`--${side}-face`, `url("${pictureUrl(avatar)}")`);
}
