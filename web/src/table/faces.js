// Paints a card's face on a canvas. Only courts and jokers need a file, so no card turns up blank.

import { FILES } from "../release.js";
import { pictureUrl } from "../ui/pictures.js";
import { indexOf } from "../words/table.js";
import { INK, PAPER, pipsOf, SUITS } from "./pips.js";

/** @typedef {{card: string, rank: string, colour: string}} Face In its owner's colour. */

const SHAPES = new Map(Object.entries(SUITS).map(([suit, path]) => [suit, new Path2D(path)]));

const PICTURED = FILES.cards.names.filter((name) => /^[JQKX]/.test(name));

/**
 * An SVG is slow to paint and large to keep, so each becomes a bitmap as wide as the widest card.
 * @type {Map<string, {width: number, ready: Promise<unknown>, bitmap?: ImageBitmap}>}
 */
const pictures = new Map();
let widest = 1;
/** @type {WeakMap<HTMLCanvasElement, Face>} */
const painted = new WeakMap();

document.fonts.addEventListener("loadingdone", repaintAll);

/** One at a time, so that no tap waits behind them all. */
export async function preloadFaces() {
  for (const name of PICTURED) await pictureOf(name).ready;
}

function repaintAll() {
  for (const canvas of document.querySelectorAll("canvas")) repaint(canvas);
}

/** @param {HTMLCanvasElement} canvas @param {number} width In CSS pixels. */
export function sizeCanvas(canvas, width) {
  const pixels = Math.max(Math.round(width * devicePixelRatio), 1);
  widest = Math.max(widest, pixels);
  if (canvas.width === pixels && painted.has(canvas)) return;
  Object.assign(canvas, { width: pixels, height: Math.round(pixels * 1.4) });
  // Set once: left to each painting, either would make the browser restyle the page first.
  Object.assign(penOf(canvas), { font: "900 74px Nunito, sans-serif", direction: "ltr" });
  repaint(canvas);
}

/** @param {HTMLCanvasElement} canvas */
function repaint(canvas) {
  const face = painted.get(canvas);
  if (face) paintFace(canvas, face);
}

/** @param {HTMLCanvasElement} canvas @param {Face} face */
export function paintFace(canvas, face) {
  painted.set(canvas, face);
  const { card, rank, colour } = face;
  const suit = card.slice(-1);
  const pen = penOf(canvas);
  const scale = canvas.width / 240;
  pen.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
  pen.clearRect(-120, -169, 240, 338);
  sheet(pen, colour, 0);
  sheet(pen, PAPER, 7);

  const picture = PICTURED.includes(card) && pictureOf(card).bitmap;
  if (picture) pen.drawImage(picture, -120, -168, 240, 336);

  pen.fillStyle = INK[suit];
  const index = indexOf(rank);
  pen.textAlign = "left";
  pen.fillText(index, -103, -98, rank === "10" ? 84 : 50);
  // A number has no second index: upside down, a 9 is a 6. The pips get its room.
  pen.textAlign = "right";
  if (PICTURED.includes(card)) pen.fillText(index, 103, 150, 50);

  const shape = SHAPES.get(suit);
  if (!shape) return;
  for (const { x, y, size } of pipsFor(rank)) {
    pen.save();
    pen.transform(size / 100, 0, 0, size / 100, x, y);
    pen.fill(shape);
    pen.restore();
  }
}

/** @param {HTMLCanvasElement} canvas */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {string} rank */
function pipsFor(rank) {
  if (!"JQK".includes(rank)) return pipsOf(rank === "A" ? 1 : Number(rank));
  return [-1, 1].map((corner) => ({ x: corner * 80, y: corner * 68, size: 36 }));
}

/** @param {CanvasRenderingContext2D} pen @param {string} colour @param {number} inset */
function sheet(pen, colour, inset) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(inset - 120, inset - 168, 240 - 2 * inset, 336 - 2 * inset, 20 - inset);
  pen.fill();
}

/** Any card that went without it is painted again when it comes. @param {string} name */
function pictureOf(name) {
  const known = pictures.get(name);
  if (known && known.width >= widest) return known;
  const image = Object.assign(new Image(), { src: pictureUrl(name) });
  const loaded = new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  const picture = { ...known, width: widest, ready: loaded.then(keep, forget) };
  pictures.set(name, picture);
  return picture;

  function keep() {
    const sheet = new OffscreenCanvas(picture.width, Math.round(picture.width * 1.4));
    sheet.getContext("2d")?.drawImage(image, 0, 0, sheet.width, sheet.height);
    picture.bitmap = sheet.transferToImageBitmap();
    for (const canvas of document.querySelectorAll("canvas")) {
      if (painted.get(canvas)?.card === name) repaint(canvas);
    }
  }
  function forget() {
    pictures.delete(name);
  }
}
