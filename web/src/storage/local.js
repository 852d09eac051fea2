// Small things in localStorage, which can be read before the first paint.

import { STORAGE_NAME } from "../release.js";

const VERSION = 1;

/** @typedef {"localStorage" | "sessionStorage"} Area A name, as even mentioning a blocked one throws. */

/** @param {string} name @param {Area} area @returns {Record<string, any>} Empty if it is missing or damaged. */
export function readLocal(name, area = "localStorage") {
  try {
    return { ...JSON.parse(globalThis[area].getItem(`${STORAGE_NAME}:${name}`) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * On top of what is stored, which keeps another tab's changes and a newer release's keys.
 * @param {string} name @param {object} changes @param {Area} area
 */
export function writeLocal(name, changes, area = "localStorage") {
  try {
    const value = { version: VERSION, ...readLocal(name, area), ...changes };
    globalThis[area].setItem(`${STORAGE_NAME}:${name}`, JSON.stringify(value));
  } catch {
    // The database reports blocked or full storage.
  }
}

/** Have the browser keep our data. Firefox asks the user, so it is once, and once more when installed. */
export function askToPersist() {
  const place = matchMedia("(display-mode: standalone)").matches ? "app" : "browser";
  if (readLocal("persist")[place]) return;
  writeLocal("persist", { [place]: true });
  navigator.storage?.persist?.().catch(() => {});
}
