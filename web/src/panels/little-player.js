// Little player's setting, its voice, and the ranks that the child confuses.

import { html, nothing } from "lit-html";
import { definitions } from "../page/dom.js";
import { changeSettings, settings } from "../storage/settings.js";
import { localVoice } from "../table/speech.js";
import { t } from "../words/i18n.js";
import { indexOf } from "../words/table.js";
import { attempt, openPanel, redrawPanel } from "./panel.js";

const MOST_PAIRS = 12;

globalThis.speechSynthesis?.addEventListener("voiceschanged", redrawPanel);

/** @param {import("../storage/players.js").Players} players */
export function openLittlePlayer(players) {
  const turn = () => attempt(() => players.prefer({ little: !players.current.little }));
  openPanel({
    title: () => t("little.title"),
    view: () => html`
      ${toggle(t("little.title"), Boolean(players.current.little), turn)}
      <p>${t("little.about")}</p>
      <p class="fine">${t("little.locked")}</p>
      ${speech()}
      <h3>${t("little.confusions")}</h3>
      ${confusions(players.current.confusions ?? {})}
      <p class="fine">${t("little.private")}</p>`,
  });
}

function speech() {
  if (!localVoice()) return html`<p class="fine">${t("little.noVoice")}</p>`;
  const isMuted = settings.speech && !settings.sound;
  return html`
    ${toggle(t("little.speech"), settings.speech, () => changeSettings({ speech: !settings.speech }))}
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

/** @param {string} label @param {boolean} isOn @param {() => unknown} change */
const toggle = (label, isOn, change) => html`
  <label class="toggle">${label}<input type="checkbox" .checked=${isOn} @change=${change}></label>`;
