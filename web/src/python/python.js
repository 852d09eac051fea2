// The page's Python: the plain handle on the worker, wrapped in one layer on each of two lines.

import { ENGINE_VERSION, FILES, STORAGE_NAME } from "../release.js";
import { withHeadStart } from "./layers/head-start.js";
import { withRecovery } from "./layers/recovery.js";
import { shelfAt } from "./layers/shelf.js";
import { RemotePython } from "./remote.js";

/** @typedef {Pick<RemotePython, "call">} Caller */

export const Python = withRecovery(RemotePython);

/** It does nothing until its `start()` is called. */
export function createPython() {
  const shelf = shelfAt(`${STORAGE_NAME}:head-start`, ENGINE_VERSION);
  return withHeadStart(new Python(), shelf, FILES.openings);
}
