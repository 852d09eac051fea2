// SVG to PNG.

import { readFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import UPNG from "upng-js";
import { inProject } from "./site.js";

await initWasm(readFile(inProject("web/node_modules/@resvg/resvg-wasm/index_bg.wasm")));

/**
 * The PNG has a palette of that many `colours`, which makes it a quarter of the size.
 * @param {string} svg
 * @param {number} width
 */
export function png(svg, width, colours = 128) {
  const { pixels, height } = new Resvg(svg, { fitTo: { mode: "width", value: width } }).render();
  return new Uint8Array(UPNG.encode([new Uint8Array(pixels).buffer], width, height, colours));
}
