// The order of moves. Python and storage are stand-ins that a test can hold up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sessionWith } from "./session.js";

const LAST = 40;
const never = () => new Promise(() => {});
const dealOf = (seed, rules = {}) => {
  const { seat: _, ...houseRules } = rules;
  return { seed, rules, houseRules, link: `seed=${seed}` };
};
const frameAt = (position) => ({ position, round: position, ending: position === LAST || null });

async function gameWith(answers = {}) {
  let dealt = 0;
  const { session, stored, finished } = sessionWith({
    address: ({ text }) => ({ deal: dealOf(text.slice("#seed=".length)), ignored: [] }),
    deal: ({ seed = `fresh-${++dealt}`, rules }) => dealOf(seed, rules),
    frames: ({ start, count }) =>
      Array.from({ length: Math.min(count, LAST + 1 - start) }, (_, at) => frameAt(start + at)),
    seek: ({ goal }) => (goal === "end" ? LAST : goal),
    ...answers,
  });
  await session.play(() => dealOf("tea"));
  return { game: { ...session, ...session.grownUp }, stored, finished };
}

/** The position shown, and the latest one. */
const positionsOf = ({ scene }) => [scene.value.frame.position, scene.value.latest.position];

test("drumming past the end loses no tap and finishes once", async () => {
  const { game, finished } = await gameWith();
  const shown = [];
  game.scene.subscribe(({ frame }) => shown.push(frame.position));
  for (let tap = 0; tap < LAST + 2; tap++) game.flip();
  await game.settled();
  assert.deepEqual(shown, [...Array(LAST + 1).keys(), LAST, LAST]);
  assert.deepEqual(finished, [LAST]);
  assert.equal(game.save.value.award.points, 30);
});

test("a step back that waits for Python doesn't hold up Flip", async () => {
  const { game } = await gameWith({ seek: never });
  await game.flip();
  game.lookAt(0);
  await new Promise(setImmediate);
  await game.flip();
  assert.deepEqual(positionsOf(game), [2, 2]);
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
  assert.deepEqual(positionsOf(game), [2, 2]);
});

test("quick steps back add up, and save nothing", async () => {
  const { game, stored } = await gameWith();
  for (let tap = 0; tap < 5; tap++) game.flip();
  await Promise.all([game.lookBy(-1), game.lookBy(-1), game.lookBy(-1)]);
  assert.deepEqual(positionsOf(game), [2, 5]);
  assert.equal(stored.get("seed=tea").position, 5);
});

test("New game keeps the rules in use, but takes the first seat", async () => {
  const { game } = await gameWith();
  const challenge = { role: "received", friend: "Ada" };
  await game.play(() => ({ ...dealOf("friend", { limit: 50, seat: "second" }), challenge }));
  assert.equal(game.scene.value.deal.challenge.friend, "Ada");
  await game.newGame();
  assert.deepEqual(
    [game.scene.value.deal.rules, game.scene.value.deal.challenge],
    [{ limit: 50 }, undefined],
  );
});

test("the way back outlives a second New game", async () => {
  const { game } = await gameWith();
  await game.flip();
  game.newGame();
  await game.newGame();
  assert.equal(game.left.value.seed, "tea");
});

test("Auto-play doesn't pass to the game that is gone back to", async () => {
  const { game } = await gameWith();
  await game.flip();
  await game.newGame();
  game.isAutoPlaying.value = true;
  await game.resume(game.left.value);
  assert.deepEqual([game.scene.value.deal.seed, game.isAutoPlaying.value], ["tea", false]);
});

for (const [what, { flips = 0, isRead = true }, isReleased] of [
  ["that nobody has started can go to the next player", {}, true],
  ["that Python has yet to read can go too", { isRead: false }, true],
  ["stays with whoever started it", { flips: 1 }, false],
  ["stays with whoever tapped while it was loading", { flips: 1, isRead: false }, false],
]) {
  test(`a link ${what}`, async () => {
    const { game, stored } = await gameWith();
    game.openLink(isRead ? Promise.resolve({ deal: dealOf("sent"), ignored: [] }) : never());
    if (flips) game.flip();
    if (isRead) await game.settled();
    assert.equal(Boolean(game.releaseLink()), isReleased);
    assert.equal(stored.has("seed=sent"), isRead && !isReleased);
  });
}
