// A session is one player's time in the seat. It is given its player and their store when it is
// made, and never looks up who is playing. So slow work can only finish for the player who began
// it, or be dropped when the session ends.

import { computed, signal } from "@preact/signals-core";
import { unlessAborted } from "../turns.js";
import { asksQuestions, createGame } from "./game.js";
import { grownUpsPart } from "./grown-up.js";
import { latestDeal } from "./opening.js";
import { isFromLesson, pupilsPart, unansweredQuestion } from "./pupil.js";

/** @import { Deal, Player, Reading, RuleChanges, Save } from "../python/bridge.js" */
/** @import { Store } from "../storage/store.js" */
/** @typedef {ReturnType<typeof createSession>} Session */
/** @typedef {NonNullable<Session["grownUp"]>} GrownUp */
/** @typedef {Session["pupil"]} PupilsPart */

/**
 * A child's session is locked, and has no `grownUp` part.
 * @param {Pick<import("../main.js").App, "python" | "now">} app
 * @param {Store} store
 * @param {Player} seated
 * @param {AbortSignal} until Ends the session.
 */
export function createSession(app, store, seated, until) {
  const playerId = seated.id;
  const isLocked = Boolean(seated.little);
  const player = computed(() => store.findPlayer(playerId) ?? seated);
  /** @type {import("../python/python.js").Caller} */
  const python = { call: (...question) => unlessAborted(app.python.call(...question), until) };
  const needs = { playerId, isLocked, store, python, signal: until };

  const game = createGame(needs, (save, frame) => unansweredQuestion(player.peek(), save, frame));
  const pupil = pupilsPart(needs, game, player, app);
  const grownUp = isLocked ? undefined : grownUpsPart(needs, game);
  const scene = grownUp?.scene ?? game.live;
  const isAsking = computed(() => game.hasQuestions.value && !scene.value?.isReplay);
  const { move, open } = game;
  /** What the last link said, for as long as its game is on the table. */
  const link = signal(/** @type {(Reading & {saveId: string, isOwn?: boolean}) | null} */ (null));
  /**
   * A link whose game isn't on the table yet. It `isNew` unless Back or a reload led to it.
   */
  const arriving = signal(/** @type {{reading: Promise<Reading>, isNew: boolean} | null} */ (null));
  let movesAtLink = 0;

  const openLatest = async () => open(await latestDeal(needs, freshDealLike));

  /** @param {Save} [save] */
  function freshDealLike(save) {
    const { rules = {}, chosen } = save ?? {};
    return asksQuestions(needs, save)
      ? pupil.freshDeal({ rules, chosen })
      : python.call("deal", { rules });
  }

  /**
   * @param {Reading} reading
   * @param {Save} [earlier]
   */
  async function openReading(reading, earlier) {
    const { deal, little } = reading;
    if (little) await askAsLinkSays(little === "yes");
    if (little && deal) await makeWayFor(deal);
    const { own, challenge } = await arrivalOf(deal, earlier);
    // People tap the link that they have just sent. That opens their own side of the challenge.
    if (own) await open(await dealOf(own), { earlier: own });
    else if (deal) await open({ ...deal, challenge }, { isByLink: true, earlier });
    else await openLatest();
    link.value = { ...reading, saveId: game.save.peek()?.id ?? "", isOwn: Boolean(own) };
  }

  /**
   * After Back or a reload, the address has neither the match nor the name, but the save has.
   * @param {Deal | null} deal
   * @param {Save} [earlier]
   */
  async function arrivalOf(deal, earlier) {
    if (!deal?.challenge) return { own: null, challenge: undefined };
    if (earlier?.link === deal.link)
      return { own: null, challenge: earlier.challenge ?? deal.challenge };
    return store.ask("receive", { player: playerId, seed: deal.seed, challenge: deal.challenge });
  }

  /** @param {boolean} onlyTaps */
  async function askAsLinkSays(onlyTaps) {
    if (Boolean(player.peek().onlyTaps) === onlyTaps) return;
    await store.ask("prefer", { player: playerId, choices: { onlyTaps } });
  }

  /**
   * A class link may bring a deal that is under way with other numbers. It then begins afresh.
   * @param {Deal} deal
   */
  async function makeWayFor({ link, chosen }) {
    const { playable } = await store.saves.list(playerId);
    const begun = playable.find((save) => save.link === link && !save.finished);
    if (begun && begun.chosen !== chosen) await store.ask("give_up", { player: playerId, link });
  }

  /** @param {Pick<Save, "seed" | "rules">} save */
  const dealOf = ({ seed, rules }) => python.call("deal", { seed, rules });

  /** A new link whose game hasn't reached the table. */
  function unopenedLink() {
    const waiting = arriving.peek();
    return waiting?.isNew ? waiting.reading : undefined;
  }

  return {
    ...needs,
    player,
    scene,
    /** Whether the game that is shown has questions, and so needs Little player's table. */
    isAsking,
    /** It changes with the game, and not at each flip. */
    deal: computed(() => scene.value?.deal),
    /** The save of the game that is shown. A replay has none. */
    save: computed(() => (scene.value?.isReplay ? undefined : game.save.value)),
    /** The save of the player's own game, even while a replay lies in front of it. */
    liveSave: game.save,
    link: computed(() => (link.value?.saveId === game.save.value?.id ? link.value : null)),
    isOpeningLink: computed(() => Boolean(arriving.value)),
    left: game.left,
    isDelayed: game.isDelayed,
    failure: game.failure,
    pupil,
    grownUp,
    flip: () => (grownUp && !isAsking.peek() ? grownUp : pupil).flip(),
    attempt: game.attempt,
    unopenedLink,

    /** Settles once the moves asked for so far have been made, or the session has ended. */
    settled: () =>
      unlessAborted(
        game.inTurn(() => {}),
        until,
      ).catch(() => {}),

    /**
     * Taps are kept meanwhile, and are made afterwards.
     * @param {Promise<unknown>} ready
     */
    waitFor: (ready) => move(() => unlessAborted(ready, until)),

    openLatest: () => move(openLatest),

    /**
     * @param {Promise<Reading>} reading
     * @param {Save} [earlier] The game as this entry of the browser's history last showed it.
     */
    openLink(reading, earlier) {
      move(async () => {
        try {
          await openReading(await unlessAborted(reading, until), earlier);
        } finally {
          if (arriving.peek()?.reading === reading) arriving.value = null;
        }
      });
      arriving.value = { reading, isNew: !earlier };
      movesAtLink = game.movesAsked();
    },

    /**
     * Give up a link that nobody has started, so that the next player can have it.
     * @returns {Promise<Reading> | undefined}
     */
    releaseLink() {
      if (game.movesAsked() !== movesAtLink) return undefined;
      if (arriving.peek()) return unopenedLink();
      const save = game.save.peek();
      const reading = link.peek();
      if (!reading?.deal || save?.position !== 0 || save.origin !== "link") return undefined;
      store.saves.discard(save);
      // After a reload, the friend's name is in the save and no longer in the address.
      return Promise.resolve({ ...reading, deal: { ...reading.deal, challenge: save.challenge } });
    },

    /**
     * Open the deal that `choose` gives. It is queued now, before `choose` answers, so it can't
     * replace a game that is asked for later.
     * @param {() => Promise<Deal | undefined> | Deal} choose
     */
    play: (choose) =>
      move(async () => {
        const deal = await choose();
        if (deal) await open(deal);
      }),

    /** @param {RuleChanges} [wanted] By default, the rules of the game on the table. */
    newGame: (wanted) =>
      move(async () => {
        const rules = wanted ?? scene.value?.deal.houseRules ?? {};
        await open(await python.call("deal", { rules }));
      }),

    /**
     * Go on with an unfinished game of this lesson, or else deal one.
     * @param {import("./pupil.js").Lesson} lesson
     */
    practise: (lesson) =>
      move(async () => {
        const { playable } = await store.saves.list(playerId);
        const begun = playable.find((save) => !save.finished && isFromLesson(save, lesson));
        await open(await (begun ? dealOf(begun) : pupil.freshDeal(lesson)));
      }),

    /** Read the game on the table from the store again. */
    reopen: () =>
      move(async () => {
        const earlier = game.save.peek();
        if (earlier) await open(await dealOf(earlier), { earlier });
      }),

    /** @param {Pick<Save, "seed" | "rules">} save */
    resume: (save) => move(async () => open(await dealOf(save))),
  };
}
