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
  /**
   * Links that were still loading when their players left the seat, by player.
   * @type {Map<string, Promise<Reading> | undefined>}
   */
  const unopenedLinks = new Map();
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
    rememberSeat(player);
    const store = isVisitor ? visitorsStore() : device;
    const started = createSession(app, store, player, ending.signal);
    started.waitFor(Promise.all([store.ready, pageReady]));
    if (started.grownUp) followAutoPlay(app, started.grownUp, started.signal);
    tellOfSession(app, started);
    return started;
  }

  /**
   * End the current session and start one for this player, with no game open yet. If they are
   * seated already, and their lock hasn't changed, their session is kept.
   * @param {Player} player
   * @returns {Session}
   */
  function beginSession(player) {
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
   * Seat a player, and open their game. A link that nobody has tapped passes to the next grown-up,
   * unless it is a class link. Any other link that is still loading waits for its own player to
   * return.
   * @param {Player} player
   */
  function handOver(player) {
    const last = session.peek();
    const isSamePlayer = last.playerId === player.id;
    if (isSamePlayer && last.isLocked === Boolean(player.little)) return last;
    const passesLink = !player.little && last.playerId !== VISITOR;
    const passed = passesLink ? last.releaseLink() : undefined;
    if (!passed) unopenedLinks.set(last.playerId, last.unopenedLink());
    const link = passed ?? (player.id === VISITOR ? undefined : unopenedLinks.get(player.id));
    unopenedLinks.delete(player.id);
    const next = beginSession(player);
    if (link) openLink(link, false);
    else next.openLatest();
    return next;
  }

  /**
   * Open a link for the device's own player or, if it is a class link, for a visitor.
   * @param {Promise<Reading>} reading
   * @param {boolean} isForClass A guess from the link's text. If Python finds it wrong, the link is
   *   opened again for the right player.
   * @param {Save} [earlier] The game as this entry of the browser's history last showed it.
   */
  function openLink(reading, isForClass, earlier) {
    const opener = beginSession(isForClass ? visitor() : playerOrHeir(ownPlayer));
    unopenedLinks.delete(opener.playerId);
    const checked = reading.then((read) => {
      const wasGuessed = Boolean(read.little) === isForClass;
      if (!wasGuessed && !opener.signal.aborted) openLink(reading, !isForClass);
      return read;
    });
    checked.catch(() => {}); // The session reports it, when its turn comes.
    opener.openLink(checked, earlier?.player === opener.playerId ? earlier : undefined);
  }

  /**
   * Whether an entry of the browser's history is another player's. If so, its address is their
   * game, and a reload must not open it as a link.
   * @param {string} [id] The player that the entry names.
   */
  function isAnothers(id) {
    const { playerId, isLocked } = session.peek();
    if (!id || id === playerId) return false;
    if (id === VISITOR) return visitorsState() === "left";
    return isLocked || Boolean(device.findPlayer(id));
  }

  // The seat changes by itself only here: when the seated player is deleted or merged, or Little
  // player is switched on or off for them, perhaps in another tab.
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
     * Seat one of the device's players, with a game of this lesson.
     * @param {string} id
     * @param {import("./pupil.js").Lesson} lesson
     */
    giveLesson(id, lesson) {
      const player = device.findPlayer(id);
      if (player) beginSession(player).practise(lesson);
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
      else beginSession(playerOrHeir(ownPlayer)).openLatest();
      let waitedFor;
      while (waitedFor !== session.peek()) {
        waitedFor = session.peek();
        await waitedFor.settled();
      }
    },

    /**
     * For when Back restores the page from the browser's cache: a later page may have seated
     * someone else.
     */
    async catchUp() {
      await device.records.readPlayers();
      handOver(rememberedPlayer());
    },
  };
}
