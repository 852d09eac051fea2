// One card on the table: an element that can be placed, moved and turned.

import { faceOf } from "./faces.js";
import { CARD_SHAPE } from "./layout.js";

/** @import { Place } from "./layout.js" */
/** @import { Timeline } from "./timeline.js" */

// A card turns by narrowing one side and widening the other: far cheaper to draw than true 3D.
// Both sides span the whole turn, because each start or end of an animation wakes the page.
const FLAT = { transform: "skewY(0deg) scale(1, 1)" };
const EDGE_ON = { transform: "skewY(-9deg) scale(0, 1.08)" };
const NARROWING = [{ ...FLAT, easing: "ease-in" }, { ...EDGE_ON, offset: 0.6 }, EDGE_ON];
const WIDENING = [EDGE_ON, { ...EDGE_ON, offset: 0.6, easing: "ease-out" }, FLAT];

export class Card {
  element = document.createElement("div");
  isFaceUp = false;
  #back = document.createElement("div");
  #face;
  /** @type {Place} */
  #place = { x: 0, y: 0, width: 1, angle: 0 };

  /**
   * @param {HTMLElement} layer
   * @param {string | null} name Null for one that never shows its face.
   */
  constructor(layer, name) {
    this.#face = name ? faceOf(name) : document.createElement("div");
    this.#back.className = "back";
    const body = this.element.appendChild(document.createElement("div"));
    body.className = "card-body";
    body.append(this.#back, this.#face);
    this.element.className = "card";
    if (name) this.element.dataset.card = name;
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

  /**
   * Move over to its place from where it lay.
   * @param {Timeline} timeline
   * @param {Place} origin
   * @param {number} from
   * @param {number} to
   */
  slide(timeline, origin, from, to) {
    timeline.animate(this.element, this.#path(origin, this.#place), from, to);
  }

  /**
   * Come out of a pile, unseen until then, and fly to its place.
   * @param {Timeline} timeline
   * @param {Place} pile
   * @param {number} from
   * @param {number} to
   */
  arrive(timeline, pile, from, to) {
    const [unseen, ...path] = this.#path({ ...pile, width: 0 }, pile, this.#place);
    timeline.animate(this.element, [unseen, { ...path[0], offset: 0.001 }, path[1]], from, to);
  }

  /**
   * Fly to a pile and join it.
   * @param {Timeline} timeline
   * @param {Place} pile
   * @param {number} from
   * @param {number} to
   */
  leave(timeline, pile, from, to) {
    timeline.animate(this.element, this.#path(this.#place, pile), from, to, { fill: "both" });
    timeline.cue(to, () => this.element.remove());
  }

  /** @param {boolean} isFaceUp */
  show(isFaceUp) {
    this.isFaceUp = isFaceUp;
    this.element.classList.toggle("face-up", isFaceUp);
    this.#back.hidden = isFaceUp;
  }

  /**
   * @param {Timeline} timeline
   * @param {boolean} isFaceUp
   * @param {number} from
   * @param {number} to
   */
  turn(timeline, isFaceUp, from, to) {
    if (this.isFaceUp === isFaceUp) return;
    const [going, coming] = isFaceUp ? [this.#back, this.#face] : [this.#face, this.#back];
    timeline.animate(going, NARROWING, from, to, { easing: "linear" });
    timeline.animate(coming, WIDENING, from, to, { easing: "linear" });
    this.show(isFaceUp);
    if (!timeline.isStill) this.#back.hidden = false;
  }

  /** @param {...Place} places */
  #path(...places) {
    return places.map((place) => ({ transform: this.#transformAt(place) }));
  }

  /** @param {Place} place */
  #transformAt({ x, y, width, angle }) {
    const own = this.#place.width;
    const corner = `${x - own / 2}px, ${y - (own * CARD_SHAPE) / 2}px`;
    return `translate(${corner}) rotate(${angle}deg) scale(${width / own})`;
  }
}
