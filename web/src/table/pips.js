// The suits' shapes, and where a card's pips lie. A card is 240 by 336, about its centre.

export const PAPER = "#fffdf6";
const RED = "#c21f32";
const BLACK = "#1c2030";

/** By a card's last letter. The jokers are XB and XR. @type {Record<string, string>} */
export const INK = { C: BLACK, D: RED, H: RED, S: BLACK, B: BLACK, R: RED };

/** Paths 100 high, about their centres, of nothing but "x y" pairs. @type {Record<string, string>} */
export const SUITS = {
  C: `M0 -50C21 -50 29 -27 14 -9C31 -21 48 -9 48 9C48 34 16 40 4 15C5 33 9 44 18 50
    L-18 50C-9 44 -5 33 -4 15C-16 40 -48 34 -48 9C-48 -9 -31 -21 -14 -9C-29 -27 -21 -50 0 -50Z`,
  D: "M0 -52Q17 -23 40 0Q17 23 0 52Q-17 23 -40 0Q-17 -23 0 -52Z",
  H: "M0 50C-12 26 -46 6 -46 -22C-46 -53 -8 -58 0 -27C8 -58 46 -53 46 -22C46 6 12 26 0 50Z",
  S: `M0 -52C12 -30 43 -13 43 12C43 36 13 40 4 19C5 34 9 44 18 50L-18 50C-9 44 -5 34 -4 19
    C-13 40 -43 36 -43 12C-43 -13 -12 -30 0 -52Z`,
};

/** From two to ten: how many rows have two pips, and the rows of the single ones, from -1 to 1. */
const PAIRS = [0, 0, 2, 2, 3, 3, 3, 4, 4];
const SINGLES = [[-1, 1], [-1, 0, 1], [], [0], [], [-0.5], [-0.5, 0.5], [0], [-2 / 3, 2 / 3]];

/** @typedef {{x: number, y: number, size: number}} Pip A negative size turns it upside down. */

/** As on a real deck. @param {number} number From 1 to 10. @returns {Pip[]} */
export function pipsOf(number) {
  if (number === 1) return [{ x: 0, y: 0, size: 132 }];
  const [rows, singles] = [PAIRS[number - 2], SINGLES[number - 2]];
  const pairs = Array.from({ length: rows }, (_, row) => (2 * row) / (rows - 1) - 1);
  const size = number < 4 ? 68 : number < 7 ? 54 : 47;
  const pip = (row = 0, x = 0) => ({ x, y: row * 102, size: row > 0 ? -size : size });
  const sides = pairs.flatMap((row) => [pip(row, -40), pip(row, 40)]);
  return [...sides, ...singles.map((row) => pip(row))];
}

/** One path for them all. A joker has no suit, and so none. @param {string} suit @param {Pip[]} pips */
export const pathOf = (suit, pips) =>
  pips
    .map(({ x, y, size }) =>
      SUITS[suit]?.replace(
        /(-?\d+) (-?\d+)/g,
        (_, across, down) => `${x + (across * size) / 100} ${y + (down * size) / 100}`,
      ),
    )
    .join("");
