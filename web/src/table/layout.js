// Where the cards in play lie. Pure geometry: a field's size goes in, and places come out.

/** @import { Side } from "../python/bridge.js" */
/**
 * @typedef {{x: number, y: number, width: number, angle: number}} Place A card's centre and size.
 */
/** @typedef {{left: number, top: number, width: number, height: number}} Area */

export const CARD_SHAPE = 7 / 5;
const WIDEST_CARD = 230;
/** Of a card's width: enough to read its corner. */
const CORNER = 0.3;

/**
 * The places of one side's cards, the deciding card last.
 * @param {Area} field @param {boolean} isWide Whether the players sit left and right.
 * @param {Side} side @param {number} count @param {boolean} isWar
 * @returns {Place[]}
 */
export function placesFor(field, isWide, side, count, isWar) {
  if (count === 0) return [];
  if (!isWar) return [facingPlace(field, isWide, side)];
  const lane = laneOf(field, isWide, side);
  const width = Math.min(
    (lane.height * 0.92) / CARD_SHAPE,
    lane.width * (isWide ? 0.4 : 0.38),
    WIDEST_CARD,
  );
  const gap = width * 0.12;
  const fan = fanFor(count - 1, lane.width - width - 2 * gap, lane.height * 0.92, width * 0.82);
  // Across a wide table the deciding cards meet in the middle; otherwise they line up on the right.
  const isMirrored = isWide && side === "computer";
  const spare = lane.width - fan.span - gap - width;
  const left = lane.left + (isWide ? (isMirrored ? gap : spare - gap) : spare / 2);
  const y = lane.top + lane.height / 2;
  const fanLeft = isMirrored ? left + width + gap : left;
  const x = (isMirrored ? left : left + fan.span + gap) + width / 2;
  const buried = fan.places.map((place) => ({ ...place, x: fanLeft + place.x, y: y + place.y }));
  return [...buried, { x, y, width, angle: 0 }];
}

/** @param {Area} field @param {boolean} isWide @param {Side} side @returns {Place} */
function facingPlace(field, isWide, side) {
  const width = Math.min(field.width * 0.43, (field.height * 0.88) / CARD_SHAPE, WIDEST_CARD);
  const towardsSeat = side === "you" ? 1 : -1;
  const slack = isWide ? 0 : Math.min((field.height - width * CARD_SHAPE) * 0.25, width * 0.16);
  return {
    x: field.left + field.width / 2 - towardsSeat * width * 0.56,
    y: field.top + field.height / 2 + towardsSeat * slack,
    width,
    angle: -towardsSeat * 1.5,
  };
}

/** @param {Area} field @param {boolean} isWide @param {Side} side @returns {Area} */
function laneOf(field, isWide, side) {
  if (isWide) {
    const width = field.width / 2;
    return { ...field, width, left: field.left + (side === "you" ? 0 : width) };
  }
  const height = field.height / 2;
  return { ...field, height, top: field.top + (side === "you" ? height : 0) };
}

/**
 * The buried cards, in as many rows as lets them be largest with every corner showing.
 * @param {number} count @param {number} room @param {number} height @param {number} widest
 */
function fanFor(count, room, height, widest) {
  const options = [1, 2, 3, 4].slice(0, Math.ceil(count / 4)).map((rows) => {
    const perRow = Math.ceil(count / rows);
    const byHeight = height / (CARD_SHAPE * (1 + (rows - 1) * 0.45));
    return { perRow, width: Math.min(widest, byHeight, room / (1 + (perRow - 1) * CORNER)) };
  });
  // A further row has to be worth its clutter.
  const { perRow, width } = options.reduce((best, next) =>
    next.width > best.width * 1.15 ? next : best,
  );
  const step = Math.min(width * 0.55, (room - width) / Math.max(perRow - 1, 1));
  const lastRow = Math.ceil(count / perRow) - 1;
  const places = Array.from({ length: count }, (_, index) => {
    const lean = perRow > 1 ? (index % perRow) / (perRow - 1) - 0.5 : 0;
    return {
      x: width / 2 + (index % perRow) * step,
      y:
        (Math.floor(index / perRow) - lastRow / 2) * width * CARD_SHAPE * 0.45 +
        lean ** 2 * width * 0.15,
      width,
      angle: lean * 7,
    };
  });
  return { places, span: width + (perRow - 1) * step };
}
