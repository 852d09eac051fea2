// The order of moves. Python and storage are stand-ins that a test can hold up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../web/src/game/game.js";

const LAST = 40;
const never = () => new Promise(() => {});
const dealOf = (seed, rules = {}) => ({ seed, rules, link: `seed=${seed}` });
const frameAt = (position) => ({ position, round: position, ending: position === LAST || null });

async function gameWith(answers = {}) {
  const stored = new Map();
  const keep = async (save) => void stored.set(save.link, save);
  let dealt = 0;
  const calls = {
    address: ({ text }) => ({ deal: dealOf(text.slice("#seed=".length)), ignored: [] }),
    deal: ({ seed = `fresh-${++dealt}`, rules }) => dealOf(seed, rules),
    frames: ({ start, count }) =>
      Array.from({ length: Math.min(count, LAST + 1 - start) }, (_, at) => frameAt(start + at)),
    seek: ({ goal }) => (goal === "end" ? LAST : goal),
    ...answers,
  };
  const finished = [];
  const game = new Game({
    python: { call: async (name, values) => calls[name](values) },
    ledger: { ask: async (_, { save }) => finished.push(save.position) && { points: 30 } },
    players: { current: { id: "anna" }, recorded: async () => {} },
    saves: {
      listSaves: async () => ({ saves: [...stored.values()].reverse() }),
      isUnderWay: (save) => save.position > 0 && !save.finished,
      openSave: keep,
      writeSave: keep,
    },
    usualRules: () => ({}),
  });
  game.failed.listen(assert.ifError);
  await game.openAddress("#seed=tea");
  return { game, stored, finished };
}

test("drumming past the end loses no tap and finishes once", async () => {
  const { game, finished } = await gameWith();
  const shown = [];
  game.shown.listen(({ frame }) => shown.push(frame.position));
  for (let tap = 0; tap < LAST + 2; tap++) game.flip();
  await game.settled();
  assert.deepEqual(shown, [...Array.from({ length: LAST }, (_, at) => at + 1), LAST, LAST]);
  assert.deepEqual(finished, [LAST]);
  assert.equal(game.scene.award.points, 30);
});

test("a step back that waits for Python doesn't hold up Flip", async () => {
  const { game } = await gameWith({ seek: never });
  await game.flip();
  game.lookAt(0);
  await new Promise(setImmediate);
  await game.flip();
  assert.deepEqual([game.scene.mode, game.scene.frame.position], ["live", 2]);
});

test("a look that is answered after a later flip is dropped", async () => {
  let answer;
  const seek = () =>
    new Promise((resolve) => {
      answer = resolve;
    });
  const { game } = await gameWith({ seek });
  await game.flip();
  const looking = game.lookAt(0);
  await new Promise(setImmediate);
  await game.flip();
  answer(0);
  await looking;
  assert.equal(game.scene.mode, "live");
});

test("quick steps back add up, and save nothing", async () => {
  const { game, stored } = await gameWith();
  for (let tap = 0; tap < 5; tap++) game.flip();
  await Promise.all([game.lookBy(-1), game.lookBy(-1), game.lookBy(-1)]);
  assert.deepEqual([game.scene.mode, game.scene.frame.round], ["past", 2]);
  assert.equal(stored.get("seed=tea").position, 5);
});

test("New game keeps the rules in use, but takes the first seat", async () => {
  const { game } = await gameWith();
  await game.open(dealOf("friend", { limit: 50, seat: "second" }), { opponent: "Ada" });
  assert.equal(game.scene.opponent, "Ada");
  await game.newGame();
  assert.deepEqual([game.scene.deal.rules, game.scene.opponent], [{ limit: 50 }, null]);
});

test("the way back outlives a second New game, and goes once the new game is under way", async () => {
  const { game } = await gameWith();
  await game.flip();
  game.newGame();
  await game.newGame();
  assert.equal(game.scene.left.seed, "tea");
  for (let tap = 0; tap < 6; tap++) await game.flip();
  assert.equal(game.scene.left, null);
});
