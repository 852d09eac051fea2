// The browser's history. There is one rule: each game on the table has an entry, and so has an open
// panel. So Back closes the panel, or else returns to the game before.

import { computed } from "@preact/signals-core";
import { ROOT } from "../release.js";
import { player } from "../storage/players.js";
import { isPanelOpen } from "../ui/open.js";
import { wishOf } from "./arrival.js";
import { game } from "./current.js";

/** @import { Save } from "../python/bridge.js" */
/** @typedef {{save?: Save, panel?: boolean} | null} Entry `history.state`, which a reload keeps. */

const RETRY_MS = 1000;

/** @param {{link: string}} deal */
export const addressOf = (deal) => `${ROOT}#${deal.link}`;

/** Nothing is written while an entry's game is being opened, or a panel's entry is being left. */
let opening = 0;
let isLeavingPanel = false;
/** A pasted link is in the address before "popstate" says so, and must not be written over. */
let followed = location.hash;
/** The game on the table, apart from any replay. @type {Save | undefined} */
let save;

export function followAddress() {
  addEventListener("popstate", onArrival);
  open();
  // The entry is written when the game changes or ends. A visitor has no save, so also at each flip.
  const stage = computed(() => {
    save = game.scene.value?.save ?? save;
    return [save?.id, player.value.isVisitor ? save?.position : save?.finished].join();
  });
  for (const cause of [stage, isPanelOpen]) cause.subscribe(write);
}

function onArrival() {
  const shown = /** @type {Entry} */ (history.state)?.save;
  const isSameGame = shown && shown.id === save?.id;
  const wasOwnStep = isLeavingPanel && shown;
  const wasOnPanel = isPanelOpen.value && shown;
  isLeavingPanel = false;
  // Back gives nobody another player's game, and takes no game from a little player.
  const isBarred = shown && (shown.player !== player.value.id || player.value.little);
  if (wasOwnStep || wasOnPanel || isSameGame || isBarred) followed = location.hash;
  else open();
  if (!wasOwnStep) isPanelOpen.value = false;
  write();
}

async function open() {
  opening++;
  followed = location.hash;
  const [text, entry] = [location.search + location.hash, history.state];
  await game.open(() => wishOf(text, entry?.save));
  opening--;
  // The entry is this game's from now on. After a refused link, that is the game still on the table.
  // A panel's entry is left instead, since a reload has closed the panel.
  if (!opening && save && !history.state?.panel) attempt(() => writeGame("replaceState"));
  write();
}

/** Bring the history in line with the table. */
function write() {
  if (opening || isLeavingPanel || location.hash !== followed) return;
  attempt(() => {
    /** @type {Entry} */
    const entry = history.state;
    if (entry?.panel && !isPanelOpen.peek()) {
      history.back();
      isLeavingPanel = true;
      return;
    }
    const isAnotherGame = entry?.save?.id !== save?.id;
    if (entry?.panel && !isAnotherGame) return;
    // Another player's entry is written over, so Back gets past it. A little player's Back stops at it.
    const isKept = entry?.save && (entry.save.player === save?.player || player.peek().little);
    const isNewEntry = isKept && !entry.panel && isAnotherGame;
    if (save) writeGame(isNewEntry ? "pushState" : "replaceState");
    if (isPanelOpen.peek()) history.pushState({ save, panel: true }, "");
  });
}

/** @param {"pushState" | "replaceState"} method */
function writeGame(method) {
  const { isVisitor, visit } = player.peek();
  const address = addressOf(/** @type {Save} */ (save)) + (isVisitor ? `&little=${visit}` : "");
  history[method]({ save }, "", address);
  followed = location.hash;
}

/** Safari refuses a page that writes too often. The game goes on, and the address catches up. @param {() => void} work */
function attempt(work) {
  try {
    work();
  } catch {
    setTimeout(write, RETRY_MS);
  }
}
