// One child's screen: how they are getting on, and what a grown-up can change.

import { html, nothing } from "lit-html";
import { deal, game } from "../game/current.js";
import { today } from "../game/today.js";
import { isLastGame, setLastGame } from "../game/tutor.js";
import { python } from "../python/python.js";
import { ask } from "../storage/ledger.js";
import { findPlayer, player, players, switchTo } from "../storage/players.js";
import * as saves from "../storage/saves.js";
import { changeSettings, settings } from "../storage/settings.js";
import { voice } from "../table/little/speech.js";
import { words } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { kindField } from "./class-link.js";
import { attempt, closePanels, showPanel } from "./panel.js";
import { button, toggle, waiting } from "./parts.js";
import { animalOf } from "./people.js";
import { progressView } from "./progress.js";

/** @import { KindOfGame, Player, Progress, RuleChanges } from "../python/bridge.js" */

/** With their own game, or a new one by these rules. @param {string} id @param {RuleChanges} [rules] */
export function playAs(id, rules, closes = true) {
  if (closes) closePanels();
  if (rules) game.newGame(rules);
  switchTo(id);
}

/** @param {Player} one @param {string} text @param {() => unknown} action */
export const playerRow = (one, text, action) =>
  html`<button class="row" @click=${action}>${animalOf(one)}<b>${words(text)}</b></button>`;

/** @param {string} id */
export function openChild(id) {
  const isSeated = () => id === player.value.id;
  const child = () => findPlayer(id) ?? player.value;
  /** @param {boolean | "value"} little */
  const prefer = (little) => ask("prefer", { player: id, choices: { little } });

  /** @param {Progress} progress @param {Record<string, KindOfGame>} kinds */
  function details(progress, kinds) {
    const values = toggle(t("tutor.value"), child().little === "value", (isOn) =>
      attempt(() => prefer(isOn ? "value" : true)),
    );
    return html`
      ${progressView(progress, (kind) => playAs(id, kinds[kind].rules))}
      ${kindField(kinds, progress.kind, (kind) => playAs(id, kinds[kind].rules, false))}
      ${kinds[progress.kind].hasValue ? values : nothing}`;
  }

  const title = () => nameOf(child());
  showPanel(title, (panel) => {
    const kinds = panel.follow(() => python.call("kinds_of_game", {}));
    const progress = panel.follow(async () => {
      const pupil = child();
      const rules = (isSeated() ? deal.value : (await saves.list(id)).playable[0])?.rules;
      return python.call("pupil_progress", { pupil, rules, today: today() });
    });
    return () => html`
      ${isSeated() ? atTheTable() : button(t("tutor.play", { name: title() }), () => playAs(id), "primary")}
      ${progress.value && kinds.value ? details(progress.value, kinds.value) : waiting()}
      ${speech()}
      ${button(t("tutor.off", { name: title() }), () => prefer(false).then(closePanels))}
      <p class="fine">${t("tutor.private")}</p>`;
  });
}

/** A child who came by a teacher's link has no record, and plays what the link says. */
export const visitorView = () =>
  html`${atTheTable()}${speech()}<p class="fine">${t("class.private")}</p>`;

/** What a grown-up most often opens the lock for. None of it waits for Python. */
function atTheTable() {
  const scene = game.scene.value;
  const others = players.value.filter(({ little }) => !little || player.value.isVisitor);
  /** @param {Player} one */
  const handBack = (one) =>
    playerRow(one, t(one.name ? "tutor.handBack" : "tutor.handOver", { ...one }), () =>
      playAs(one.id),
    );
  return html`
    ${scene && toggle(t("tutor.last"), isLastGame(scene), (isLast) => setLastGame(scene, isLast))}
    <div class="rows">${others.map(handBack)}</div>`;
}

function speech() {
  if (!voice.value) return html`<p class="fine">${t("tutor.noVoice")}</p>`;
  // With the sound off the voice is silent too, and a child's table has no switch for that.
  const isOn = settings.speech.value && settings.sound.value;
  return toggle(t("tutor.speech"), isOn, (speech) =>
    changeSettings(speech ? { speech, sound: true } : { speech }),
  );
}
