// Export to a file, and import from one.

import { html, nothing } from "lit-html";
import { today } from "../game/today.js";
import { importBackup, importing } from "../storage/backup.js";
import { ask } from "../storage/ledger.js";
import { chosenSettings } from "../storage/settings.js";
import { find } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { notifyWhile } from "../ui/notices.js";
import { isPanelOpen } from "../ui/open.js";
import { words } from "../ui/templates.js";
import { explain, formatList, t } from "../words/i18n.js";
import { showPanel } from "./panel.js";
import { button } from "./parts.js";
import { doubtView } from "./people.js";

/** The one that was opened last. @type {import("./panel.js").Panel} */
let panel;

export const openBackup = () =>
  showPanel("backup.title", (opened) => {
    panel = opened;
    return () => html`${importing.value ? importView(importing.value) : choices()}
      <input id="backup-file" type="file" hidden @change=${importChosenFile}>`;
  });

const action = { label: "action.continue", run: openBackup };
const isAskingUnseen = () => importing.value?.doubt && !isPanelOpen.value;
notifyWhile("import", isAskingUnseen, () => ({ text: () => t("backup.question"), action }));

const choices = () => html`
  <p>${t("backup.about")}</p>
  <div class="buttons">
    ${button(t("backup.export"), saveFile, "primary")}
    ${button(t("backup.import"), () => find("#backup-file").click())}
  </div>`;

async function saveFile() {
  const name = `war-backup-${today()}.json`;
  const text = await ask("write_backup", { settings: chosenSettings() }, { signal: panel.signal });
  download(name, text, "application/json");
  panel.say(t("backup.exported", { name }));
}

/** @param {import("../storage/backup.js").Import} job */
function importView({ cancel, done, total, doubt, answer }) {
  const cancelButton = html`<div class="buttons">${button(t("action.cancel"), cancel)}</div>`;
  if (doubt) return [doubtView("import", doubt, answer), cancelButton];
  const isChecking = done !== total;
  const step = isChecking ? "backup.checking" : total ? "backup.storing" : "backup.reading";
  return html`
    <label class="form-field">${words(t(step, { done, total }))}
      <progress max=${total || 1} value=${isChecking ? done : nothing}></progress>
    </label>
    <p class="fine">${t("backup.playOn")}</p>
    ${cancelButton}`;
}

/** @param {any} event */
function importChosenFile({ target }) {
  const [file] = target.files;
  target.value = "";
  if (!file || importing.value) return;
  panel.say("");
  importBackup(file, t("players.guest")).then(
    (added) => panel.report(summary(added)),
    (error) => {
      if (error.name === "AbortError") panel.report(t("backup.cancelled"));
      else panel.report(explain(error), true);
    },
  );
}

/** @param {import("../python/bridge.js").Summary} added */
function summary(added) {
  const things = /** @type {const} */ (["players", "games", "saves"]).flatMap((kind) =>
    added[kind] ? t(`count.${kind}`, { count: added[kind] }) : [],
  );
  const kept = /** @type {const} */ (["unknown", "damaged"]).flatMap((kind) =>
    added[kind] ? t(`backup.${kind}`, { games: t("count.games", { count: added[kind] }) }) : [],
  );
  const news = things.length ? [t("backup.imported", { things: formatList(things) })] : [];
  return [...news, ...kept].join(" ") || t("backup.nothing");
}
