// The page's Python.

import { withHeadStart } from "./head-start/head-start.js";
import { RemotePython } from "./remote.js";

/** @typedef {Pick<RemotePython, "call">} Caller */

const remote = new RemotePython();

export const python = withHeadStart(remote);
