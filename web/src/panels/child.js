// One child's screen: how they are getting on, and what a grown-up can change.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { minutesEast, today } from "../calendar.js";
import { dealAhead, goodnightOf } from "../game/pupil.js";
import { VISITOR } from "../storage/seating.js";
import { followVoice, wantsVoice } from "../table/little/speech.js";
import { dependOn } from "../tasks.js";
import { turns } from "../turns.js";
import { explain, t } from "../words/i18n.js";
import { byName, nameOf } from "../words/players.js";
import { lessonFields, lessonFor } from "./lesson.js";
import { attempt, closePanels, showAtAnyTable, showPanel } from "./panel.js";
import { button, toggle, waiting } from "./parts.js";
import { playAs, playerRow } from "./people.js";
import { progressView } from "./progress.js";

/** @import { Lesson } from "../game/pupil.js" */
/** @import { App } from "../main.js" */
/** @import { Choices, Player } from "../python/bridge.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Choice } from "./lesson.js" */
/** @import { Panel } from "./panel.js" */

/**
 * The screen of the child at the table. It is all that the lock opens.
 * @param {App} app
 */
export function openLock(app) {
  const { playerId, player, store, practise } = app.seat.session.peek();
  const isVisitor = playerId === VISITOR;
  const title = () => (isVisitor ? t("little.title") : nameOf(player.value));
  /** @param {Player} one */
  function handBack(one) {
    const toGrownUp = one.name ? "tutor.handBack" : "tutor.handOver";
    const text = t(one.little ? "tutor.play" : toGrownUp, { name: nameOf(one) });
    return playerRow(one, text, () => playAs(app, one.id));
  }

  showAtAnyTable(app, title, (panel) => {
    const details = detailsOf(panel, store, () => player.value, practise, closePanels);
    return () => {
      const others = byName(app.device.players.value).filter(({ id }) => id !== playerId);
      const grownUpsFirst = others.sort(
        (one, other) => Number(!other.little) - Number(!one.little),
      );
      // A child's table shows no notice of this, so it is told here.
      const problem = store.records.problem.value;
      return html`
        ${problem ? html`<p role="alert">${explain(problem)}</p>` : nothing}
        ${lastGameSwitch(app, store, player.value)}
        <div class="rows">${grownUpsFirst.map(handBack)}</div>
        ${details()}`;
    };
  });
}

/**
 * The screen of a child who isn't seated.
 * @param {App} app
 * @param {Player} opened
 */
export function openChild(app, opened) {
  const { device: store, python, now } = app;
  const child = () => store.findPlayer(opened.id) ?? opened;
  const title = () => nameOf(child());

  showPanel(app, title, (panel) => {
    // In turn, so that the last to be chosen is the one that stays.
    const inTurn = turns();
    /** @param {Lesson} lesson */
    const deal = (lesson) =>
      inTurn(() => dealAhead({ python, store, playerId: opened.id }, lesson));
    /**
     * A game that has just been chosen must be stored first, or the child would get their old one.
     */
    async function play() {
      await inTurn(() => {});
      if (!panel.signal.aborted) playAs(app, opened.id);
    }
    const details = detailsOf(panel, store, child, deal, play);
    return () => html`
      ${button(t("tutor.play", { name: title() }), play, "primary")}
      ${goodnightOf(child(), now.value) ? lastGameSwitch(app, store, child()) : nothing}
      ${details()}`;
  });
}

/**
 * Gives the view of a child's progress and choices.
 * @param {Panel} panel
 * @param {Store} store
 * @param {() => Player} child
 * @param {(lesson: Lesson) => Promise<unknown>} deal Gives the child a new game.
 * @param {() => unknown} play Goes to the child's table.
 */
function detailsOf(panel, store, child, deal, play) {
  const { python, settings } = panel.app;
  const { id } = child();
  panel.look = "report";
  const voice = followVoice(panel.signal);
  const kinds = panel.load(() => python.call("kinds_of_game", {}));
  /** What has been chosen here, which shows before its game has been dealt. */
  const choice = signal(/** @type {Choice | undefined} */ (undefined));
  const page = signal(0);
  const report = panel.load(async () => {
    dependOn(store.records.revisions.saves, store.players);
    const [latest] = (await store.saves.list(id)).playable;
    const { rules, chosen } = latest ?? {};
    const pupil = await store.ask("pupil", { player: id });
    const progress = await python.call("pupil_progress", { pupil, rules, chosen, today: today() });
    return { progress, playing: { kind: progress.kind, chosen } };
  });
  /** @param {Choices} choices */
  const prefer = (choices) => attempt(() => store.ask("prefer", { player: id, choices }));
  /** @param {Choice} next */
  function choose(next) {
    choice.value = next;
    page.value = 0;
    return deal(lessonFor(kinds.value ?? {}, next));
  }

  function learning() {
    if (!report.value || !kinds.value) return waiting();
    const { progress, playing } = report.value;
    return html`
      ${lessonFields(kinds.value, choice.value ?? playing, (next) => attempt(() => choose(next)))}
      ${progressView(progress, kinds.value, page, (kind) => choose({ kind }).then(play))}`;
  }

  function speech() {
    if (!voice.value) return html`<p class="fine">${t("tutor.noVoice")}</p>`;
    const isOn = wantsVoice(child(), settings);
    return toggle(t("tutor.speech"), isOn, (wanted) => prefer({ voice: wanted }));
  }

  async function turnOff() {
    await store.ask("prefer", { player: id, choices: { little: false } });
    if (!panel.signal.aborted) closePanels();
  }

  return () => {
    const isVisitor = id === VISITOR;
    return html`
      ${learning()}
      ${speech()}
      ${isVisitor ? nothing : button(t("tutor.off", { name: nameOf(child()) }), turnOff)}
      <p class="fine">${t(isVisitor ? "class.private" : "tutor.private")}</p>`;
  };
}

/**
 * @param {App} app
 * @param {Store} store
 * @param {Player} child
 */
function lastGameSwitch({ now }, store, child) {
  /** @param {boolean} isLast */
  function set(isLast) {
    const time = { now: Date.now(), minutes_east: minutesEast() };
    attempt(() => store.ask("set_last_game", { player: child.id, is_last: isLast, ...time }));
  }
  return toggle(t("tutor.last"), Boolean(goodnightOf(child, now.value)), set);
}
