// The ranks in force as a ladder, with each side standing on its card's rung.

import { html, render } from "lit-html";
import { find } from "../ui/dom.js";
import { indexOf, nameOfRank, playedRank } from "../words/table.js";
import { SIDES } from "./sides.js";

const ladder = find("#ladder");

/** @param {import("../game/looking-back.js").Scene} scene */
export function showLadder(scene) {
  const { ranks } = scene.deal;
  const rungs = ranks.map((each) => {
    const rank = nameOfRank(each, scene.deal);
    const side = SIDES.find((one) => playedRank(scene, one) === rank);
    return html`<li class=${side ?? ""}><b>${indexOf(rank)}</b><i class=${side ? "avatar" : ""}></i></li>`;
  });
  render(rungs, ladder);
  // Not a style attribute, which the content security policy forbids.
  for (const [index, rung] of ladder.querySelectorAll("li").entries()) {
    rung.style.setProperty("--height", String(index / (ranks.length - 1)));
  }
  ladder.hidden = false;
  find("#table").classList.add("teaching");
}

export function hideLadder() {
  ladder.hidden = true;
  find("#table").classList.remove("teaching");
}
