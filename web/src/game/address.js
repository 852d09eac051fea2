// Keeps the address bar naming the deal on the table, and follows Back, Forward and pasted links.

import { whenNoPanel } from "../page/back.js";
import { ROOT } from "../page/release.js";

/** @import { Game } from "./game.js" */

/** @param {{link: string}} deal */
export const addressOf = (deal) => `${ROOT}#${deal.link}`;

/** @param {Game} game @param {() => void} beforeFollowing */
export function followAddress(game, beforeFollowing) {
  /** @type {import("../python/bridge.js").Save | undefined} */
  let shown;
  /** Until these are opened, the table is behind the history, and must not write to it. */
  let unopened = 0;
  /** A new fragment is in the address before "hashchange" says so, and must not be written over. */
  let followed = location.hash;

  // The game rides along: it survives a reload and Back, but not a fresh opening of the same link.
  function write() {
    if (!shown || unopened) return;
    const address = addressOf(shown);
    const ended = shown.finished ? shown : undefined;
    const state = { game: shown.id, origin: shown.origin, ended };
    whenNoPanel(() => {
      if (location.hash !== followed) return;
      history.replaceState(state, "", address);
      followed = location.hash;
    });
  }

  async function open() {
    unopened++;
    followed = location.hash;
    await game.openAddress(location.search + location.hash, history.state);
    unopened--;
    // A link that is refused leaves the old deal on the table, and so in the address.
    write();
  }

  game.shown.listen(({ save }) => {
    if (!save || (save.id === shown?.id && save.finished === shown.finished)) return;
    shown = save;
    write();
  });
  addEventListener("hashchange", () => {
    beforeFollowing();
    open();
  });
  return open();
}

/**
 * Open a deal as a link would: in a history entry of its own, so that Back returns from it.
 * @param {Game} game @param {import("../python/bridge.js").Deal} deal
 * @param {import("./opening.js").Wish} [wish]
 */
export async function visit(game, deal, wish) {
  await game.settled();
  const isAnother = game.scene?.save?.link !== deal.link;
  if (isAnother) whenNoPanel(() => history.pushState(null, ""));
  await game.open(deal, wish);
}
