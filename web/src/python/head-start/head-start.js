// A layer over `python.call`: the first flips of a visit needn't wait for Python to start.

import { ENGINE_VERSION, FILES, STORAGE_NAME } from "../../release.js";
import { storedAnswers } from "./answers.js";
import { poolAt } from "./pool.js";
import { shelfIn } from "./shelf.js";

/** @param {import("../remote.js").RemotePython} python */
export function withHeadStart(python) {
  const shelf = shelfIn(() => localStorage, `${STORAGE_NAME}:head-start`, ENGINE_VERSION);
  const direct = { call: python.call.bind(python), isRunning: python.isRunning };
  return Object.assign(python, storedAnswers(direct, shelf, poolAt(FILES.openings)));
}
