// How the table opens a panel, whose code arrives later than its own.

import { signal } from "@preact/signals-core";
import { Problem } from "../problem.js";
import { explain } from "../words/i18n.js";
import { notify, withdraw } from "./notices.js";

/** @typedef {typeof import("../panels/panels.js")} Panels */

/** Setting it to false closes them all. */
export const isPanelOpen = signal(false);

/** @type {() => Promise<Panels>} */
let load;

/** @param {typeof load} loader */
export function loadPanelsWith(loader) {
  load = loader;
}

/** @param {keyof Panels} name */
export async function openPanel(name) {
  const panels = await load().catch(({ message }) => {
    // Browsers remember that an import failed, until the page is loaded again.
    const action = { label: "action.retry", run: () => location.reload() };
    notify("panels", { text: () => explain(new Problem("download", { cause: message })), action });
  });
  if (!panels) return;
  withdraw("panels");
  panels[name]();
}
