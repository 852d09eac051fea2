// The game on the table. It knows no rules: it moves along Python's frames, and saves.

import { batch, computed, signal } from "@preact/signals-core";
import { turns } from "../turns.js";
import { openGame, openReplay } from "./opening.js";
import { isQuiet } from "./pace.js";

/** @import { Signal } from "@preact/signals-core" */
/** @import { Deal, Frame, Result, RuleChanges, Save } from "../python/bridge.js" */
/** @import { Needs, Playing, Wish } from "./opening.js" */
/** @typedef {ReturnType<typeof createSession>} Session */

const NOTICEABLE_MS = 400;

/** @param {Needs} needs */
export function createSession(needs) {
  const { python, ask, saves, player } = needs;
  /** @type {Signal<Playing | undefined>} */
  const live = signal();
  /** A game being watched again, in front of the live one. @type {Signal<Playing | undefined>} */
  const watched = signal();
  const playing = computed(() => watched.value ?? live.value);
  const isAutoPlaying = signal(false);
  /** Something is keeping the player waiting. */
  const isDelayed = signal(false);
  /** Why a move failed, until another game is opened. @type {Signal<unknown>} */
  const failure = signal();
  /** Deals chosen ahead for New game. @type {Signal<((rules: RuleChanges) => Deal | undefined) | undefined>} */
  const dealer = signal();
  /** Moves are made in the order of the taps, so that none is lost or doubled. */
  const inTurn = turns();

  /** @param {() => unknown} work */
  async function attempt(work) {
    const timer = setTimeout(() => (isDelayed.value = true), NOTICEABLE_MS);
    try {
      await work();
    } catch (error) {
      failure.value = error;
      isAutoPlaying.value = false;
    }
    clearTimeout(timer);
    isDelayed.value = false;
  }

  /** Whatever the player does ends Auto-play, so it can't outlive its game. @param {() => unknown} work */
  function move(work) {
    isAutoPlaying.value = false;
    return inTurn(() => attempt(work));
  }

  /** Put another game on the table, unless there is no wish. @param {() => Wish | undefined | Promise<Wish | undefined>} wishFor */
  const open = (wishFor) =>
    move(async () => {
      const wish = await wishFor();
      if (!wish) return;
      const { trouble, ...opened } = await openGame(needs, wish);
      batch(() => {
        live.value = opened;
        watched.value = undefined;
        failure.value = trouble;
      });
    });

  /** @param {Playing["motion"]} motion @param {(playing: Playing) => Promise<Frame | undefined>} find */
  async function advance(motion, find) {
    const table = watched.value ? watched : live;
    const before = table.value;
    if (!before) return;
    if (before.frame.ending) {
      table.value = { ...before, motion: "jump" };
      return;
    }
    const frame = await find(before);
    if (!frame) return;
    const save = before.save && (await store(before.save, frame));
    table.value = { ...before, save, frame, motion };
  }

  /** A flip doesn't wait for the database, but an ending does. @param {Save} before @param {Frame} frame */
  async function store(before, { position, round, ending }) {
    const save = { ...before, position, round, updatedAt: Date.now() };
    if (!ending) {
      saves.write(save);
      return save;
    }
    const values = { save, minutes_east: -new Date().getTimezoneOffset() };
    const award = (!player.value.isVisitor && (await ask("finish", values))) || undefined;
    return { ...save, finished: true, award, awarded: award?.points ?? 0 };
  }

  return {
    playing,
    isAutoPlaying,
    isDelayed,
    failure,
    dealer,
    attempt,
    open,

    /** Taps are kept, and made once the page is ready. @param {Promise<unknown>} ready */
    waitFor: (ready) => move(() => ready),

    /** Settles once the moves asked for so far are made. */
    settled: () => inTurn(() => {}),

    /** @param {RuleChanges | Promise<RuleChanges>} [wanted] Those in use, unless given. */
    newGame: (wanted) =>
      open(async () => {
        const rules = (await wanted) ?? playing.value?.deal.houseRules ?? {};
        return { deal: dealer.value?.(rules) ?? (await python.call("deal", { rules })) };
      }),

    /** @param {Save} save */
    resume: ({ seed, rules }) =>
      open(async () => ({ deal: await python.call("deal", { seed, rules }) })),

    /**
     * A game stays with the player who started it. A link that nobody has started passes to the
     * next grown-up, unless it is a teacher's.
     * @param {(reading: import("../python/bridge.js").Reading) => Promise<Wish>} wishFrom
     */
    followPlayer: (wishFrom) =>
      open(async () => {
        const { save, reading } = live.value ?? {};
        if (!save || save.player === player.value.id) return undefined;
        const isUnstartedLink = save.position === 0 && save.origin === "link";
        if (!isUnstartedLink || !reading || reading.little || player.value.little) return {};
        await ask("remove_save", { player: save.player, link: save.link });
        return wishFrom(reading);
      }),

    flip: () => move(() => advance("hand", ({ frames, frame }) => frames.at(frame.position + 1))),

    /** @param {"war" | "end"} goal */
    skipTo: (goal) =>
      move(() =>
        advance("jump", async ({ frames, frame }) =>
          frames.at(await frames.seek(frame.position, goal)),
        ),
      ),

    toggleAutoPlay() {
      isAutoPlaying.value = !isAutoPlaying.value;
    },

    /**
     * One beat of Auto-play: up to `stride` flips, but never past anything worth seeing.
     * @param {number} stride @param {AbortSignal} signal
     */
    beat(stride, signal) {
      /** @param {Playing} playing */
      async function find({ deal, frames, frame }) {
        let next = await frames.at(frame.position + 1);
        for (let made = 1; made < stride && !next.ending && isQuiet(next, deal); made++) {
          next = await frames.at(next.position + 1);
        }
        return signal.aborted ? undefined : next;
      }
      return inTurn(() => attempt(() => signal.aborted || advance("auto", find)));
    },

    /** Play a game again for show: nothing is saved or scored. @param {Save | Result} record */
    watch(record) {
      move(async () => {
        watched.value = await openReplay(needs, record);
      });
      isAutoPlaying.value = true;
    },

    stopWatching: () =>
      move(() =>
        batch(() => {
          watched.value = undefined;
          live.value &&= { ...live.value, motion: "jump" };
        }),
      ),
  };
}
