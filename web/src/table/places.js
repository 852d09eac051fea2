// Where one side's cards lie in its room, which is its part of the table. They are as large as
// will fit, and never overlap.
//
// The "hand" is the one or two face-up cards that decide the battle. The "buried" cards are those
// laid earlier in a round with a war, and they form a grid of smaller cards. Hand and grid together
// are a "block". Every possible block is tried, and the one that shows the cards best is used.
//
// A block is measured in widths of a card in the hand, until `unit` turns that into pixels.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Point & Size} Box */
/** @typedef {Point & {width: number}} Place A card's centre, and its width. */
/** @typedef {Size & {valueAt: string}} Hand `valueAt` is "right", "below", or "" for no value. */

/**
 * @typedef {object} Block
 * @property {Hand} hand
 * @property {Size} grid
 * @property {boolean} isBeside Whether the grid is beside the hand, and not above or below it.
 * @property {number} ratio The width of a buried card.
 * @property {number} columns How many buried cards are in a row.
 * @property {number} width
 * @property {number} height
 */

/** A card's height divided by its width. */
export const TALL = 1.4;
const GAP = 0.14;
const WIDEST_PX = 300;
/** The widths that are tried for a buried card, as fractions of the width of one in the hand. */
const RATIOS = [0.7, 0.6, 0.5, 0.42, 0.35, 0.28];

/**
 * The places of one side's cards, in pixels.
 * @param {Box} room
 * @param {Point} toward The direction of the other side: -1, 0 or 1 on each axis.
 * @param {object} cards
 * @param {string} cards.sign The sign between a hand's two cards, or "" for a hand of one card.
 * @param {boolean} cards.isFraction
 * @param {boolean} cards.hasValue Whether to leave space for what two cards make, such as "= 12".
 * @param {number} cards.buried How many cards are buried.
 * @param {number} cards.perWar How many cards a side lays in one war.
 */
export function arrange(room, toward, { sign, isFraction, hasValue, buried, perWar }) {
  const { across, down } = secondCardOffset(sign, isFraction);
  // The hand alone, or with space for its value in one of two places.
  const bare = { width: across + 1, height: down + TALL, valueAt: "" };
  const right = { ...bare, width: bare.width + (down ? 1.25 : 0.95), valueAt: "right" };
  const below = { ...bare, height: bare.height + 0.58, valueAt: "below" };
  const hands = sign && hasValue ? [right, below] : [bare];

  const options = hands.flatMap((hand) => blocks(hand, buried));
  const best = bestFit(options, room, perWar);
  const { unit, ratio, columns } = best;
  const { handAt, gridAt } = cornersOf(best, room, toward);

  const up = [placeOf(handAt, unit, 0, 0)];
  if (sign) up.push(placeOf(handAt, unit, across, down));
  return {
    hand: { ...handAt, width: bare.width * unit, height: bare.height * unit },
    valueAt: best.hand.valueAt,
    up,
    buried: Array.from({ length: buried }, (_, index) => {
      const column = index % columns;
      const row = Math.floor(index / columns);
      return placeOf(gridAt, unit * ratio, column * (1 + GAP), row * (TALL + GAP));
    }),
  };
}

/**
 * How far a hand's second card lies from its first, with space for the sign between them.
 * A fraction has one card above the other.
 * @param {string} sign
 * @param {boolean} isFraction
 */
function secondCardOffset(sign, isFraction) {
  if (!sign) return { across: 0, down: 0 };
  if (isFraction) return { across: 0, down: 1.64 };
  return { across: 1.42, down: 0 };
}

/**
 * Every block that this hand can make: each number of columns, at each size of buried card, with
 * the grid beside the hand or behind it.
 * @param {Hand} hand
 * @param {number} buried
 * @returns {Block[]}
 */
function blocks(hand, buried) {
  const { width, height } = hand;
  if (!buried) return [{ hand, grid: hand, isBeside: true, ratio: 1, columns: 0, width, height }];
  const all = [];
  for (let columns = 1; columns <= buried; columns++) {
    const rows = Math.ceil(buried / columns);
    for (const ratio of RATIOS) {
      const grid = {
        width: ratio * (columns * (1 + GAP) - GAP),
        height: ratio * (rows * (TALL + GAP) - GAP),
      };
      const beside = { width: width + GAP + grid.width, height: Math.max(height, grid.height) };
      const behind = { width: Math.max(width, grid.width), height: height + GAP + grid.height };
      all.push({ hand, grid, ratio, columns, isBeside: true, ...beside });
      all.push({ hand, grid, ratio, columns, isBeside: false, ...behind });
    }
  }
  return all;
}

/**
 * The block that shows the cards best when it is scaled to fill the room. It comes with its
 * `unit`, the width in pixels of a card in the hand.
 * @param {Block[]} options
 * @param {Box} room
 * @param {number} perWar
 */
function bestFit(options, room, perWar) {
  const scored = options.map((block) => {
    const unit = Math.min(room.width / block.width, room.height / block.height, WIDEST_PX);
    // A grid whose rows hold whole wars is preferred, even if its cards are somewhat smaller.
    const tidiness = block.columns % perWar ? 0.7 : 1;
    return { ...block, unit, score: unit ** 2 * block.ratio ** 1.3 * tidiness };
  });
  return scored.reduce((best, other) => (other.score > best.score ? other : best));
}

/**
 * The top left corners of a block's hand and grid, in pixels. The block is pushed to the edge of
 * the room that faces the other side, and within the block the hand is nearest to that side.
 * @param {Block & {unit: number}} block
 * @param {Box} room
 * @param {Point} toward
 */
function cornersOf({ hand, grid, isBeside, width, height, unit }, room, toward) {
  // An alignment is 0 for the left or top, 0.5 for the middle, and 1 for the right or bottom.
  const push = { x: (toward.x + 1) / 2, y: (toward.y + 1) / 2 };
  const blockX = room.x + (room.width - width * unit) * push.x;
  const blockY = room.y + (room.height - height * unit) * push.y;

  /**
   * @param {Size} part
   * @param {Point} alignment Where the part lies within the block.
   */
  const cornerOf = (part, alignment) => ({
    x: blockX + (width - part.width) * alignment.x * unit,
    y: blockY + (height - part.height) * alignment.y * unit,
  });

  if (isBeside) {
    const handX = toward.x >= 0 ? 1 : 0;
    return {
      handAt: cornerOf(hand, { x: handX, y: push.y }),
      gridAt: cornerOf(grid, { x: 1 - handX, y: push.y }),
    };
  }
  const handY = toward.y > 0 ? 1 : 0;
  return {
    handAt: cornerOf(hand, { x: push.x, y: handY }),
    gridAt: cornerOf(grid, { x: push.x, y: 1 - handY }),
  };
}

/**
 * The place of a card that lies `left` and `top` of its own widths from a corner.
 * @param {Point} corner
 * @param {number} size The card's width in pixels.
 * @param {number} left
 * @param {number} top
 * @returns {Place}
 */
function placeOf({ x, y }, size, left, top) {
  return { x: x + (left + 0.5) * size, y: y + (top + TALL / 2) * size, width: Math.floor(size) };
}
