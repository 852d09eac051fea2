// Export to a file, and import from one.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { today } from "../calendar.js";
import { importBackup } from "../storage/backup.js";
import { find } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { words } from "../ui/templates.js";
import { explain, formatList, t } from "../words/i18n.js";
import { nameOf } from "../words/players.js";
import { showPanel } from "./panel.js";
import { button } from "./parts.js";
import { doubtView } from "./people.js";

/** @import { App } from "../main.js" */
/** @import { ImportState } from "../storage/backup.js" */
/** @import { Panel } from "./panel.js" */

const MOST_NAMED = 5;

/** An import goes on after its panel has closed, and the next one to open shows it. */
const importing = signal(/** @type {ImportState | undefined} */ (undefined));
/**
 * The panel that was opened last, which is told how the import ends.
 * @type {Panel}
 */
let latest;

/** @param {App} app */
export const openBackup = (app) =>
  showPanel(app, "backup.title", (panel) => {
    latest = panel;
    /** @param {any} event */
    function importChosenFile({ target }) {
      const [file] = target.files;
      target.value = "";
      if (file && !importing.value) importFile(app, file);
    }
    return () => html`${importing.value ? importView(importing.value) : choices(panel)}
      <input id="backup-file" type="file" hidden @change=${importChosenFile}>`;
  });

/** @param {App} app */
export function tellOfImportQuestions(app) {
  const isAskingUnseen = () => importing.value?.doubt && !app.panels.isOpen.value;
  const action = { label: "action.continue", run: () => openBackup(app) };
  const tell = () => ({ text: () => t("backup.question"), action });
  app.notices.showWhile("import", isAskingUnseen, tell);
}

/** @param {Panel} panel */
const choices = (panel) => html`
  <p>${t("backup.about")}</p>
  <div class="buttons">
    ${button(t("backup.export"), () => saveFile(panel), "primary")}
    ${button(t("backup.import"), () => find("#backup-file").click())}
  </div>`;

/** @param {Panel} panel */
async function saveFile(panel) {
  const { device, settings } = panel.app;
  const name = `war-backup-${today()}.json`;
  const values = { settings: settings.chosen() };
  const text = await device.ask("write_backup", values, { signal: panel.signal });
  download(name, text, "application/json");
  panel.say(t("backup.exported", { name }));
}

/**
 * @param {App} app
 * @param {File} file
 */
async function importFile(app, file) {
  latest.say("");
  try {
    const added = await importBackup(app, file, t("players.guest"), (state) => {
      importing.value = state;
    });
    latest.report(summary(added), added.unread.length > 0);
  } catch (error) {
    if (Object(error).name === "AbortError") latest.report(t("backup.cancelled"));
    else latest.report(explain(error), true);
  }
  importing.value = undefined;
}

/** @param {ImportState} state */
function importView({ cancel, done, total, doubt, turn, answer }) {
  const cancelButton = html`<div class="buttons">${button(t("action.cancel"), cancel)}</div>`;
  if (doubt) return [doubtView("import", doubt, answer, turn), cancelButton];
  const isChecking = done !== total;
  const otherStep = total ? "backup.storing" : "backup.reading";
  const step = isChecking ? "backup.checking" : otherStep;
  return html`
    <label class="form-field">${words(t(step, { done, total }))}
      <progress max=${total || 1} value=${isChecking ? done : nothing}></progress>
    </label>
    <p class="fine">${t("backup.playOn")}</p>
    ${cancelButton}`;
}

/** @param {Awaited<ReturnType<typeof importBackup>>} added */
function summary(added) {
  const things = /** @type {const} */ (["players", "games", "saves"]).flatMap((kind) =>
    added[kind] ? t(`count.${kind}`, { count: added[kind] }) : [],
  );
  const kept = /** @type {const} */ (["unknown", "damaged"]).flatMap((kind) =>
    added[kind] ? t(`backup.${kind}`, { games: t("count.games", { count: added[kind] }) }) : [],
  );
  const news = things.length ? [t("backup.imported", { things: formatList(things) })] : [];
  const names = added.joined.map((name) => nameOf({ name }));
  const joined = names.length ? [t("consent.import.done", { names: formatList(names) })] : [];
  const parts = [
    ...unreadByPlayer(added.unread),
    ...(added.hasUnreadSettings ? [t("settings.title")] : []),
  ];
  const unread = parts.length ? [t("backup.unread", { parts: formatList(parts) })] : [];
  return [...news, ...joined, ...kept, ...unread].join(" ") || t("backup.nothing");
}

/**
 * Such as "Mia (learning, day)", with the file's own keys.
 * @param {import("../python/bridge.js").Unread[]} unread
 */
function unreadByPlayer(unread) {
  const names = [...new Set(unread.map(({ name }) => name))].slice(0, MOST_NAMED);
  return names.map((name) => {
    const keys = unread.filter((each) => each.name === name).flatMap((each) => each.keys);
    return `${nameOf({ name })} (${[...new Set(keys)].slice(0, MOST_NAMED).join(", ")})`;
  });
}
