// The game on the table. It knows no rules: it moves along Python's frames, saves, and shows.

import { Problem } from "../page/problem.js";
import { Signal } from "../page/signal.js";
import { framesOf } from "./frames.js";
import { freshDeal, openDeal, usualDeal } from "./opening.js";
import { isQuiet } from "./pace.js";

/** @import { Award, Deal, DealName, Frame, Reading, RuleChanges, Save } from "../python/bridge.js" */
/** @import { Opened, Playing, Wish } from "./opening.js" */
/**
 * @typedef {object} GameNeeds
 * @property {Pick<import("../python/python.js").Python, "call">} python
 * @property {Pick<import("../storage/ledger.js").Ledger, "ask">} ledger
 * @property {Pick<import("../storage/players.js").Players, "current" | "recorded">} players
 * @property {typeof import("../storage/saves.js")} saves
 * @property {() => RuleChanges} usualRules For a player who has no game yet.
 *
 * @typedef {"deal" | "hand" | "auto" | "jump"} Motion How the table came to this frame.
 *
 * @typedef {object} Scene What to draw.
 * @property {Deal} deal
 * @property {Frame} frame
 * @property {Frame} latest The same frame, unless the player is looking back.
 * @property {"live" | "past" | "watch"} mode
 * @property {Motion} motion
 * @property {Save | null} save Null for a game that is only being watched.
 * @property {Save | null} left The game that was just left for this one.
 * @property {string | null} opponent A friend's name, in place of the computer's.
 * @property {"fresh" | "link" | "save" | "watch"} origin
 * @property {Award | null} award
 * @property {Promise<unknown>} saved Settles once this frame is stored.
 */

const NOTICEABLE_MS = 400;
/** The way back stays on show for this many flips. After that it is in the menu. */
const FLIPS_TO_SETTLE = 5;

export class Game {
  /** @type {Signal<Scene>} */
  shown = new Signal();
  /** An address has been read, and its deal shown. @type {Signal<Reading>} */
  read = new Signal();
  /** Something is keeping the player waiting. */
  delayed = new Signal();
  finished = new Signal();
  /** @type {Signal<unknown>} */
  failed = new Signal();
  /** @type {Scene | undefined} */
  scene;

  #needs;
  /** Moves are made in the order of the taps, so that none is lost or doubled. */
  #lastMove = Promise.resolve();
  /** @type {Opened | undefined} */
  #live;
  /** A game being watched again, in front of the live one. @type {Playing | undefined} */
  #watched;
  /** The round being looked for. Any move, or a later look, drops it. @type {{round: number} | undefined} */
  #look;

  /** @param {GameNeeds} needs */
  constructor(needs) {
    this.#needs = needs;
  }

  /** Taps are kept, and made once the page is ready. @param {Promise<unknown>} ready */
  waitFor(ready) {
    this.#move(() => ready);
  }

