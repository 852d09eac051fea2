// Export to a file, and import from one.

import { html } from "lit-html";
import { find } from "../page/dom.js";
import { exportBackup, importBackup } from "../storage/backup.js";
import { t } from "../words/i18n.js";
import { attempt, openPanel, say } from "./panel.js";
import { button } from "./parts.js";

/** @param {import("../app.js").App} app */
export function openBackup({ engine, roster, sync }) {
  /** @param {Event} event */
  const importChosenFile = async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    if (!file) return;
    await attempt(async () => {
      const added = await importBackup(file, engine, (done, total) => {
        say(t("backup.checking", { percent: Math.floor((done / total) * 10) * 10 }));
      });
      await roster.refresh();
      sync.run();
      say(t("backup.imported", { games: t("count.games", { count: added }) }));
    });
    input.value = "";
  };
  openPanel({
    title: () => t("backup.title"),
    view: () => html`
      <p>${t("backup.about")}</p>
      <div class="buttons">
        ${button(t("backup.export"), saveFile, "primary")}
        <button class="button" @click=${() => find("#backup-file").click()}>
          ${t("backup.import")}
        </button>
      </div>
      <input id="backup-file" type="file" hidden @change=${importChosenFile}>`,
  });
}

async function saveFile() {
  const file = await exportBackup();
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(file), download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  say(t("backup.exported", { name: file.name }));
}
