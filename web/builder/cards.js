// The pictures that the table needs as files: Adrian Kennard's court cards (jack, queen and king),
// our jokers, and the avatars. The page draws the rest of each card itself
// (web/src/table/faces.js).

import { createRequire } from "node:module";
import { build } from "esbuild";
import { Children, isValidElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { INK, PAPER, SUITS } from "../src/table/pips.js";
import { ALL_AVATARS, COMPUTER, FRIEND } from "../src/ui/avatars.js";
import { cached } from "./cache.js";
import { png } from "./png.js";
import { inProject, readText } from "./site.js";

/** @typedef {import("react").ReactElement<{children?: import("react").ReactNode}>} Card */

const BLUE = "#2b4c9b";
/** @type {Record<string, string>} */
const SOFTER = { red: INK.H, "#44F": BLUE, "#FC4": "#f4c04e", "#000": INK.S };
/** In an original card, only the layers of the portrait have this width. */
const PORTRAIT_WIDTH = 164.8;
const PIXELS = 408;
const COLOURS = 16;

/** The files by name, such as "KH.png" and "fox.svg". */
export async function cardFaces() {
  const deck = await loadDeck();
  const jester = (await readText("web/art/joker.svg")).replace(/<\/?svg[^>]*>/g, "");
  const joker = `<g transform="translate(8 -76) scale(.58)">${jester}</g>`;
  const emoji = "web/node_modules/@iconify-json/fluent-emoji-flat/icons.json";
  const { icons } = JSON.parse(await readText(emoji));
  const portraits = [
    ...Object.keys(SUITS).flatMap((suit) =>
      [..."JQK"].map((rank) => [rank + suit, court(deck[suit + rank.toLowerCase()]({}))]),
    ),
    ["XB", joker.replaceAll("currentColor", BLUE)],
    ["XR", joker.replaceAll("currentColor", INK.R)],
  ];
  /** @type {Record<string, string | Uint8Array>} */
  const files = {};
  for (const [name, body] of portraits) files[`${name}.png`] = await topHalf(body);
  for (const name of [...ALL_AVATARS, COMPUTER, FRIEND]) {
    files[`${name}.svg`] = svg("0 0 32 32", icons[name].body);
  }
  return files;
}

/**
 * The top half of a portrait, as a PNG. The page shows it twice, once upside down. It isn't left as
 * SVG because drawing that would take the browser longer than all the rest of a flip.
 * @param {string} body
 */
function topHalf(body) {
  const picture = svg("-96 -151 192 152", `<path d="M-99-160H99V9H-99z" fill="${PAPER}"/>${body}`);
  return cached([picture, `${PIXELS} ${COLOURS}`], async () => png(picture, PIXELS, COLOURS));
}

/**
 * The deck is published as React components that Node can't import, so they are bundled first.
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

/**
 * A court card's portrait in a frame, with two corners left clear for a large rank and suit.
 * @param {Card} card
 */
function court(card) {
  const parts = Children.toArray(card.props.children).filter(
    (part) =>
      isValidElement(part) && (part.type === "defs" || Object(part.props).width === PORTRAIT_WIDTH),
  );
  const portrait = renderToStaticMarkup(parts)
    .replaceAll("xlink:href", "href")
    .replace(/(?<=(?:fill|stroke)=")[^"]+/g, (colour) => SOFTER[colour] ?? colour);
  const frame = "M-42-130.4H82.4V34H42v96.4H-82.4V-34H-42z";
  return `<clipPath id="frame"><path d="${frame}"/></clipPath><g transform="scale(1.15)">
    <g clip-path="url(#frame)" fill="${INK.S}"><path d="${frame}" fill="${PAPER}"/>${portrait}</g>
    <path d="${frame}" fill="none" stroke="${BLUE}" stroke-width="1.2"/></g>`;
}

/**
 * @param {string} viewBox
 * @param {string} body
 */
const svg = (viewBox, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`;
