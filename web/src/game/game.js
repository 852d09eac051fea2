// The game controller. Actions run one at a time, in the order of the taps, and each is saved
// before the next begins. It knows no rules: it only moves along the engine's frames.

import { Signal } from "../page/signal.js";
import { finishGame } from "../storage/results.js";
import { isUnderWay, listSaves, writeSave } from "../storage/saves.js";
import { settings } from "../storage/settings.js";
import { Dealer } from "./dealer.js";
import { isQuiet } from "./pace.js";
import { Reel } from "./reel.js";

/** @import { Deal, DealName, Frame, RuleChanges } from "../python/bridge.js" */
/** @import { Save } from "../storage/saves.js" */
/** @typedef {"deal" | "hand" | "auto" | "jump"} Motion How the table came to this frame. */
/**
 * @typedef {object} Scene What to draw.
 * @property {Deal} deal
 * @property {Frame} frame
 * @property {Frame} latest The same frame, unless the player is looking back.
 * @property {"live" | "past" | "watch"} mode
 * @property {Motion} motion
 * @property {Save | null} save Null for a game that is only being watched.
 * @property {string | null} [opponent] A friend's name, in place of the computer's.
 * @property {"fresh" | "link" | "save" | "watch"} [origin]
 * @property {{points: number, reason: "won" | "lost" | "replay" | "custom" | "seat"} | null} [award]
 * @property {Promise<unknown>} saved Settles once this frame is stored.
 */

const NOTICEABLE_MS = 400;

export class Game {
  /** @type {Signal<Scene>} */
  shown = new Signal();
  /** A game under way was left for another. @type {Signal<Save>} */
  left = new Signal();
  /** Parts of a link that meant nothing. @type {Signal<string[]>} */
  ignored = new Signal();
  /** An action is keeping the player waiting. */
  delayed = new Signal();
  finished = new Signal();
  /** @type {Signal<unknown>} */
  failed = new Signal();
  /** @type {Scene | undefined} */
  scene;

  #engine;
  #roster;
  #dealer;
  #queue = Promise.resolve();
  /** @type {import("./dealer.js").LiveGame | undefined} */
  #live;
  /**
   * A game being watched again, in front of the live one.
   * @type {{reel: Reel, frame: Frame} | undefined}
   */
  #watched;
  /** @type {number | undefined} */
  #wantedRound;

  /**
   * @param {import("../python/python.js").Python} engine
   * @param {import("../storage/players.js").Players} roster
   */
  constructor(engine, roster) {
    this.#engine = engine;
    this.#roster = roster;
    this.#dealer = new Dealer(engine);
  }

