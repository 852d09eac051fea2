import { FILES, ROOT } from "../release.js";

/** @param {string} name An avatar, or as a "png" a court or a joker. */
export const pictureUrl = (name, type = "svg") => `${ROOT}${FILES.cards.folder}${name}.${type}`;
