// Where a side's cards lie in its room: as large as they fit, and never one over another.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number, width: number}} Place A card's centre, and its width. */
/** @typedef {{width: number, height: number, valueAt: string}} Hand In card widths. */

export const TALL = 1.4;
const GAP = 0.14;
const WIDEST_PX = 250;
/** The sizes tried for a buried card, beside one that decides. */
const RATIOS = [0.7, 0.6, 0.5, 0.42, 0.35, 0.28];

/**
 * @param {Box} room
 * @param {{x: number, y: number}} toward The way to the other side: -1, 0 or 1 on each axis.
 * @param {{sign: string, hasValue: boolean, buried: number, perWar: number}} cards `sign` is empty for one card.
 */
export function arrange(room, toward, { sign, hasValue, buried, perWar }) {
  // Where a second card lies from the first, in card widths, with room for the sign between.
  const [across, down] = sign === "/" ? [0, 1.64] : [sign ? 1.42 : 0, 0];
  const bare = { width: across + 1, height: down + TALL, valueAt: "" };
  const right = { ...bare, width: bare.width + (down ? 1.25 : 0.95), valueAt: "right" };
  const below = { ...bare, height: bare.height + 0.58, valueAt: "below" };
  const hands = sign && hasValue ? [right, below] : [bare];
  const options = hands.flatMap((hand) => blocks(hand, buried));
  const sized = options.map((block) => {
    const unit = Math.min(room.width / block.width, room.height / block.height, WIDEST_PX);
    // A row for each war is worth somewhat smaller cards.
    const tidiness = block.columns % perWar ? 0.7 : 1;
    return { ...block, unit, worth: unit ** 2 * block.ratio ** 1.3 * tidiness };
  });
  const best = sized.reduce((one, other) => (other.worth > one.worth ? other : one));
  const { hand, grid, isBeside, ratio, columns, unit, width, height } = best;

  // The whole block is pushed towards the other side, and within it so is the hand.
  const [pushX, pushY] = [(toward.x + 1) / 2, (toward.y + 1) / 2];
  /** @param {{width: number, height: number}} part @param {boolean} isHand */
  function cornerOf(part, isHand) {
    const left = (width - part.width) * (isBeside ? Number(isHand === toward.x >= 0) : pushX);
    const top = (height - part.height) * (isBeside ? pushY : Number(isHand === toward.y > 0));
    const x = room.x + (room.width - width * unit) * pushX + left * unit;
    return { x, y: room.y + (room.height - height * unit) * pushY + top * unit };
  }
  const [handAt, gridAt] = [cornerOf(hand, true), cornerOf(grid, false)];
  return {
    hand: { ...handAt, width: bare.width * unit, height: bare.height * unit },
    valueAt: hand.valueAt,
    up: [placeOf(handAt, unit, 0, 0), ...(sign ? [placeOf(handAt, unit, across, down)] : [])],
    buried: Array.from({ length: buried }, (_, at) => {
      const [column, row] = [at % columns, Math.floor(at / columns)];
      return placeOf(gridAt, unit * ratio, column * (1 + GAP), row * (TALL + GAP));
    }),
  };
}

/** @param {{x: number, y: number}} corner @param {number} size @param {number} left @param {number} top In card widths. */
function placeOf({ x, y }, size, left, top) {
  return { x: x + (left + 0.5) * size, y: y + (top + TALL / 2) * size, width: Math.floor(size) };
}

/** Every way to lay the buried cards in rows, beside the hand or behind it. @param {Hand} hand @param {number} buried */
function blocks(hand, buried) {
  const { width, height } = hand;
  if (!buried) return [{ hand, grid: hand, isBeside: true, ratio: 1, columns: 0, width, height }];
  return Array.from({ length: buried }, (_, index) => index + 1).flatMap((columns) =>
    RATIOS.flatMap((ratio) => {
      const grid = {
        width: ratio * (columns * (1 + GAP) - GAP),
        height: ratio * (Math.ceil(buried / columns) * (TALL + GAP) - GAP),
      };
      return [true, false].map((isBeside) => ({
        ...{ hand, grid, isBeside, ratio, columns },
        width: isBeside ? width + GAP + grid.width : Math.max(width, grid.width),
        height: isBeside ? Math.max(height, grid.height) : height + GAP + grid.height,
      }));
    }),
  );
}
