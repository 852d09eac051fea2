// The page's Python: the plain handle, with a layer to each line.

import { ENGINE_VERSION, FILES, STORAGE_NAME } from "../release.js";
import { withHeadStart } from "./layers/head-start.js";
import { withRecovery } from "./layers/recovery.js";
import { shelfAt } from "./layers/shelf.js";
import { RemotePython } from "./remote.js";

/** @typedef {Pick<RemotePython, "call">} Caller */

const shelf = shelfAt(`${STORAGE_NAME}:head-start`, ENGINE_VERSION);

export const Python = withRecovery(RemotePython);
export const python = withHeadStart(new Python(), shelf, FILES.openings);
