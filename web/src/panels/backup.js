// Export to a file, and import from one. An import goes on when the panel is closed.

import { html, nothing } from "lit-html";
import { find, words } from "../page/dom.js";
import { download } from "../page/download.js";
import { notify, withdraw } from "../page/notices.js";
import { Python } from "../python/python.js";
import { exportBackup, importBackup } from "../storage/backup.js";
import { explain, formatList, t } from "../words/i18n.js";
import { isInFront, openPanel, redrawPanel, say } from "./panel.js";
import { button, consentView } from "./parts.js";

/** @import { Question, Summary } from "../python/bridge.js" */
/** @typedef {import("./account.js").AccountNeeds} BackupNeeds */
/**
 * @typedef {object} Import
 * @property {AbortController} control
 * @property {{done: number, total: number}} [progress]
 * @property {{question: Question, answer: (yes: boolean) => void}} [asking]
 */

/** @type {Import | undefined} */
let running;
/** @type {import("./panel.js").Panel} */
let panel;

/** @param {BackupNeeds} needs */
export function openBackup(needs) {
  /** @param {any} event */
  const importChosenFile = ({ target }) => {
    if (target.files[0] && !running) startImport(needs, target.files[0]);
    target.value = "";
  };
  const saveFile = async () => {
    const name = `war-backup-${new Date().toISOString().slice(0, 10)}.json`;
    await needs.players.recorded();
    download(name, await exportBackup(needs.ledger), "application/json");
    say(t("backup.exported", { name }));
  };
  const choices = () => html`
    <p>${t("backup.about")}</p>
    <div class="buttons">
      ${button(t("backup.export"), saveFile, "primary")}
      ${button(t("backup.import"), () => find("#backup-file").click())}
    </div>`;
  withdraw("import");
  panel = openPanel({
    title: () => t("backup.title"),
    view: () => html`${running ? importView(running) : choices()}
      <input id="backup-file" type="file" hidden @change=${importChosenFile}>`,
    closed: () => running?.asking && callBack(needs),
  });
}

/** @param {Import} job */
function importView({ control, progress, asking }) {
  const cancel = html`<div class="buttons">${button(t("action.cancel"), () => control.abort())}</div>`;
  if (asking) return html`${consentView("import", asking.question, asking.answer)}${cancel}`;
  const isChecking = progress && progress.done < progress.total;
  const step = isChecking ? "backup.checking" : progress ? "backup.storing" : "backup.reading";
  return html`
    <label class="form-field">${words(t(step, progress))}
      <progress max=${progress?.total || 1} value=${isChecking ? progress.done : nothing}></progress>
    </label>
    <p class="fine">${t("backup.playOn")}</p>
    ${cancel}`;
}

/** @param {BackupNeeds} needs @param {File} file */
async function startImport(needs, file) {
  /** @type {Import} */
  const job = { control: new AbortController() };
  const { signal } = job.control;
  // A Python of its own, so that no flip waits for it, and so that Cancel can simply end it.
  const python = new Python();
  python.failed.listen((problem) => job.control.abort(problem));
  signal.addEventListener("abort", () => {
    python.stop();
    job.asking?.answer(false);
  });
  /** @param {Question} question @returns {Promise<boolean>} */
  const ask = (question) =>
    new Promise((resolve) => {
      /** @param {boolean} yes */
      const answer = (yes) => {
        job.asking = undefined;
        resolve(yes);
      };
      job.asking = { question, answer };
      if (isInFront(panel)) redrawPanel();
      else callBack(needs);
    });
  /** @param {number} done @param {number} total */
  const onProgress = (done, total) => {
    job.progress = { done, total };
    if (isInFront(panel)) redrawPanel();
  };

  running = job;
  say("");
  python.start();
  let text;
  let isError = false;
  try {
    const { ledger } = needs;
    const guest = t("players.guest");
    text = summary(await importBackup(file, { python, ledger, guest, signal, onProgress, ask }));
    needs.sync.run();
  } catch (error) {
    isError = signal.reason?.name !== "AbortError";
    text = isError ? explain(signal.reason ?? error) : t("backup.cancelled");
  }
  python.stop();
  running = undefined;
  if (isInFront(panel)) say(text, isError);
  else notify("import", { text: () => text });
}

/** @param {BackupNeeds} needs */
function callBack(needs) {
  const action = { label: "action.continue", run: () => openBackup(needs) };
  notify("import", { text: () => t("backup.question"), action });
}

/** @param {Summary} added */
function summary(added) {
  const kinds = /** @type {const} */ (["players", "games", "saves"]);
  const things = kinds.flatMap((kind) =>
    added[kind] ? t(`count.${kind}`, { count: added[kind] }) : [],
  );
  const lines = things.length ? [t("backup.imported", { things: formatList(things) })] : [];
  if (added.unknown) {
    lines.push(t("backup.unknown", { games: t("count.games", { count: added.unknown }) }));
  }
  return lines.join(" ") || t("backup.nothing");
}
