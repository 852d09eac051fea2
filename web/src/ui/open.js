// How the table opens a panel. The panels' code is downloaded later than the table's own.

import { signal } from "@preact/signals-core";
import { Problem } from "../problem.js";
import { explain } from "../words/i18n.js";

/** @import { App } from "../main.js" */
/**
 * @typedef {"menu" | "players" | "games" | "album" | "lock" | "daily" | "challenge" | "rematch" | "share"
 *   | "help" | "signIn"} PanelName
 */
/** @typedef {Record<PanelName, (app: any) => unknown>} Openers */

/** @param {() => Promise<Openers>} fetchCode Downloads the panels, and starts them. */
export function createPanels(fetchCode) {
  /** @type {ReturnType<typeof fetchCode> | undefined} */
  let loading;
  return {
    /** Setting it to false closes them all. */
    isOpen: signal(false),
    load() {
      loading ??= fetchCode();
      return loading;
    },
  };
}

/**
 * If another player is seated before the code arrives, nothing opens.
 * @param {App} app
 * @param {PanelName} name
 */
export async function openPanel(app, name) {
  const { signal } = app.seat.session.peek();
  const panels = await app.panels.load().catch(({ message }) => {
    // Browsers remember that an import failed, until the page is loaded again.
    const action = { label: "action.retry", run: () => location.reload() };
    const text = () => explain(new Problem("download", { cause: message }));
    app.notices.show("panels", { text, action });
  });
  if (panels && !signal.aborted) panels[name](app);
}
