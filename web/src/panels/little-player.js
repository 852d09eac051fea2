// Little player's setting, its voice, and the ranks that the child confuses.

import { html, nothing } from "lit-html";
import { game } from "../game/current.js";
import { python } from "../python/python.js";
import { ask } from "../storage/ledger.js";
import { player } from "../storage/players.js";
import { changeSettings, settings } from "../storage/settings.js";
import { voice } from "../table/little/speech.js";
import { definitions } from "../ui/templates.js";
import { t } from "../words/i18n.js";
import { indexOf } from "../words/table.js";
import { attempt, showPanel } from "./panel.js";
import { toggle } from "./parts.js";

const MOST_PAIRS = 12;

export function openLittle() {
  /** @param {boolean} little */
  const turn = (little) =>
    attempt(async () => {
      await ask("prefer", { player: player.value.id, choices: { little } });
      if (little) game.newGame((await python.call("rulebook", {})).presets.numbers.rules);
    });
  const view = () => html`
      ${toggle(t("little.title"), Boolean(player.value.little), turn)}
      <p>${t("little.about")}</p>
      <p class="fine">${t("little.locked")}</p>
      ${speech()}
      <h3>${t("little.confusions")}</h3>
      ${confusions(player.value.confusions ?? {})}
      <p class="fine">${t("little.private")}</p>`;
  showPanel("little.title", () => view);
}

function speech() {
  if (!voice.value) return html`<p class="fine">${t("little.noVoice")}</p>`;
  const isMuted = settings.speech.value && !settings.sound.value;
  return html`
    ${toggle(t("little.speech"), settings.speech.value, () => changeSettings({ speech: !settings.speech.value }))}
    ${isMuted ? html`<p class="fine">${t("little.muted")}</p>` : nothing}`;
}

/** @param {Record<string, number>} times By pair of ranks, such as "6 9". */
function confusions(times) {
  const pairs = Object.entries(times).sort(([, one], [, other]) => other - one);
  if (!pairs.length) return html`<p>${t("little.noConfusions")}</p>`;
  return definitions(
    "tiles confusions",
    pairs.slice(0, MOST_PAIRS).map(([pair, count]) => {
      const [one, other] = pair.split(" ").map(indexOf);
      return [t("little.pair", { one, other }), t("little.times", { count })];
    }),
  );
}
