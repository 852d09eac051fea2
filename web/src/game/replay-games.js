import { newResult } from "../storage/results.js";

// Few enough that a Flip never waits long behind them.
const BATCH = 25;

/**
 * Have the engine play games from a backup or an account, to learn how they ended.
 * @param {import("../python/python.js").Python} engine @param {string} player
 * @param {(import("../python/bridge.js").DealName & {finishedAt: number})[]} games
 * @param {(count: number) => void} [onPlayed]
 */
export async function replayGames(engine, player, games, onPlayed) {
  const results = [];
  for (let start = 0; start < games.length; start += BATCH) {
    const batch = games.slice(start, start + BATCH);
    const played = await engine.call("results", { deals: batch });
    for (const [index, { deal, ending }] of played.entries()) {
      results.push(newResult(player, deal, ending, batch[index].finishedAt));
    }
    onPlayed?.(batch.length);
  }
  return results;
}
