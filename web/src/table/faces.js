// The pictures of the cards. Like a real deck, there is one of each, which moves from place to
// place: a copy would be fetched and parsed again on hosts that forbid caching.

import { FILES } from "../page/release.js";

/** @type {Map<string, HTMLImageElement>} */
const faces = new Map();

/** @param {string} card Such as "10H". */
export function faceOf(card) {
  let face = faces.get(card);
  if (!face) {
    face = Object.assign(new Image(), { className: "face", alt: "", draggable: false });
    face.src = `${FILES.cards.folder}${card}.svg`;
    faces.set(card, face);
  }
  return face;
}

/** So that no card turns over blank. One at a time, so that no tap waits behind them all. */
export async function preloadFaces() {
  for (const card of FILES.cards.names) {
    const face = faceOf(card);
    if (face.complete) continue;
    await new Promise((resolve) => {
      face.onload = face.onerror = resolve;
    });
  }
}
