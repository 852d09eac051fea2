// The suits' shapes, and where a number card's pips lie. A card is 240 by 336, about its centre.

export const PAPER = "#fffdf6";
const RED = "#d21f35";
const BLACK = "#1c2030";

/** By a card's last letter. The jokers are XB and XR. @type {Record<string, string>} */
export const INK = { C: BLACK, D: RED, H: RED, S: BLACK, B: BLACK, R: RED };

const STEM = "M-4 14C-4 32-9 42-19 50H19C9 42 4 32 4 14z";

/** Paths 100 high, about their centres. @type {Record<string, string>} */
export const SUITS = {
  C: `M0-50a23 23 0 0 1 18 37.3A23 23 0 1 1 7 21H-7A23 23 0 1 1-18-12.7A23 23 0 0 1 0-50z
    M4 14C4 32 9 42 19 50H-19C-9 42-4 32-4 14z`,
  D: "M0-52Q18-23 42 0Q18 23 0 52Q-18 23-42 0Q-18-23 0-52z",
  H: "M0 48C-14 28-48 8-48-20C-48-50-10-56 0-26C10-56 48-50 48-20C48 8 14 28 0 48z",
  S: `M0-50C-14-30-45-14-45 10C-45 36-12 40 0 18C12 40 45 36 45 10C45-14 14-30 0-50z${STEM}`,
};

/** For each number: a pip's size, the step across, the step down, and the pips in each row. */
const PATTERNS = [
  [156, 0, 0, [1]],
  [102, 0, 118, [1, 1]],
  [88, 102, 108, [1, 2]],
  [88, 102, 112, [2, 2]],
  [72, 128, 76, [2, 1, 2]],
  [70, 100, 80, [2, 2, 2]],
  [62, 70, 80, [2, 3, 2]],
  [62, 70, 80, [3, 2, 3]],
  [62, 70, 80, [3, 3, 3]],
  [52, 66, 61, [2, 3, 3, 2]],
];
/** Of the room beneath the index. */
const MIDDLE = 30;

/**
 * As on dice, all upright and apart, and with no small pip in the corners to be counted too.
 * @param {number} number From 1 to 10.
 */
export function pipsOf(number) {
  const [size, across, down, rows] = /** @type {[number, number, number, number[]]} */ (
    PATTERNS[number - 1]
  );
  return rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, column) => ({
      x: (column - (count - 1) / 2) * across,
      y: MIDDLE + (row - (rows.length - 1) / 2) * down,
      size,
    })),
  );
}
