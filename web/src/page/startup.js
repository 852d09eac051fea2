// Starting Python in view of the player: progress, failure and Retry, offline and updates.

import { isServedFromCache } from "../offline/updates.js";
import { explain, t } from "../words/i18n.js";
import { find, setText } from "./dom.js";
import { hint, notify, withdraw } from "./notices.js";

/** @param {import("../app.js").App} app */
export function startPython(app) {
  const { engine, updates, controller } = app;
  const bar = /** @type {HTMLProgressElement} */ (find("#progress"));
  const wasInstalled = isServedFromCache();
  let isBroken = false;
  find("#no-script").remove();

  engine.progressed.listen((fraction) => {
    if (fraction < 1) bar.value = fraction;
    else bar.removeAttribute("value");
    const percent = Math.floor(fraction * 100);
    setText(
      find("#loading-text"),
      t(fraction < 1 ? "loading.download" : "loading.python", { percent }),
    );
  });

  engine.started.listen(() => {
    isBroken = false;
    withdraw("engine");
    updates.check();
  });

  engine.failed.listen((problem) => {
    isBroken = true;
    find("#loading").classList.add("failed");
    const mending = updates.repair().then(() => updates.check());
    const retry = async () => {
      withdraw("engine");
      find("#loading").classList.remove("failed");
      if (wasInstalled) await mending;
      engine.start();
    };
    const action = { label: "action.retry", run: retry };
    notify("engine", { text: () => explain(problem), action, isPermanent: true });
  });

  controller.delayed.listen(() => {
    if (controller.scene && !engine.isRunning && !isBroken) hint(t("loading.python"));
  });

  updates.offlineReady.listen(() => wasInstalled || hint(t("offline.ready")));

  updates.arrived.listen((wasAlreadyHere) => {
    // With no engine there is no play to interrupt, and the save is safe.
    if (isBroken) return updates.apply();
    if (wasAlreadyHere) updateIfIdle(app);
    const action = { label: "update.now", run: () => controller.enqueue(() => updates.apply()) };
    notify("update", { text: () => t("update.ready"), action });
  });

  engine.start();
}

/**
 * Take a waiting release, but only on a table where nothing has begun.
 * @param {import("../app.js").App} app
 */
export function updateIfIdle({ updates, controller, autoPlay }) {
  controller.enqueue(() => {
    const isIdle = controller.scene?.latest.position === 0 && controller.scene.mode === "live";
    const isBusy = autoPlay.isOn || document.querySelector("dialog[open]");
    // Returned, so that a tap made meanwhile waits and is not cut off halfway.
    return updates.isWaiting && isIdle && !isBusy && updates.apply();
  });
}
