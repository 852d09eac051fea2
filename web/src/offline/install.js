// Adding the app to the home screen.

import { effect, signal } from "@preact/signals-core";
import { FILES } from "../release.js";
import { language } from "../words/i18n.js";

/** The browser makes its offer early, and only once, so this must be called at the page's start. */
export function watchInstalling() {
  const offer = signal(/** @type {{prompt(): Promise<unknown>} | null} */ (null));
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer.value = /** @type {any} */ (event);
  });

  // The app is installed under its name in the page's language.
  effect(() => {
    const link = document.querySelector("link[rel=manifest]");
    const path = FILES.manifests[language.value];
    // Setting it makes the browser fetch it, and withdraw its offer meanwhile.
    if (link?.getAttribute("href") !== path) link?.setAttribute("href", path);
  });

  return {
    /** How this browser installs the app: by its own "prompt", by "steps" on iOS, or not at all. */
    method() {
      // On plain HTTP there is no service worker, and so no app that would open offline.
      if (!isSecureContext || matchMedia("(display-mode: standalone)").matches) return null;
      if (offer.value) return "prompt";
      const isIPad = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1;
      return isIPad || /iPhone|iPad|iPod/.test(navigator.userAgent) ? "steps" : null;
    },

    prompt() {
      offer.value?.prompt();
      offer.value = null;
    },
  };
}
