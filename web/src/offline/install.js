// Adding the app to the home screen.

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
  if (matchMedia("(display-mode: standalone)").matches) return null;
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
