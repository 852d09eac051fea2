// Starting Python in view of the player: progress, failure and Retry.

import { keepOffline } from "../offline/offline.js";
import { explain, t } from "../words/i18n.js";
import { find, setText } from "./dom.js";
import { hint, notify, withdraw } from "./notices.js";
import { Problem } from "./problem.js";

const STUCK_AFTER_MS = 25_000;

/**
 * @param {object} needs
 * @param {import("../python/python.js").Python} needs.python
 * @param {Pick<import("../game/game.js").Game, "scene" | "delayed" | "settled">} needs.game
 * @param {{isOn: boolean}} needs.autoPlay
 */
export function startPython({ python, game, autoPlay }) {
  const isIdle = () =>
    game.scene?.mode === "live" &&
    game.scene.latest.position === 0 &&
    !autoPlay.isOn &&
    !document.querySelector("dialog[open]");
  const { mend, ...offline } = keepOffline({ python, settled: () => game.settled(), isIdle });

  const bar = /** @type {HTMLProgressElement} */ (find("#progress"));
  let progress = "";
  let isAwaited = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let watchdog;

  /** A start that seems stuck is reported but left running: it may only be slow. */
  function watch() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => offerRetry(new Problem("stuck")), STUCK_AFTER_MS);
  }

  /** @param {Problem} problem */
  function offerRetry(problem) {
    clearTimeout(watchdog);
    isAwaited = false;
    progress = "";
    find("#loading").classList.add("failed");
    const mending = mend();
    const action = { label: "action.retry", run: () => retry(mending) };
    notify("engine", { text: () => explain(problem), action, isPermanent: true });
  }

  function withdrawRetry() {
    withdraw("engine");
    find("#loading").classList.remove("failed");
  }

  /** @param {Promise<void>} mending */
  async function retry(mending) {
    withdrawRetry();
    watch();
    await mending;
    python.start();
  }

  python.progressed.listen((fraction) => {
    if (python.isRunning) return;
    watch();
    const percent = Math.floor(fraction * 100);
    const text = t(fraction < 1 ? "loading.download" : "loading.python", { percent });
    if (text === progress) return;
    progress = text;
    if (fraction < 1) bar.value = fraction;
    else bar.removeAttribute("value");
    setText(find("#loading-text"), text);
    if (isAwaited) hint(text);
  });
  python.failed.listen(offerRetry);
  python.started.listen(() => {
    performance.mark("war:engine");
    clearTimeout(watchdog);
    withdrawRetry();
    isAwaited = false;
  });
  // The cards are on the table, in place of the bar, and the player has caught up with the wait.
  game.delayed.listen(() => {
    isAwaited = Boolean(game.scene && progress && !python.isRunning);
    if (isAwaited) hint(progress);
  });

  find("#no-script").remove();
  watch();
  python.start();
  return offline;
}