  get isUnderWay() {
    return Boolean(this.#live && this.#needs.saves.isUnderWay(this.#live.save));
  }

  /** Settles once the moves asked for so far are made. */
  settled() {
    return this.#lastMove;
  }

  /** @param {string} text The query and the fragment. @param {Wish["shown"]} [shown] */
  openAddress(text, shown) {
    return this.#move(async () => {
      const reading = text ? await this.#needs.python.call("address", { text }) : undefined;
      const origin = shown?.origin ?? (reading?.deal ? "link" : "fresh");
      await this.#open(reading?.deal, { shown, origin, opponent: reading?.opponent });
      if (reading) this.read.emit(reading);
    });
  }

  /** @param {Deal} deal @param {Wish} [wish] */
  open(deal, wish) {
    return this.#move(() => this.#open(deal, wish));
  }

  /** @param {Save} save */
  resume(save) {
    return this.#move(async () => {
      const { seed, rules } = save;
      await this.#open(await this.#needs.python.call("deal", { seed, rules }));
    });
  }

  /** @param {RuleChanges | Promise<RuleChanges>} [rules] Those in use, unless given. */
  newGame(rules) {
    return this.#move(async () => {
      const wanted = (await rules) ?? this.scene?.deal.rules ?? this.#needs.usualRules();
      await this.#open(await freshDeal(this.#needs.python, wanted));
    });
  }

  /** A game stays with the player who started it; a link not yet started passes to the next. */
  followPlayer() {
    const isFollowing = () => !this.#live || this.#live.save.player === this.#player;
    if (isFollowing()) return;
    return this.#move(async () => {
      if (!this.#live || isFollowing()) return;
      const { deal, save } = this.#live;
      const { saves } = await this.#needs.saves.listSaves(this.#player);
      const isWanted = save.origin === "link" || saves.length === 0;
      const isPassedOn = save.position === 0 && isWanted;
      await this.#open(
        isPassedOn ? deal : null,
        isPassedOn ? { origin: save.origin, opponent: save.vs } : {},
      );
    });
  }

  flip() {
    return this.#play("hand", ({ frames, frame }) => frames.at(frame.position + 1));
  }

  /**
   * One beat of Auto-play: up to `stride` flips, but never past anything worth seeing.
   * @param {number} stride @param {() => boolean} isWanted False once Auto-play has been stopped.
   */
  autoFlip(stride, isWanted) {
    return this.#play("auto", async ({ deal, frames, frame }) => {
      let next = await frames.at(frame.position + 1);
      for (let made = 1; made < stride && !next.ending && isQuiet(next, deal); made++) {
        next = await frames.at(next.position + 1);
      }
      return isWanted() ? next : undefined;
    });
  }

  /** @param {"war" | "end"} goal */
  skipTo(goal) {
    return this.#play("jump", async ({ frames, frame }) =>
      frames.at(await frames.seek(frame.position, goal)),
    );
  }

  /** Show an earlier round. This is no move, so it holds none up. @param {number} round */
  lookAt(round) {
    const look = { round };
    this.#look = look;
    return this.#patiently(async () => {
      await this.#lastMove;
      const playing = this.#watched ?? this.#live;
      if (!playing || this.#look !== look) return;
      const { frames, frame } = playing;
      const isPast = round < frame.round;
      const past = isPast ? await frames.afterRound(Math.max(round, 0)) : undefined;
      if (this.#look !== look) return;
      this.#look = undefined;
      this.#show("jump", past);
    });
  }

  /** @param {number} rounds */
  async lookBy(rounds) {
    const moves = this.#lastMove;
    await moves;
    const from = this.#look?.round ?? this.scene?.frame.round;
    if (from !== undefined && moves === this.#lastMove) await this.lookAt(from + rounds);
  }

  /** Play a game again for show: nothing is saved or scored. @param {DealName} name */
  watch({ seed, rules }) {
    return this.#move(async () => {
      const deal = await this.#needs.python.call("deal", { seed, rules });
      const frames = framesOf(this.#needs.python, deal);
      this.#watched = { deal, frames, frame: await frames.at(0) };
      this.#show("deal");
    });
  }

  /** Leave the past, or the game being watched. */
  returnToGame() {
    return this.#move(() => {
      if (this.scene?.mode === "watch") this.#watched = undefined;
      this.#show("jump");
    });
  }

  get #player() {
    return this.#needs.players.current.id;
  }

  /** @param {() => unknown} move */
  #move(move) {
    this.#look = undefined;
    this.#lastMove = this.#lastMove.then(() => this.#patiently(move));
    return this.#lastMove;
  }

  /** @param {() => unknown} work */
  async #patiently(work) {
    const timer = setTimeout(() => this.delayed.emit(), NOTICEABLE_MS);
    try {
      await work();
    } catch (error) {
      this.failed.emit(error);
    }
    clearTimeout(timer);
  }

  /** @param {Deal | null | undefined} named Or else the player's usual. @param {Wish} [wish] */
  async #open(named, wish = {}) {
    const { saves: store, ledger } = this.#needs;
    const { saves, hasOdd } = await store.listSaves(this.#player);
    const deal = named ?? (await usualDeal(this.#needs, saves));
    const wanted = { ...wish, origin: wish.origin ?? "fresh" };
    let opened = hasOdd ? undefined : await openDeal(this.#needs, saves, deal, wanted);
    let trouble;
    if (!opened) {
      await this.#needs.players.recorded();
      trouble = await ledger.ask("check_saves", { player: this.#player });
      const sound = (await store.listSaves(this.#player)).saves;
      opened = await openDeal(this.#needs, sound, deal, { ...wanted, shown: null });
      if (!opened) throw new Problem("position");
    }
    const saving = store.openSave(opened.save);
    // A resumed game is stored already, and needn't keep the player waiting.
    if (opened.isNew) await saving;
    this.#live = opened;
    this.#watched = undefined;
    this.#show(opened.isNew ? "deal" : "jump");
    if (trouble) this.failed.emit(new Problem(trouble));
  }

  /** @param {Motion} motion @param {(playing: Playing) => Promise<Frame | undefined>} find */
  #play(motion, find) {
    return this.#move(async () => {
      const playing = this.#watched ?? this.#live;
      if (!playing) return;
      if (playing.frame.ending) return this.#show("jump");
      const frame = await find(playing);
      if (!frame) return;
      const saving = playing === this.#live ? this.#save(this.#live, frame) : undefined;
      if (frame.ending) await saving;
      playing.frame = frame;
      this.#show(motion, undefined, saving);
    });
  }

  /** @param {Opened} live @param {Frame} frame */
  async #save(live, { position, round, ending }) {
    const { ledger, players, saves } = this.#needs;
    const save = { ...live.save, position, round, updatedAt: Date.now() };
    if (!ending) {
      live.save = save;
      // A long import holds the database, and must not hold the table too.
      return Promise.race([
        saves.writeSave(save),
        new Promise((go) => setTimeout(go, NOTICEABLE_MS)),
      ]);
    }
    await players.recorded();
    const award = (await ledger.ask("finish", { save })) ?? undefined;
    live.save = { ...save, finished: true, award, awarded: award?.points ?? 0 };
    this.finished.emit();
  }

  /** @param {Motion} motion @param {Frame} [past] @param {Promise<unknown>} [saved] */
  #show(motion, past, saved = Promise.resolve()) {
    const playing = this.#watched ?? this.#live;
    if (!playing) return;
    const live = this.#watched ? undefined : this.#live;
    const save = live?.save ?? null;
    const isSettled = !save?.left || save.position > save.left.position + FLIPS_TO_SETTLE;
    this.scene = {
      deal: playing.deal,
      frame: past ?? playing.frame,
      latest: playing.frame,
      mode: past ? "past" : save ? "live" : "watch",
      motion,
      save,
      left: isSettled ? null : (live?.left ?? null),
      opponent: this.#live?.deal.link === playing.deal.link ? (this.#live.save.vs ?? null) : null,
      origin: save ? (save.origin ?? "save") : "watch",
      award: save?.award ?? (save?.awarded ? { points: save.awarded, reason: "won" } : null),
      saved,
    };
    this.shown.emit(this.scene);
  }
}
