// Where a side's cards lie in its room: as large as they fit, and never one over another.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number, width: number}} Place A card's centre, and its width. */
/** @typedef {{width: number, height: number, second: number[], valueAt: string}} Hand In card widths. */

export const TALL = 1.4;
const GAP = 0.14;
const WIDEST_PX = 250;
/** The sizes tried for a buried card, beside one that decides. */
const RATIOS = [0.7, 0.6, 0.5, 0.42, 0.35, 0.28];

/** The cards that decide, with room for their sign and value. @type {Record<string, Hand[]>} */
const HANDS = {
  one: [{ width: 1, height: TALL, second: [0, 0], valueAt: "" }],
  pair: [
    { width: 3.35, height: TALL, second: [1.42, 0], valueAt: "right" },
    { width: 2.42, height: 2, second: [1.42, 0], valueAt: "below" },
  ],
  fraction: [
    { width: 2.2, height: 3.04, second: [0, 1.64], valueAt: "right" },
    { width: 1, height: 3.6, second: [0, 1.64], valueAt: "below" },
  ],
};

/**
 * @param {Box} room
 * @param {{x: number, y: number}} toward The way to the other side: -1, 0 or 1 on each axis.
 * @param {{sign: string, buried: number, perWar: number}} cards `sign` is empty for one card.
 */
export function arrange(room, toward, { sign, buried, perWar }) {
  const hands = HANDS[sign === "/" ? "fraction" : sign ? "pair" : "one"];
  const options = hands.flatMap((hand) => blocks(hand, buried));
  const sized = options.map((block) => {
    const unit = Math.min(room.width / block.width, room.height / block.height, WIDEST_PX);
    // A row for each war is worth somewhat smaller cards.
    return { ...block, unit, worth: unit ** 2 * block.ratio * (block.columns % perWar ? 0.6 : 1) };
  });
  const best = sized.reduce((one, other) => (other.worth > one.worth ? other : one));
  const { hand, grid, isBeside, ratio, columns, unit, width, height } = best;

  /** A part's top left corner, with the block pushed towards the other side. */
  const corner = (/** @type {{width: number, height: number}} */ part, isHand = false) => {
    const across = isBeside ? Number(isHand === toward.x >= 0) : 0.5;
    const down = isBeside ? (toward.y + 1) / 2 : Number(isHand === toward.y > 0);
    const x = ((room.width - width * unit) * (toward.x + 1)) / 2;
    const y = ((room.height - height * unit) * (toward.y + 1)) / 2;
    return {
      x: room.x + x + (width - part.width) * across * unit,
      y: room.y + y + (height - part.height) * down * unit,
    };
  };
  /** @returns {(across: number, down: number) => Place} */
  const placer = (/** @type {{x: number, y: number}} */ { x, y }, size = unit) => {
    return (across, down) => ({
      x: x + (across + 0.5) * size,
      y: y + (down + TALL / 2) * size,
      width: size,
    });
  };
  const [inHand, inGrid] = [placer(corner(hand, true)), placer(corner(grid), unit * ratio)];
  const [across, down] = hand.second;
  return {
    hand: { ...corner(hand, true), width: (across + 1) * unit, height: (down + TALL) * unit },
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
