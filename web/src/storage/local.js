// Small things in localStorage and sessionStorage, which can be read before the first paint.

import { STORAGE_NAME } from "../release.js";

const VERSION = 1;

/**
 * An area goes by its name, because even mentioning `localStorage` throws where it is blocked.
 * @typedef {"localStorage" | "sessionStorage"} Area
 */

/**
 * @param {string} name
 * @param {Area} area
 * @returns {Record<string, any>} Empty if it is missing or damaged.
 */
export function readLocal(name, area = "localStorage") {
  try {
    return { ...JSON.parse(globalThis[area].getItem(`${STORAGE_NAME}:${name}`) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * Change some keys of a stored value. The others stay, such as another tab's or a newer release's.
 * @param {string} name
 * @param {object} changes
 * @param {Area} area
 * @returns {boolean} False if the area is full or blocked.
 */
export function writeLocal(name, changes, area = "localStorage") {
  try {
    const value = { version: VERSION, ...readLocal(name, area), ...changes };
    globalThis[area].setItem(`${STORAGE_NAME}:${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
export function removeLocal(name) {
  try {
    localStorage.removeItem(`${STORAGE_NAME}:${name}`);
  } catch {
    // It is blocked, and so holds nothing.
  }
}

/**
 * Ask the browser never to evict our data. Firefox puts that question to the user, so we ask only
 * once in the browser, and once more in the installed app.
 */
export function askToPersist() {
  const place = matchMedia("(display-mode: standalone)").matches ? "app" : "browser";
  if (readLocal("persist")[place]) return;
  writeLocal("persist", { [place]: true });
  navigator.storage?.persist?.().catch(() => {});
}
