// Export to a file, and import from one. An import goes on when the panel is closed.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { sync } from "../online/sync.js";
import { RemotePython } from "../python/remote.js";
import { exportBackup, importBackup } from "../storage/backup.js";
import { find } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { notify, withdraw } from "../ui/notices.js";
import { words } from "../ui/templates.js";
import { explain, formatList, t } from "../words/i18n.js";
import { say, showPanel } from "./panel.js";
import { button, consentView } from "./parts.js";

/** @import { Question, Summary } from "../python/bridge.js" */
/**
 * @typedef {object} Import
 * @property {AbortController} control
 * @property {{done: number, total: number}} [progress]
 * @property {{question: Question, answer: (yes: boolean) => void}} [asking]
 */

const running = signal(/** @type {Import | undefined} */ (undefined));
/** @type {import("./panel.js").Panel | undefined} */
let panel;

export function openBackup() {
  /** @param {any} event */
  const importChosenFile = ({ target }) => {
    if (target.files[0] && !running.value) startImport(target.files[0]);
    target.value = "";
  };
  const saveFile = async () => {
    const name = `war-backup-${new Date().toISOString().slice(0, 10)}.json`;
    download(name, await exportBackup(), "application/json");
    say(t("backup.exported", { name }));
  };
  const choices = () => html`
    <p>${t("backup.about")}</p>
    <div class="buttons">
      ${button(t("backup.export"), saveFile, "primary")}
      ${button(t("backup.import"), () => find("#backup-file").click())}
    </div>`;
  withdraw("import");
  showPanel("backup.title", (opened) => {
    panel = opened;
    opened.signal.addEventListener("abort", () => {
      panel = undefined;
      if (running.value?.asking) callBack();
    });
    return () => html`${running.value ? importView(running.value) : choices()}
      <input id="backup-file" type="file" hidden @change=${importChosenFile}>`;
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

/** @param {File} file */
async function startImport(file) {
  /** @type {Import} */
  const job = { control: new AbortController() };
  const { signal } = job.control;
  // A Python of its own, so that no flip waits for it, and so that Cancel can simply end it.
  const python = new RemotePython();
  python.failure.subscribe((problem) => problem && job.control.abort(problem));
  signal.addEventListener("abort", () => {
    python.stop();
    running.value?.asking?.answer(false);
  });
  /** @param {Question} question @returns {Promise<boolean>} */
  const ask = (question) =>
    new Promise((resolve) => {
      /** @param {boolean} yes */
      const answer = (yes) => {
        running.value = job;
        resolve(yes);
      };
      running.value = { ...job, asking: { question, answer } };
      if (!panel) callBack();
    });
  /** @param {number} done @param {number} total */
  const onProgress = (done, total) => {
    signal.throwIfAborted();
    running.value = { ...job, progress: { done, total } };
  };

  running.value = job;
  say("");
  python.start();
  let text;
  let isError = false;
  try {
    const guest = t("players.guest");
    text = summary(await importBackup(file, { python, guest, signal, onProgress, ask }));
    sync();
  } catch (error) {
    isError = signal.reason?.name !== "AbortError";
    text = isError ? explain(signal.reason ?? error) : t("backup.cancelled");
  }
  python.stop();
  running.value = undefined;
  if (panel) panel.say(text, isError);
  else notify("import", { text: () => text });
}

function callBack() {
  const action = { label: "action.continue", run: () => openBackup() };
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
