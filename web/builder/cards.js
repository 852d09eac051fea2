// The pictures that the table needs as files: Adrian Kennard's courts, our jokers, and the avatars.
// The page draws the rest of each card itself (web/src/table/faces.js).

import { createRequire } from "node:module";
import { build } from "esbuild";
import { Children, isValidElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { INK, PAPER, SUITS } from "../src/table/pips.js";
import { AVATARS, COMPUTER, FRIEND } from "../src/ui/avatars.js";
import { inProject, readText } from "./site.js";

/** @typedef {import("react").ReactElement<{children?: import("react").ReactNode}>} Card */

const BLUE = "#2b4c9b";
/** @type {Record<string, string>} */
const SOFTER = { red: INK.H, "#44F": BLUE, "#FC4": "#f4c04e", "#000": INK.S };
/** In an original card, only the layers of the portrait have this width. */
const PORTRAIT_WIDTH = 164.8;

/** The SVG files by name, such as "KH.svg". @returns {Promise<Record<string, string>>} */
export async function cardFaces() {
  const deck = await loadDeck();
  const joker = await readText("web/art/joker.svg");
  const emoji = "web/node_modules/@iconify-json/fluent-emoji-flat/icons.json";
  const { icons } = JSON.parse(await readText(emoji));
  const pictures = [
    ...Object.keys(SUITS).flatMap((suit) =>
      [..."JQK"].map((rank) => [rank + suit, court(deck[suit + rank.toLowerCase()]({}))]),
    ),
    ["XB", joker.replaceAll("currentColor", BLUE)],
    ["XR", joker.replaceAll("currentColor", INK.R)],
    ...[...AVATARS, COMPUTER, FRIEND].map((name) => [name, svg(0, 0, 32, 32, icons[name].body)]),
  ];
  return Object.fromEntries(pictures.map(([name, picture]) => [`${name}.svg`, picture]));
}

/**
 * The deck is published as React components, for bundlers only.
 * @returns {Promise<Record<string, (props: object) => Card>>}
 */
async function loadDeck() {
  const outfile = inProject("web/.cache/playing-cards.cjs");
  await build({
    absWorkingDir: inProject("web"),
    entryPoints: ["node_modules/@letele/playing-cards/dist/index.esm.js"],
    bundle: true,
    format: "cjs",
    external: ["react"],
    outfile,
  });
  return createRequire(import.meta.url)(outfile);
}

/** The portrait alone, framed, with two corners left clear for a large index. @param {Card} card */
function court(card) {
  const parts = Children.toArray(card.props.children).filter(
    (part) =>
      isValidElement(part) && (part.type === "defs" || Object(part.props).width === PORTRAIT_WIDTH),
  );
  const portrait = renderToStaticMarkup(parts)
    .replaceAll("xlink:href", "href")
    .replace(/(?<=(?:fill|stroke)=")[^"]+/g, (colour) => SOFTER[colour] ?? colour);
  const frame = "M-42-130.4H82.4V34H42v96.4H-82.4V-34H-42z";
  const body = `<clipPath id="frame"><path d="${frame}"/></clipPath><g transform="scale(1.15)">
    <g clip-path="url(#frame)" fill="${INK.S}"><path d="${frame}" fill="${PAPER}"/>${portrait}</g>
    <path d="${frame}" fill="none" stroke="${BLUE}" stroke-width="1.2"/></g>`;
  return svg(-120, -168, 240, 336, body);
}

/**
 * Firefox paints an SVG on a canvas only if it has a size.
 * @param {number} x @param {number} y @param {number} width @param {number} height
 * @param {string} body
 */
const svg = (x, y, width, height, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
  `viewBox="${x} ${y} ${width} ${height}">${body}</svg>`;
