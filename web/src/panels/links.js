// Deals that come from other people or go to them: links, challenges and the daily deal.

import { Today } from "../game/today.js";
import { showArrival, showGlance, watchReadings } from "../page/arrival.js";
import { showOffers } from "../page/offers.js";
import { agreedName, openChallenge } from "./challenge.js";
import { openDaily } from "./daily.js";
import { openPlayADeal } from "./deals.js";
import { openShare } from "./share.js";

/**
 * @typedef {object} Needs
 * @property {import("../storage/ledger.js").Caller} python
 * @property {import("../storage/ledger.js").Ledger} ledger
 * @property {import("../storage/players.js").Players} players
 * @property {import("../game/game.js").Game} game
 */

/** @param {Needs} needs */
export function connectLinks(needs) {
  const { python, ledger, players, game } = needs;
  const today = new Today(needs);

  const open = {
    async share() {
      await game.settled();
      if (!game.scene) return;
      const { deal, latest, opponent } = game.scene;
      const sender = agreedName(players, deal.seed);
      openShare(python, { deal, ending: latest.ending, opponent, sender, isSentAtOnce: true });
    },
    /** @param {import("../python/bridge.js").Result} result */
    shareResult: (result) => openShare(python, { deal: result, ending: result.ending }),
    challenge: () => openChallenge(needs),
    rematch: () => openChallenge(needs, true),
    daily: () => openDaily(needs, today),
    deal: () => openPlayADeal(needs),
  };

  function redraw() {
    if (!game.scene) return showGlance();
    showArrival(game.scene);
    showOffers(game.scene, today.daily, open);
  }

  // A flip changes none of it, and is kept lean.
  game.shown.listen(({ motion }) => motion === "hand" || motion === "auto" || redraw());
  today.changed.listen(redraw);
  // Finishing a game changes the player's totals, so this hears of that too.
  players.changed.listen(() => today.refresh());
  watchReadings(game, ledger);
  redraw();
  return { ...open, redraw };
}