  get isUnderWay() {
    return Boolean(this.#live && isUnderWay(this.#live.save));
  }

  /** Runs after every action asked for so far. @param {() => unknown} action */
  enqueue(action) {
    this.#queue = this.#queue.then(async () => {
      const timer = setTimeout(() => this.delayed.emit(), NOTICEABLE_MS);
      try {
        await action();
      } catch (error) {
        this.failed.emit(error);
      }
      clearTimeout(timer);
    });
    return this.#queue;
  }

  /** @param {string} address @param {string} [shownId] The game that this tab showed before. */
  openAddress(address, shownId) {
    return this.enqueue(async () => {
      const saves = await listSaves(this.#player);
      const { deal, ignored } = await this.#dealer.read(address, saves);
      await this.#open(deal ?? (await this.#usualDeal(saves)), saves, shownId);
      if (ignored.length) this.ignored.emit(ignored);
    });
  }

  /** Settles once the moves asked for so far are made. */
  settled() {
    return this.#queue;
  }

  /** @param {Deal} deal */
  open(deal) {
    return this.enqueue(() => this.#open(deal));
  }

  /** @param {Save} save */
  resume(save) {
    return this.enqueue(async () => {
      const deal = await this.#dealer.dealOf(save);
      if (deal) await this.#open(deal);
    });
  }

  /** @param {RuleChanges} [rules] */
  newGame(rules = settings.rules) {
    return this.enqueue(async () => this.#open(await this.#dealer.fresh(rules)));
  }

  /** A game stays with the player who started it; one not yet started passes to the next player. */
  followPlayer() {
    return this.enqueue(async () => {
      const live = this.#live;
      if (!live || live.save.player === this.#player) return;
      const saves = await listSaves(this.#player);
      const isPassedOn = live.frame.position === 0 && !saves.some(isUnderWay);
      await this.#open(isPassedOn ? live.reel.deal : await this.#usualDeal(saves), saves);
    });
  }

  flip() {
    return this.#play("hand", async ({ reel, frame }) => reel.at(frame.position + 1));
  }

  /**
   * One beat of Auto-play: up to `stride` flips, but never past anything worth seeing.
   * @param {number} stride @param {() => boolean} isWanted False once Auto-play has been stopped.
   */
  autoFlip(stride, isWanted) {
    return this.#play("auto", async ({ reel, frame }) => {
      let next = await reel.at(frame.position + 1);
      for (let made = 1; made < stride && isQuiet(next, reel.deal); made++) {
        next = await reel.at(next.position + 1);
      }
      return isWanted() ? next : undefined;
    });
  }

  /** @param {"war" | "end"} goal */
  skipTo(goal) {
    return this.#play("jump", async ({ reel, frame }) =>
      reel.at(await reel.seek(frame.position, goal)),
    );
  }

  /**
   * Show an earlier round. While scrubbing, only the newest wish is drawn.
   * @param {number} round
   */
  lookAt(round) {
    this.#wantedRound = round;
    return this.enqueue(() => this.#wantedRound === round && this.#look(round));
  }

  /** @param {number} rounds */
  lookBy(rounds) {
    return this.enqueue(() => this.scene && this.#look(this.scene.frame.round + rounds));
  }

  /** Play a game again for show: nothing is saved or scored. @param {DealName} name */
  watch({ seed, rules }) {
    return this.enqueue(async () => {
      const reel = new Reel(this.#engine, await this.#engine.call("deal", { seed, rules }));
      this.#watched = { reel, frame: await reel.at(0) };
      this.#show("deal");
    });
  }

  /** Leave the past, or the game being watched. */
  returnToGame() {
    return this.enqueue(() => {
      if (this.scene?.mode === "watch") this.#watched = undefined;
      this.#show("jump");
    });
  }

  get #player() {
    return this.#roster.current.id;
  }

  /** @param {Save[]} saves */
  async #usualDeal(saves) {
    return (await this.#dealer.unfinished(saves)) ?? this.#dealer.fresh(settings.rules);
  }

  /**
   * @param {Deal} deal
   * @param {Save[]} [saves] If they have just been read.
   * @param {string} [shownId]
   */
  async #open(deal, saves, shownId) {
    saves ??= await listSaves(this.#player);
    const { isNew, ...live } = await this.#dealer.open(this.#player, saves, deal, shownId);
    this.#live = live;
    this.#watched = undefined;
    this.#show(isNew ? "deal" : "jump");
    const [previous] = saves;
    const isSameTab = shownId === live.save.id;
    if (previous && isUnderWay(previous) && previous.link !== deal.link && !isSameTab) {
      this.left.emit(previous);
    }
  }

  /**
   * @param {Motion} motion
   * @param {(game: {reel: Reel, frame: Frame}) => Promise<Frame | undefined>} find
   */
  #play(motion, find) {
    return this.enqueue(async () => {
      const game = this.#watched ?? this.#live;
      if (!game) return;
      if (game.frame.ending) return this.#show("jump");
      const frame = await find(game);
      if (!frame) return;
      const saving = this.#live === game ? this.#save(this.#live, frame) : undefined;
      if (frame.ending) await saving;
      game.frame = frame;
      this.#show(motion, undefined, saving);
      await saving;
    });
  }

  /** @param {import("./dealer.js").LiveGame} game @param {Frame} frame */
  async #save(game, { position, round, ending }) {
    game.save = { ...game.save, position, round, finished: !!ending, updatedAt: Date.now() };
    if (!ending) return writeSave(game.save);
    game.save.awarded = (await finishGame(game.save, game.reel.deal, ending)) ?? 0;
    await this.#roster.refresh();
    this.finished.emit();
    this.enqueue(() => this.#dealer.prepare(settings.rules));
  }

  /** @param {number} round */
  async #look(round) {
    const game = this.#watched ?? this.#live;
    if (!game) return;
    const isPast = round < game.frame.round;
    this.#show("jump", isPast ? await game.reel.afterRound(Math.max(round, 0)) : undefined);
  }

  /** @param {Motion} motion @param {Frame} [past] @param {Promise<unknown>} [saved] */
  #show(motion, past, saved = Promise.resolve()) {
    const game = this.#watched ?? this.#live;
    if (!game) return;
    const mode = past ? "past" : this.#watched ? "watch" : "live";
    const save = this.#watched ? null : (this.#live?.save ?? null);
    const latest = game.frame;
    this.scene = { deal: game.reel.deal, frame: past ?? latest, latest, mode, motion, save, saved };
    this.shown.emit(this.scene);
  }
}
