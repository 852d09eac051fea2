// A layer over `python.call`: the first flips of a visit needn't wait for Python to start.

import { ENGINE_VERSION, FILES, STORAGE_NAME } from "../page/release.js";
import { settings, settingsChanged } from "../storage/settings.js";
import { storedAnswers } from "./answers.js";
import { poolAt } from "./pool.js";
import { shelfIn } from "./shelf.js";

/**
 * @param {import("../python/python.js").Python} python
 * @returns {Pick<typeof python, "call" | "isRunning" | "started">}
 */
export function withHeadStart(python) {
  // localStorage answers at once, and the settings have woken it already.
  const shelf = shelfIn(() => localStorage, `${STORAGE_NAME}:head-start`, ENGINE_VERSION);
  const { call, prepare } = storedAnswers(python, shelf, poolAt(FILES.openings));

  // Rules that the engine refuses are reported when the player asks for a game by them.
  const prepareNextDeal = () => python.isRunning && prepare(settings.rules).catch(() => {});
  python.started.listen(prepareNextDeal);
  settingsChanged.listen(prepareNextDeal);

  return {
    call,
    started: python.started,
    get isRunning() {
      return python.isRunning;
    },
  };
}
