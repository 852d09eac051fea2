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
    return {
      ...block,
      unit,
      worth: unit ** 2 * block.ratio ** 1.3 * (block.columns % perWar ? 0.7 : 1),
    };
  });
  const best = sized.reduce((one, other) => (other.worth > one.worth ? other : one));
  const { hand, grid, isBeside, ratio, columns, unit, width, height } = best;

  /** A part's top left corner, with the block pushed towards the other side. */
  const corner = (/** @type {{width: number, height: number}} */ part, isHand = false) => {
    const left = isBeside ? Number(isHand === toward.x >= 0) : (toward.x + 1) / 2;
    const top = isBeside ? (toward.y + 1) / 2 : Number(isHand === toward.y > 0);
    const x = ((room.width - width * unit) * (toward.x + 1)) / 2;
    const y = ((room.height - height * unit) * (toward.y + 1)) / 2;
    return {
      x: room.x + x + (width - part.width) * left * unit,
      y: room.y + y + (height - part.height) * top * unit,
    };
  };
  /** @returns {(left: number, top: number) => Place} */
  const placer = (/** @type {{x: number, y: number}} */ { x, y }, size = unit) => {
    return (left, top) => ({
      x: x + (left + 0.5) * size,
      y: y + (top + TALL / 2) * size,
      width: Math.floor(size),
    });
  };
  const [inHand, inGrid] = [placer(corner(hand, true)), placer(corner(grid), unit * ratio)];
  return {
    hand: { ...corner(hand, true), width: bare.width * unit, height: bare.height * unit },
    valueAt: hand.valueAt,
    up: sign ? [inHand(0, 0), inHand(across, down)] : [inHand(0, 0)],
    buried: Array.from({ length: buried }, (_, at) =>
      inGrid((at % columns) * (1 + GAP), Math.floor(at / columns) * (TALL + GAP)),
    ),
  };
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
