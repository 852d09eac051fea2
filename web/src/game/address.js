// Keeps the address bar naming the deal on the table, and follows links pasted into it.

import { ROOT } from "../page/release.js";

/** The link to send to a friend. @param {{link: string}} deal */
export const addressOf = (deal) => `${ROOT}#${deal.link}`;

/** @param {import("./game.js").Game} controller @param {() => void} beforeFollowing */
export function followAddress(controller, beforeFollowing) {
  /** @type {import("../storage/saves.js").Save | undefined} */
  let shown;

  // The game's id rides along: it survives a reload, but not a fresh opening of the same link.
  const write = () => shown && history.replaceState({ game: shown.id }, "", addressOf(shown));
  const open = () => controller.openAddress(location.search + location.hash, history.state?.game);

  controller.shown.listen(({ save }) => {
    if (!save || save.id === shown?.id) return;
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
