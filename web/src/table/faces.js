// Paints a card's face on a canvas. Only courts and jokers need a file, so no card turns up blank.

import { FILES } from "../page/release.js";
import { indexOf } from "../words/table.js";
import { INK, PAPER, pipsOf, SUITS } from "./pips.js";

/** @typedef {{rank: string, suit: string, colour: string}} Face In its owner's colour. */

const SHAPES = new Map(Object.entries(SUITS).map(([suit, path]) => [suit, new Path2D(path)]));

/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();
/** An SVG is slow to paint, so each is painted once. @type {Map<string, HTMLCanvasElement>} */
const bitmaps = new Map();
/** @type {WeakMap<HTMLCanvasElement, Face>} */
const painted = new WeakMap();

/** @param {string} name A court, a joker or an avatar. */
export const pictureUrl = (name) =>
  new URL(`${FILES.cards.folder}${name}.svg`, document.baseURI).href;

/** Fetch the courts and jokers, and paint again any card that went without its picture or font. */
export function loadFaces() {
  const repaintAll = () => document.querySelectorAll("canvas").forEach(repaint);
  document.fonts.addEventListener("loadingdone", repaintAll);
  for (const name of FILES.cards.names.filter((each) => /^[JQKX]/.test(each))) {
    const picture = Object.assign(new Image(), { src: pictureUrl(name) });
    picture.onload = () => {
      pictures.set(name, picture);
      repaintAll();
    };
  }
}

/** @param {HTMLCanvasElement} canvas @param {number} width In CSS pixels. */
export function sizeCanvas(canvas, width) {
  const pixels = Math.max(Math.round(width * devicePixelRatio), 1);
  if (canvas.width === pixels) return;
  Object.assign(canvas, { width: pixels, height: Math.round(pixels * 1.4) });
  repaint(canvas);
}

/** @param {HTMLCanvasElement} canvas */
export function repaint(canvas) {
  const face = painted.get(canvas);
  if (face) paintFace(canvas, face);
}

/** @param {HTMLCanvasElement} canvas @param {Face} face */
export function paintFace(canvas, face) {
  painted.set(canvas, face);
  const { rank, suit, colour } = face;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = canvas.width / 240;
  pen.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
  pen.clearRect(-120, -169, 240, 338);
  sheet(pen, colour, 0);
  sheet(pen, PAPER, 7);

  const picture = bitmapOf(rank + suit, canvas.width);
  if (picture) pen.drawImage(picture, -120, -168, 240, 336);

  pen.fillStyle = INK[suit];
  pen.font = "900 74px Nunito, sans-serif";
  // Both indices are upright: upside down, a 9 is a 6.
  const index = indexOf(rank);
  const indent = rank === "10" ? 106 : 103;
  pen.textAlign = "left";
  pen.fillText(index, -indent, -98, rank === "10" ? 76 : 50);
  pen.textAlign = "right";
  pen.fillText(index, indent, 150, rank === "10" ? 76 : 50);

  const shape = SHAPES.get(suit);
  if (!shape) return;
  for (const { x, y, size } of pipsFor(rank)) {
    pen.save();
    pen.transform(size / 100, 0, 0, size / 100, x, y);
    pen.fill(shape);
    pen.restore();
  }
}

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

/** @param {string} name @param {number} width */
function bitmapOf(name, width) {
  const picture = pictures.get(name);
  let bitmap = bitmaps.get(name);
  if (picture && (!bitmap || bitmap.width < width)) {
    bitmap = Object.assign(document.createElement("canvas"), { width, height: width * 1.4 });
    bitmap.getContext("2d")?.drawImage(picture, 0, 0, bitmap.width, bitmap.height);
    bitmaps.set(name, bitmap);
  }
  return bitmap;
}
