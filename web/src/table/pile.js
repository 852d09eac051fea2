// A deck or a won pile, as thick as the cards in it.

import { find } from "../page/dom.js";
import { faceOf } from "./faces.js";

export class Pile {
  /** @type {import("./layout.js").Place} */
  place = { x: 0, y: 0, width: 1, angle: 0 };
  /** The card that shows on a won pile. @type {string | null} */
  top = null;
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {DOMRect} table */
  measure(table) {
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    const x = left - table.left + width / 2;
    this.place = { x, y: top - table.top + height * 0.46, width, angle: 0 };
  }

  /** @param {number} count @param {string | null} [top] */
  show(count, top = null) {
    this.#element.classList.toggle("empty", count === 0);
    this.#element.style.setProperty("--cards", String(count));
    this.top = top;
    const holder = find(".pile-top", this.#element);
    const face = top && faceOf(top);
    if (holder.firstChild !== face) holder.replaceChildren(...(face ? [face] : []));
  }
}
