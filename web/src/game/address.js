// Keeps the address and the browser's history in step with the table. history-steps.js decides.

import { computed } from "@preact/signals-core";
import { ROOT } from "../release.js";
import { VISITOR } from "../storage/seating.js";
import { shouldOpen, stepsFor } from "./history-steps.js";

/** @import { Save } from "../python/bridge.js" */
/** @import { Entry, Page, Step } from "./history-steps.js" */

const RETRY_MS = 1000;

/** @param {{link: string}} deal */
export const addressOf = (deal) => `${ROOT}#${deal.link}`;

/** @param {Pick<import("../main.js").App, "seat" | "panels">} app */
export function followAddress({ seat, panels }) {
  /** Nothing is written while links are being opened, or while a panel's entry is being left. */
  let linksOpening = 0;
  let isLeavingPanel = false;
  let lastOpened = { entry: currentEntry(), address: location.href };
  /**
   * A pasted link is in the address before "popstate" tells of it, and must not be written over.
   */
  let knownFragment = location.hash;

  /** @returns {Page} */
  function page() {
    const { playerId, isLocked, liveSave } = seat.session.value;
    return { playerId, isLocked, save: liveSave.value, isPanelOpen: panels.isOpen.value };
  }

  function onArrival() {
    const wasOwnStep = isLeavingPanel && currentEntry().player;
    isLeavingPanel = false;
    knownFragment = location.hash;
    if (!wasOwnStep && shouldOpen(currentEntry(), page())) open();
    else if (linksOpening && page().isLocked) orRetryLater(returnToLink);
    if (!wasOwnStep) panels.isOpen.value = false;
    write();
  }

  /** Back was pressed at a child's table while a link was loading. A reload must still find it. */
  function returnToLink() {
    history.pushState(lastOpened.entry, "", lastOpened.address);
    knownFragment = location.hash;
  }

  async function open() {
    linksOpening++;
    const entry = currentEntry();
    const fragment = location.hash;
    const arriving = seat.arrive(location.search + location.hash, entry);
    // Put the player in the entry now. An entry with no player is taken for a newly pasted link.
    if (!entry.player) orRetryLater(() => history.replaceState({ player: page().playerId }, ""));
    lastOpened = { entry: currentEntry(), address: location.href };
    await arriving;
    linksOpening--;
    // Write the game on the table into this entry. After a bad link, that is the previous game. A
    // panel's entry is skipped, since `write` steps back from it.
    const isStillHere = !linksOpening && location.hash === fragment && !currentEntry().panel;
    if (isStillHere && page().save) orRetryLater(() => carryOut("replace game"));
    write();
  }

  function write() {
    if (linksOpening || isLeavingPanel || location.hash !== knownFragment) return;
    orRetryLater(() => stepsFor(currentEntry(), page()).forEach(carryOut));
  }

  /** @param {Step} step */
  function carryOut(step) {
    if (step === "back") {
      history.back();
      isLeavingPanel = true;
    } else if (step === "push panel") {
      history.pushState({ ...currentEntry(), panel: true }, "");
    } else {
      const { entry, address } = entryFor(seat.session.peek());
      if (step === "push game") history.pushState(entry, "", address);
      else history.replaceState(entry, "", address);
      knownFragment = location.hash;
    }
  }

  /**
   * Safari refuses a page that writes too often. The game goes on, and the address catches up.
   * @param {() => void} work
   */
  function orRetryLater(work) {
    try {
      work();
    } catch {
      setTimeout(write, RETRY_MS);
    }
  }

  addEventListener("popstate", onArrival);
  addEventListener("pageshow", ({ persisted }) => persisted && seat.catchUp());
  open();
  // The entry is written when a game opens or ends, and not at each flip.
  const stage = computed(() => {
    const { save, isPanelOpen } = page();
    const { onlyTaps } = seat.session.value.player.value;
    return [save?.player, save?.link, save?.id, save?.finished, onlyTaps, isPanelOpen].join();
  });
  stage.subscribe(write);
}

/**
 * The entry and the address of a session's game. A visitor's address is a class link.
 * @param {import("./session.js").Session} session
 */
function entryFor({ playerId, player, deal, liveSave }) {
  // A child's answers stay out of the browser's history, which deleting the child doesn't clear.
  const { answers, recap, earned, ...save } = /** @type {Save} */ (liveSave.peek());
  const praise = recap && { recap: { praise: recap.praise, missed: [] } };
  const asks = player.peek().onlyTaps ? "yes" : "value";
  const classKeys = deal.peek()?.chosenKeys ?? `little=${asks}`;
  const address = playerId === VISITOR ? `${addressOf(save)}&${classKeys}` : addressOf(save);
  return { entry: { player: playerId, save: { ...save, ...praise } }, address };
}

/**
 * Earlier releases named the player only inside the save.
 * @returns {Entry}
 */
const currentEntry = () => ({ player: history.state?.save?.player, ...history.state });
