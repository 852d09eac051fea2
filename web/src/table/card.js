// One card on the table: an element that can be placed, moved and turned.

import { FILES } from "../release.js";
import { CARD_SHAPE } from "./layout.js";

/** @import { Place } from "./layout.js" */
/** @import { Timeline } from "./timeline.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @param {string} name Such as "10H". */
export function faceOf(name) {
  const face = document.createElementNS(SVG, "svg");
  face.setAttribute("viewBox", "-120 -168 240 336");
  face.classList.add("face");
  const use = face.appendChild(document.createElementNS(SVG, "use"));
  use.setAttribute("href", `${FILES.cards}#${name}`);
  return face;
}

export class Card {
  element = document.createElement("div");
  isFaceUp = false;
  #body = document.createElement("div");
  /** @type {Place} */
  #place = { x: 0, y: 0, width: 1, angle: 0 };

  /** @param {HTMLElement} layer @param {string | null} name Null for one that never shows its face. */
  constructor(layer, name) {
    this.element.className = "card";
    this.#body.className = "card-body";
    this.#body.appendChild(document.createElement("div")).className = "back";
    if (name) {
      this.#body.append(faceOf(name));
      this.element.dataset.card = name;
    }
    this.element.append(this.#body);
    layer.append(this.element);
  }

  get place() {
    return this.#place;
  }

  /** @param {Place} place @param {number} depth Higher lies on top. */
  put(place, depth) {
    this.#place = place;
    Object.assign(this.element.style, {
      width: `${place.width}px`,
      height: `${place.width * CARD_SHAPE}px`,
      transform: this.#transformAt(place),
      zIndex: depth,
    });
  }

  /** Arrive at its place from somewhere else. @param {Timeline} timeline @param {Place} origin @param {number} from @param {number} to */
  arrive(timeline, origin, from, to) {
    const path = [origin, this.#place].map((place) => ({ transform: this.#transformAt(place) }));
    timeline.animate(this.element, path, from, to);
  }

  /** Stay out of sight until then. @param {Timeline} timeline @param {number} at */
  appear(timeline, at) {
    timeline.animate(this.element, [{ opacity: 0 }, { opacity: 0 }], 0, at);
  }

  /** Fly to a pile and join it. @param {Timeline} timeline @param {Place} pile @param {number} from @param {number} to */
  leave(timeline, pile, from, to) {
    const path = [this.#place, pile].map((place) => ({ transform: this.#transformAt(place) }));
    timeline.animate(this.element, path, from, to, { fill: "both" });
    timeline.cue(to, () => this.element.remove());
  }

  /** @param {boolean} isFaceUp */
  show(isFaceUp) {
    this.isFaceUp = isFaceUp;
    this.element.classList.toggle("face-up", isFaceUp);
  }

  /** @param {Timeline} timeline @param {boolean} isFaceUp @param {number} from @param {number} to */
  turn(timeline, isFaceUp, from, to) {
    if (this.isFaceUp === isFaceUp) return;
    const poses = ["rotateY(-180deg)", "rotateY(-90deg) scale(1.08)", "rotateY(0deg)"];
    const keyframes = poses.map((transform) => ({ transform }));
    const direction = isFaceUp ? "normal" : "reverse";
    timeline.animate(this.#body, keyframes, from, to, { direction, easing: "ease-in-out" });
    this.show(isFaceUp);
  }

  /** @param {Place} place */
  #transformAt({ x, y, width, angle }) {
    const own = this.#place.width;
    const corner = `${x - own / 2}px, ${y - (own * CARD_SHAPE) / 2}px`;
    return `translate(${corner}) rotate(${angle}deg) scale(${width / own})`;
  }
}
