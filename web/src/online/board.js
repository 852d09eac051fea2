// The shared leaderboard, with the last first page kept for when the server is out of reach.

import { STORAGE_NAME } from "../page/release.js";
import { request } from "./api.js";

/** @typedef {"all" | "week"} Period */
/**
 * @typedef {{players: {rank: number, name: string, points: number}[], more: boolean, seenAt:
 *   number}} Board
 */

const VERSION = 1;

/** @param {Period} period */
const keyOf = (period) => `${STORAGE_NAME}:board:${period}`;

/** @param {Period} period @param {number} page @returns {Promise<Board>} */
export async function fetchBoard(period, page) {
  const { players, more } = await request("GET", `leaderboard?period=${period}&page=${page}`);
  const board = { version: VERSION, players, more, seenAt: Date.now() };
  try {
    if (page === 1) localStorage.setItem(keyOf(period), JSON.stringify(board));
  } catch {
    // Only a copy is lost.
  }
  return board;
}

/** @param {Period} period @returns {Board | undefined} */
export function lastSeenBoard(period) {
  try {
    const board = JSON.parse(localStorage.getItem(keyOf(period)) ?? "");
    return board.version === VERSION && Array.isArray(board.players) ? board : undefined;
  } catch {
    return undefined;
  }
}
