// The shared leaderboard, with the last one seen kept for when the server is out of reach.

import { readLocal, writeLocal } from "../storage/local.js";
import { request } from "./api.js";

/** @typedef {"all" | "week"} Period */

/**
 * It is `{players, more, seenAt}`, or empty if it has never been seen.
 * @param {Period} period
 */
export const lastSeenBoard = (period) => readLocal(`board:${period}`);

/**
 * @param {Period} period
 * @param {number} pages
 */
export async function fetchBoard(period, pages) {
  let board = { players: /** @type {unknown[]} */ ([]), more: true, seenAt: Date.now() };
  for (let page = 1; page <= pages && board.more; page++) {
    const { players, more } = await request("GET", `leaderboard?period=${period}&page=${page}`);
    board = { ...board, players: [...board.players, ...players], more };
    if (page === 1) writeLocal(`board:${period}`, board);
  }
  return board;
}
