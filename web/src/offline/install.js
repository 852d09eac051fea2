// Adding the app to the home screen.

import { FILES } from "../page/release.js";
import { Signal } from "../page/signal.js";

/** @type {(Event & {prompt(): Promise<unknown>}) | null} */
let offer = null;

export const installChanged = new Signal();

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {any} */ (event);
  installChanged.emit();
});

/** How this browser installs the app: by its own "prompt", by "steps" on iOS, or not at all. */
export function installMethod() {
  // On plain HTTP there is no service worker, and so no app that would open offline.
  if (!isSecureContext || matchMedia("(display-mode: standalone)").matches) return null;
  if (offer) return "prompt";
  const isIPad = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1;
  return isIPad || /iPhone|iPad|iPod/.test(navigator.userAgent) ? "steps" : null;
}

export async function promptToInstall() {
  const used = offer;
  offer = null;
  await used?.prompt();
  installChanged.emit();
}

/** Have the app installed under its name in this language. @param {string} language */
export function nameInstalledApp(language) {
  const link = document.querySelector("link[rel=manifest]");
  const path = FILES.manifests[language];
  // Setting it makes the browser fetch it, and withdraw its offer meanwhile.
  if (link?.getAttribute("href") !== path) link?.setAttribute("href", path);
}
