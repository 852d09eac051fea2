import { find } from "../ui/dom.js";
import { move, play } from "./motion.js";

const PIECES = 44;

/** Paper thrown up from the two bottom corners. */
export function celebrate() {
  for (let number = 0; number < PIECES; number++) {
    const piece = find("#confetti").appendChild(document.createElement("i"));
    const start = Math.random() * 500;
    const reach = Math.random();
    const height = Math.random();
    /**
     * @param {number} share How much of its way across the piece has gone.
     * @param {number} top
     */
    const at = (share, top) => {
      const across = share * (10 + reach * 70);
      const place = `${number % 2 ? across : 100 - across}vw, ${top}vh`;
      return `translate(${place}) rotate(${share * reach * 900}deg) rotateX(${share * 1200}deg)`;
    };
    move(piece, [start, at(0, 102), "ease-out"], [start + 750, at(0.7, height * 45), "ease-in"]);
    move(piece, [start + 2600 + height * 900, at(1.1, 104)]);
  }
  play(1);
}
