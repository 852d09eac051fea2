// The page's own Auto-play and session, over the engine's games, on a clock that the test moves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { followAutoPlay } from "../../web/src/game/auto-play.js";
import { PACES } from "../../web/src/game/pace.js";
import { sessionWith, signal } from "./session.js";

globalThis.navigator ??= {};

const SEEDS = Array.from({ length: 13 }, (_, at) => String(at + 1));
const PLAY = `
import json, sys
from war.bridge.deals import deal
from war.bridge.rules import rulebook
from war.bridge.table import frames
games = {seed: [deal({}, seed), frames(seed, {}, 0, 9999)] for seed in sys.argv[1:]}
print(json.dumps([games, rulebook()["presets"]["classic"]]))`;
const [GAMES, TYPICAL] = JSON.parse(
  execFileSync(process.env.PYTHON, ["-c", PLAY, ...SEEDS], { maxBuffer: 2 ** 28 }),
);

const settle = () => new Promise(setImmediate);
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** `changes` gets the time and the frame of each change of the table. */
async function autoPlayOf(seed, { speed, stopAtWars }) {
  const [deal, frames] = GAMES[seed];
  const { session } = sessionWith({
    frames: ({ start, count }) => frames.slice(start, start + count),
  });
  await session.play(() => deal);
  const changes = [];
  session.scene.subscribe(({ frame }) => frame.position && changes.push({ at: Date.now(), frame }));
  const isVisible = signal(true);
  const settings = { speed: signal(speed), stopAtWars: signal(stopAtWars) };
  const app = { settings, isVisible, panels: { isOpen: signal(false) } };
  followAutoPlay(app, session.grownUp, session.signal);
  return { autoPlay: session.grownUp.isAutoPlaying, changes, isVisible };
}

/** A clock that jumps to each timer. Those of the game's own patience don't move it. */
function useClock(context) {
  const timers = new Map();
  let now = 0;
  context.mock.method(Date, "now", () => now);
  context.mock.method(globalThis, "clearTimeout", (timer) => timers.delete(timer));
  context.mock.method(globalThis, "setTimeout", (run, wait) => timers.set(run, now + wait) && run);
  return async function runWhile(isWanted) {
    await settle();
    while (timers.size && isWanted()) {
      const [run, due] = [...timers].reduce((one, other) => (other[1] < one[1] ? other : one));
      timers.delete(run);
      now = due;
      run();
      await settle();
    }
  };
}

async function playedAt(speed, context) {
  const runWhile = useClock(context);
  const games = [];
  for (const seed of SEEDS) {
    const { autoPlay, changes } = await autoPlayOf(seed, { speed });
    autoPlay.value = true;
    await runWhile(() => autoPlay.value);
    const { frame: last, at: ended } = changes.at(-1);
    assert.ok(last.ending);
    const gaps = changes.slice(1).map(({ at }, index) => at - changes[index].at);
    games.push({ seed, changes, last, gaps, seconds: (ended - changes[0].at) / 1000 });
  }
  context.mock.reset();
  return games;
}

test("a typical game takes two to three minutes", async (context) => {
  const games = await playedAt("normal", context);
  const seconds = TYPICAL.rounds * median(games.map((game) => game.seconds / game.last.round));
  assert.ok(seconds > 120 && seconds < 180, `${seconds} seconds`);
  assert.ok(games.every(({ gaps }) => Math.min(...gaps) > 1000 / 3));
});

test("Fast takes about half as long, shows every war, and never flashes", async (context) => {
  for (const { seed, changes, last, gaps, seconds } of await playedAt("fast", context)) {
    const ties = (frames) => frames.filter(({ tie }) => tie).map(({ position }) => position);
    assert.deepEqual(ties(changes.map(({ frame }) => frame)), ties(GAMES[seed][1]));
    assert.ok(Math.min(...gaps) > 1000 / 3);
    if (last.round > 200) assert.ok(seconds < (last.round * PACES.normal.quiet) / 1000 / 1.8);
  }
});

test("Slow leaves a second to read each flip, and it can stop at each war", async (context) => {
  const runWhile = useClock(context);
  const { autoPlay, changes } = await autoPlayOf("12", { speed: "slow", stopAtWars: true });
  autoPlay.value = true;
  await runWhile(() => true);
  const firstWar = GAMES[12][1].find(({ tie }) => tie);
  assert.deepEqual([changes.at(-1).frame, autoPlay.value], [firstWar, false]);
  assert.ok(changes.length > 2);
  assert.ok(changes.slice(1).every(({ at }, index) => at - changes[index].at >= 1000));
});

test("it rests while the tab is hidden, lets the screen sleep, and doesn't catch up", async (context) => {
  const runWhile = useClock(context);
  const { autoPlay, changes, isVisible } = await autoPlayOf("12", { speed: "normal" });
  let locks = 0;
  navigator.wakeLock = { request: async () => ++locks && { release: () => locks-- } };
  autoPlay.value = true;
  await runWhile(() => changes.length < 3);
  assert.equal(locks, 1);
  isVisible.value = false;
  await runWhile(() => true);
  assert.deepEqual([changes.length, locks, autoPlay.value], [3, 0, true]);
  isVisible.value = true;
  await settle();
  assert.deepEqual([changes.length, locks], [4, 1]);
  autoPlay.value = false;
  await runWhile(() => true);
  assert.deepEqual([changes.length, locks], [4, 0]);
});
