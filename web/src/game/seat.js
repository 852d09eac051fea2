// The seat at the table. Seating a player ends the last session and makes the next.

import { signal, untracked } from "@preact/signals-core";
import { lastSeated, rememberSeat, VISITOR, visitorsState } from "../storage/seating.js";
import { openVisitorsStore } from "../storage/visitor.js";
import { follow } from "../tasks.js";
import { followAutoPlay } from "./auto-play.js";
import { looksLikeClassLink } from "./glance.js";
import { createSession } from "./session.js";
import { tellNewPlayer, tellOfSession, tellOfStorage } from "./telling.js";

/** @import { App } from "../main.js" */
/** @import { Player, Reading, Save } from "../python/bridge.js" */
/** @import { Session } from "./session.js" */
/** @typedef {ReturnType<typeof openSeat>} Seat */

/**
 * @param {Omit<App, "seat" | "offline" | "sync" | "loading">} app
 * @param {Promise<unknown>} pageReady No game opens before this has settled.
 */
export function openSeat(app, pageReady) {
  const { device } = app;
  /** @type {import("../storage/store.js").Store | undefined} */
  let tabStore;
  /** The device's own player. They get the seat back when a visitor leaves it. */
  let ownPlayer = device.firstPlayer;
  let ending = new AbortController();
  const session = signal(start(rememberedPlayer()));

  function rememberedPlayer() {
    return visitorsState() === "seated" ? visitor() : playerOrHeir(lastSeated() ?? ownPlayer);
  }

  /** It is made only if a class link is opened. */
  function visitorsStore() {
    tabStore ??= openVisitorsStore(app.python);
    return tabStore;
  }

  function visitor() {
    return /** @type {Player} */ (visitorsStore().findPlayer(VISITOR));
  }

  /**
   * If the player has gone: whoever they were joined with, or else a grown-up.
   * @param {string} id
   */
  function playerOrHeir(id) {
    const all = device.players.peek();
    const heir = all.find(({ aliases }) => aliases?.includes(id));
    const grownUp = all.find(({ little }) => !little);
    return all.find((each) => each.id === id) ?? heir ?? grownUp ?? all[0];
  }

  /** @param {Player} player */
  function start(player) {
    const isVisitor = player.id === VISITOR;
    if (!isVisitor) ownPlayer = player.id;
    rememberSeat(player.id);
    const store = isVisitor ? visitorsStore() : device;
    const started = createSession(app, store, player, ending.signal);
    started.waitFor(Promise.all([store.ready, pageReady]));
    if (started.grownUp) followAutoPlay(app, started.grownUp, started.signal);
    tellOfSession(app, started);
    return started;
  }

  /**
   * Gives the player's session, which has no game open if it is new.
   * @param {Player} player
   * @returns {Session}
   */
  function take(player) {
    const last = session.peek();
    if (last.playerId === player.id && last.isLocked === Boolean(player.little)) return last;
    ending.abort();
    ending = new AbortController();
    app.notices.clearHint();
    if (player.little) app.panels.isOpen.value = false;
    session.value = start(player);
    return session.peek();
  }

  /**
   * A game stays with whoever started it. A link that nobody has started goes with the seat to the
   * next grown-up, unless it is a class link.
   * @param {Player} player
   */
  function handOver(player) {
    const last = session.peek();
    const isSamePlayer = last.playerId === player.id;
    if (isSamePlayer && last.isLocked === Boolean(player.little)) return last;
    const passesLink = !player.little && last.playerId !== VISITOR;
    const link = passesLink ? last.releaseLink() : undefined;
    const next = take(player);
    if (link) openLink(link, false);
    else next.openLatest();
    return next;
  }

  /**
   * Open a link for the device's own player or, if it is a class link, for a visitor.
   * @param {Promise<Reading>} reading
   * @param {boolean} isForClass A guess. If Python reads the link otherwise, it changes hands.
   * @param {Save} [earlier] The game as this entry of the browser's history last showed it.
   */
  function openLink(reading, isForClass, earlier) {
    const opener = take(isForClass ? visitor() : playerOrHeir(ownPlayer));
    const checked = reading.then((read) => {
      const wasGuessed = Boolean(read.little) === isForClass;
      if (!wasGuessed && !opener.signal.aborted) openLink(reading, !isForClass);
      return read;
    });
    checked.catch(() => {}); // The session reports it, when its turn comes.
    opener.openLink(checked, earlier?.player === opener.playerId ? earlier : undefined);
  }

  /**
   * After a reload, the address may be left over from someone who has since given up the seat. It
   * is then their game, and no link to be opened.
   * @param {string} [id] Whose the entry in the browser's history is.
   */
  function isAnothers(id) {
    const { playerId, isLocked } = session.peek();
    if (!id || id === playerId) return false;
    if (id === VISITOR) return visitorsState() === "left";
    return isLocked || Boolean(device.findPlayer(id));
  }

  // The one change of seat that nobody asks for by name. The seated player has been deleted or
  // joined with another, or Little player has been turned on or off for them, perhaps in another tab.
  follow(() => {
    const { playerId, isLocked, store } = session.value;
    const stored = store.findPlayer(playerId);
    if (stored && Boolean(stored.little) === isLocked) return;
    untracked(() => {
      const next = handOver(playerOrHeir(playerId));
      if (!stored) tellNewPlayer(app, next);
    });
  });

  tellOfStorage(app);
  if (ownPlayer !== device.firstPlayer) tellNewPlayer(app, session.peek());

  return {
    session,
    openLink,

    /**
     * Seat one of the device's players, with their latest game.
     * @param {string} id
     */
    giveTo(id) {
      const player = device.findPlayer(id);
      if (player) handOver(player);
    },

    /**
     * Open what the address names. Settles once that is on the table, or has been refused.
     * @param {string} text Its query and fragment.
     * @param {{player?: string, save?: Save}} entry What the browser's history holds for it.
     */
    async arrive(text, { player, save }) {
      if (isAnothers(player)) session.peek().openLatest();
      else if (text) openLink(app.python.call("address", { text }), looksLikeClassLink(text), save);
      else if (player) session.peek().openLatest();
      else take(playerOrHeir(ownPlayer)).openLatest();
      let waitedFor;
      while (waitedFor !== session.peek()) {
        waitedFor = session.peek();
        await waitedFor.settled();
      }
    },

    /** For a page that the browser has thawed for Back: the seat may have changed hands since. */
    catchUp: () => handOver(rememberedPlayer()),
  };
}
