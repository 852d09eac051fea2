// The suits' shapes, and where a card's pips (its suit symbols) lie. A card is 240 wide and 336
// high, with the origin at its centre.

export const PAPER = "#fffdf6";
const RED = "#c21f32";
const BLACK = "#1c2030";

/**
 * A card's colour, by the last letter of its name. B and R are for the jokers, XB and XR.
 * @type {Record<string, string>}
 */
export const INK = { C: BLACK, D: RED, H: RED, S: BLACK, B: BLACK, R: RED };

/**
 * Each suit as an SVG path, about 100 high, with the origin at its centre. Every number is part of
 * an absolute "x y" pair, which `pathOf` relies on to move and scale them.
 * @type {Record<string, string>}
 */
export const SUITS = {
  C: `M0 -50C21 -50 29 -27 14 -9C31 -21 48 -9 48 9C48 34 16 40 4 15C5 33 9 44 18 50
    L-18 50C-9 44 -5 33 -4 15C-16 40 -48 34 -48 9C-48 -9 -31 -21 -14 -9C-29 -27 -21 -50 0 -50Z`,
  D: "M0 -52Q17 -23 40 0Q17 23 0 52Q-17 23 -40 0Q-17 -23 0 -52Z",
  H: "M0 50C-12 26 -46 6 -46 -22C-46 -53 -8 -58 0 -27C8 -58 46 -53 46 -22C46 6 12 26 0 50Z",
  S: `M0 -52C12 -30 43 -13 43 12C43 36 13 40 4 19C5 34 9 44 18 50L-18 50C-9 44 -5 34 -4 19
    C-13 40 -43 36 -43 12C-43 -13 -12 -30 0 -52Z`,
};

/**
 * The pips of each number. `pairs` is how many evenly spaced rows have a pip on each side.
 * `singles` is the heights of the pips in the middle column, from -1 (top) to 1 (bottom).
 * @type {Record<number, {pairs: number, singles: number[], size: number}>}
 */
const LAYOUTS = {
  1: { pairs: 0, singles: [0], size: 132 },
  2: { pairs: 0, singles: [-1, 1], size: 68 },
  3: { pairs: 0, singles: [-1, 0, 1], size: 68 },
  4: { pairs: 2, singles: [], size: 54 },
  5: { pairs: 2, singles: [0], size: 54 },
  6: { pairs: 3, singles: [], size: 54 },
  7: { pairs: 3, singles: [-0.5], size: 47 },
  8: { pairs: 3, singles: [-0.5, 0.5], size: 47 },
  9: { pairs: 4, singles: [0], size: 47 },
  10: { pairs: 4, singles: [-2 / 3, 2 / 3], size: 47 },
};

/** @typedef {{x: number, y: number, size: number}} Pip A negative size turns it upside down. */

/**
 * A card's pips, laid out as on a real deck, with those in the lower half upside down.
 * @param {number} number From 1 to 10.
 * @returns {Pip[]}
 */
export function pipsOf(number) {
  const { pairs, singles, size } = LAYOUTS[number];
  const pairRows = Array.from({ length: pairs }, (_, row) => (2 * row) / (pairs - 1) - 1);
  const pip = (row = 0, x = 0) => ({ x, y: row * 102, size: row > 0 ? -size : size });
  const sides = pairRows.flatMap((row) => [pip(row, -40), pip(row, 40)]);
  return [...sides, ...singles.map((row) => pip(row))];
}

/**
 * One SVG path that draws all these pips. It is empty for a joker, which has no suit.
 * @param {string} suit
 * @param {Pip[]} pips
 */
export const pathOf = (suit, pips) =>
  pips
    .map(({ x, y, size }) =>
      SUITS[suit]?.replace(
        /(-?\d+) (-?\d+)/g,
        (_, across, down) => `${x + (across * size) / 100} ${y + (down * size) / 100}`,
      ),
    )
    .join("");
