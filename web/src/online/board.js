// The shared leaderboard, with the last one seen kept for when the server is out of reach.

import { signal } from "@preact/signals-core";
import { readLocal, writeLocal } from "../storage/local.js";
import { request } from "./api.js";

/** Each is `{players, more, seenAt}`, or empty if it has never been seen. */
export const boards = {
  all: signal(readLocal("board:all")),
  week: signal(readLocal("board:week")),
};

/** @param {keyof typeof boards} period @param {number} pages @param {AbortSignal} wanted */
export async function fetchBoard(period, pages, wanted) {
  let board = { players: /** @type {unknown[]} */ ([]), more: true, seenAt: Date.now() };
  for (let page = 1; page <= pages && board.more; page++) {
    const { players, more } = await request("GET", `leaderboard?period=${period}&page=${page}`);
    board = { ...board, players: [...board.players, ...players], more };
    if (page === 1) writeLocal(`board:${period}`, board);
  }
  if (!wanted.aborted) boards[period].value = board;
}
