// The app's icons and the link preview, drawn from the same art as the table.

import { INK, PAPER, SUITS } from "../src/table/pips.js";
import { png } from "./png.js";
import { readText } from "./site.js";

const FELT = "#125a43";
const YOURS = "#b9741a";
// Every device downloads the large icons, and more colours than this would double their size.
const ICON_COLOURS = 16;
// W, A and R as strokes, so that no font is needed.
const WORDMARK = `M0 0 32 130 66 28 100 130 132 0 M150 130 200 0 250 130 M168 92h64
  M296 130V0h42a36 36 0 0 1 0 72h-42m44 0 38 58`;

export async function pictures() {
  const back = sheet(YOURS) + (await readText("web/art/back.svg")).replace(/<\/?svg[^>]*>/g, "");
  const redAce = ace("H");
  const blackAce = ace("S");

  /**
   * @param {number} scale
   * @param {number} corner
   */
  const icon = (scale, corner) =>
    picture(
      "-256 -256 512 512",
      `<rect x="-256" y="-256" width="512" height="512" rx="${corner}" fill="${FELT}"/>
      <g transform="scale(${scale})">${placed(redAce, -62, 0, -13)}${placed(back, 58, 6, 11)}</g>`,
    );
  const preview = picture(
    "0 0 1200 630",
    `<rect width="1200" height="630" fill="${FELT}"/>
    <path transform="translate(84 250)" d="${WORDMARK}" fill="none" stroke="#f0cd7e"
      stroke-width="30" stroke-linecap="round" stroke-linejoin="round"/>
    <g transform="translate(850 315) scale(1.1)">${placed(back, -125, 14, -15)}
      ${placed(redAce, 0, -8, -2)}${placed(blackAce, 130, 12, 13)}</g>`,
  );

  const rounded = icon(1, 112);
  return {
    favicon: rounded,
    appleIcon: png(icon(0.95, 0), 180),
    preview: png(preview, 1200),
    appIcons: [
      { name: "icon-192.png", png: png(rounded, 192), sizes: "192x192", purpose: "any" },
      {
        name: "icon-512.png",
        png: png(rounded, 512, ICON_COLOURS),
        sizes: "512x512",
        purpose: "any",
      },
      // Launchers crop this one to a circle of four fifths its width.
      {
        name: "maskable.png",
        png: png(icon(0.74, 0), 512, ICON_COLOURS),
        sizes: "512x512",
        purpose: "maskable",
      },
    ],
  };
}

/** @param {string} colour */
const sheet = (colour) =>
  `<rect x="-120" y="-168" width="240" height="336" rx="15" fill="${colour}"/>`;

/** @param {string} suit */
const ace = (suit) => `${sheet(PAPER)}
  <path transform="scale(1.4)" d="${SUITS[suit]}" fill="${INK[suit]}"/>
  <path d="M-98-98-78-146-58-98m-32-14h24" fill="none" stroke="${INK[suit]}" stroke-width="12"
    stroke-linecap="round" stroke-linejoin="round"/>`;

/**
 * @param {string} viewBox
 * @param {string} body
 */
const picture = (viewBox, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`;

/**
 * @param {string} card
 * @param {number} x
 * @param {number} y
 * @param {number} angle
 */
const placed = (card, x, y, angle) => `<g transform="translate(${x} ${y}) rotate(${angle})">
  <rect x="-125" y="-168" width="248" height="345" rx="17" opacity=".25"/>${card}</g>`;
