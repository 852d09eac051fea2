// A player's running totals, kept beside their history so that no screen has to add it up.

export const NO_TOTALS = {
  games: 0,
  wins: 0,
  points: 0,
  streak: 0,
  bestStreak: 0,
  wars: 0,
  biggestWar: 0,
  longestGame: 0,
  quickestWin: 0,
  comeback: 0,
};
/** @typedef {typeof NO_TOTALS} Totals */

/**
 * @param {Totals} totals @param {import("../python/bridge.js").Ending} ending
 * @param {boolean} isFirstPlay A deal always ends the same way, so only its first play can score.
 * @returns {Totals}
 */
export function withGame(totals, ending, isFirstPlay) {
  const won = ending.winner === "you";
  const streak = won ? totals.streak + 1 : 0;
  return {
    games: totals.games + 1,
    wins: totals.wins + Number(won),
    points: totals.points + (isFirstPlay ? ending.points : 0),
    streak,
    bestStreak: Math.max(totals.bestStreak, streak),
    wars: totals.wars + ending.wars,
    biggestWar: Math.max(totals.biggestWar, ending.biggestWar),
    longestGame: Math.max(totals.longestGame, ending.rounds),
    quickestWin: won ? Math.min(totals.quickestWin || Infinity, ending.rounds) : totals.quickestWin,
    comeback: won ? Math.max(totals.comeback, ending.comeback) : totals.comeback,
  };
}

/** @param {import("./results.js").Result[]} history Oldest first. */
export function totalsOf(history) {
  const played = new Set();
  let totals = NO_TOTALS;
  for (const { link, ending } of history) {
    totals = withGame(totals, ending, !played.has(link));
    played.add(link);
  }
  return totals;
}
