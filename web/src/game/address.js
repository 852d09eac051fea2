// Keeps the address bar naming the deal on the table, and follows links pasted into it.

import { whenNoPanel } from "../page/back.js";
import { ROOT } from "../page/release.js";

/** The link to send to a friend. @param {{link: string}} deal */
export const addressOf = (deal) => `${ROOT}#${deal.link}`;

/** @param {import("./game.js").Game} game @param {() => void} beforeFollowing */
export function followAddress(game, beforeFollowing) {
  /** @type {import("../python/bridge.js").Save | undefined} */
  let shown;

  // The game rides along: it survives a reload and Back, but not a fresh opening of the same link.
  const write = () =>
    whenNoPanel(() => {
      if (!shown) return;
      const state = { game: shown.id, ended: shown.finished ? shown : undefined };
      history.replaceState(state, "", addressOf(shown));
    });
  const open = () => game.openAddress(location.search + location.hash, history.state);

  game.shown.listen(({ save }) => {
    if (!save || (save.id === shown?.id && save.finished === shown.finished)) return;
    shown = save;
    write();
  });
  addEventListener("hashchange", () => {
    beforeFollowing();
    // A link that is refused leaves the old deal on the table, and so in the address.
    const asked = location.href;
    open().then(() => location.href === asked && write());
  });
  return open();
}
