// Where a war's buried cards lie: in rows, as large as lets every index show.

/** The corner that holds the index, as shares of a card's width. */
const CORNER = { across: 0.4, down: 0.46 };
const HEIGHT = 1.4;

/**
 * Each card's top left corner and width, within a room.
 * @param {number} count
 * @param {{width: number, height: number}} room
 * @param {number} widest
 */
export function fan(count, room, widest) {
  const options = Array.from({ length: count }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(count / columns);
    const across = room.width / (1 + (columns - 1) * CORNER.across);
    const down = room.height / (HEIGHT + (rows - 1) * CORNER.down);
    return { columns, rows, width: Math.min(across, down, widest) };
  });
  if (!count) return [];
  const { columns, rows, width } = options.reduce((best, next) =>
    next.width >= best.width ? next : best,
  );
  const x = spread(columns, room.width - width, width * 0.55);
  const y = spread(rows, room.height - width * HEIGHT, width * 0.7);
  return options.map((_, at) => ({ x: x(at % columns), y: y(Math.floor(at / columns)), width }));
}

/** Even steps, centred in the slack. @param {number} count @param {number} slack @param {number} longest */
function spread(count, slack, longest) {
  const step = Math.min(longest, slack / Math.max(count - 1, 1));
  return (/** @type {number} */ index) => slack / 2 + (index - (count - 1) / 2) * step;
}
