import { FILES, ROOT } from "../release.js";

/** @param {string} name A court, a joker or an avatar. */
export const pictureUrl = (name) => `${ROOT}${FILES.cards.folder}${name}.svg`;
