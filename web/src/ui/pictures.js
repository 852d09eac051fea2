import { FILES, ROOT } from "../release.js";

/**
 * The address of an avatar, which is an SVG, or of a court card or a joker, which is a PNG.
 * @param {string} name
 */
export const pictureUrl = (name, type = "svg") => `${ROOT}${FILES.cards.folder}${name}.${type}`;
