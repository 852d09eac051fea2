/** @type {readonly import("../python/bridge.js").Side[]} */
export const SIDES = ["you", "computer"];
