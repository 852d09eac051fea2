// The shared leaderboard, with the last one seen kept for when the server is out of reach.

import { readLocal, writeLocal } from "../storage/local.js";
import { request } from "./api.js";

/** @typedef {"all" | "week"} Period */
/** @typedef {{rank: number, name: string, points: number}} Line */
/** @typedef {{players: Line[], more: boolean, seenAt: number}} Board */

/** @param {Period} period @param {number} pages @returns {Promise<Board>} */
export async function fetchBoard(period, pages) {
  const earlier = pages > 1 ? (await fetchBoard(period, pages - 1)).players : [];
  const { players, more } = await request("GET", `leaderboard?period=${period}&page=${pages}`);
  const board = { players: [...earlier, ...players], more, seenAt: Date.now() };
  if (pages === 1) writeLocal(`board:${period}`, board);
  return board;
}

/** @param {Period} period @returns {Board | undefined} */
export function lastSeenBoard(period) {
  const { version, players, more, seenAt } = readLocal(`board:${period}`);
  return version === 1 && Array.isArray(players) ? { players, more, seenAt } : undefined;
}
