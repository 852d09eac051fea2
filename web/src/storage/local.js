// Small things in localStorage, which can be read before the first paint.

import { STORAGE_NAME } from "../release.js";

const VERSION = 1;

/** @param {string} name @returns {Record<string, any>} Empty if it is missing or damaged. */
export function readLocal(name) {
  try {
    return { ...JSON.parse(localStorage.getItem(`${STORAGE_NAME}:${name}`) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * On top of what is stored, which keeps another tab's changes and a newer release's keys.
 * @param {string} name @param {object} changes
 */
export function writeLocal(name, changes) {
  try {
    const value = { version: VERSION, ...readLocal(name), ...changes };
    localStorage.setItem(`${STORAGE_NAME}:${name}`, JSON.stringify(value));
  } catch {
    // The database reports blocked or full storage.
  }
}
