// What someone who comes by a link is told: whose deal it is, its rules, and any doubt about it.

import { visit } from "../game/address.js";
import { showOpponent } from "../table/scoreboard.js";
import { t } from "../words/i18n.js";
import { challengeFrom, rulesInFull, whoseDeal } from "../words/links.js";
import { find, setText } from "./dom.js";
import { notify, withdraw } from "./notices.js";

/** @import { Game, Scene } from "../game/game.js" */

/** A small part of what the ledger's name rule allows. Other names wait for Python's verdict. */
const PLAIN_NAME = /^[\p{Lu}\p{Ll}][\p{Lu}\p{Ll}\d '-]{0,23}$/u;
const MOST_PARTS = 3;

const glance = Object.assign(document.createElement("p"), { className: "glance" });
find("#loading").prepend(glance);

/** Python takes seconds to read a first visit's link. Meanwhile, say if it looks like a challenge. */
export function showGlance() {
  const keys = new URLSearchParams(location.hash.slice(1));
  const name = keys.get("vs")?.match(PLAIN_NAME)?.[0];
  const isSecondSeat = keys.get("seat") === "second";
  setText(glance, isSecondSeat ? challengeFrom(name) : "");
  showOpponent(isSecondSeat ? (name ?? t("challenge.friend")) : null);
}

/** @param {Scene} scene */
export function showArrival(scene) {
  const whose = whoseDeal(scene);
  setText(find("#arrival"), whose && `${whose}\n${rulesInFull(scene.deal)}`);
}

/**
 * One notice says what may be amiss with the link, until another game is dealt.
 * @param {Game} game @param {import("../storage/ledger.js").Ledger} ledger
 */
export function watchReadings(game, ledger) {
  /** @type {string | undefined} */
  let shownId;
  game.shown.listen(({ save }) => {
    if (!save || save.id === shownId) return;
    shownId = save.id;
    withdraw("ignored");
  });

  game.read.listen(async ({ ignored, offer, opponent }) => {
    const parts = ignored.slice(0, MOST_PARTS).join(", ");
    const unused = () => (parts ? t("link.ignored", { parts }) : "");
    if (parts) notify("ignored", { text: unused });

    // Whoever has played on has settled which deal they meant.
    const save = game.scene?.save;
    if (!save || save.position > 0) return;
    if (offer) {
      const run = () => visit(game, offer, { origin: "link", opponent });
      const text = () => `${t("link.offer", { seed: offer.seed })} ${unused()}`.trim();
      return notify("ignored", { text, action: { label: "link.offer.play", run } });
    }
    const { player, seed, rules } = save;
    const sent = rules.seat && (await ledger.ask("challenge_sent", { player, seed }));
    if (sent && save.id === shownId) {
      const action = { label: "link.own.play", run: () => game.resume(sent) };
      notify("ignored", { text: () => t("link.own"), action });
    }
  });
}
