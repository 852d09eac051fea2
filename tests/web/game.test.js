// The order of moves. Python and storage are stand-ins that a test can hold up.

import assert from "node:assert/strict";
import { test } from "node:test";
import { lookingBack } from "../../web/src/game/looking-back.js";
import { createSession } from "../../web/src/game/session.js";

const LAST = 40;
const never = () => new Promise(() => {});
const dealOf = (seed, rules = {}) => {
  const { seat: _, ...houseRules } = rules;
  return { seed, rules, houseRules, link: `seed=${seed}` };
};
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
  const decisions = {
    finish: ({ save }) => finished.push(save.position) && { points: 30 },
    remove_save: ({ link }) => stored.delete(link),
  };
  const player = { value: { id: "anna" } };
  const session = createSession({
    python: { call: async (name, values) => calls[name](values) },
    ask: async (name, values) => decisions[name](values),
    player,
    saves: {
      list: async (id) => ({
        playable: [...stored.values()].reverse().filter((save) => save.player === id),
      }),
      open: keep,
      write: keep,
      challengeOf: ({ challenge }) => challenge ?? null,
    },
  });
  const game = { ...session, ...lookingBack(session) };
  game.failure.subscribe(assert.ifError);
  await game.open(() => ({ deal: dealOf("tea") }));
  return { game, player, stored, finished };
}

test("drumming past the end loses no tap and finishes once", async () => {
  const { game, finished } = await gameWith();
  const shown = [];
  game.scene.subscribe(({ frame }) => shown.push(frame.position));
  for (let tap = 0; tap < LAST + 2; tap++) game.flip();
  await game.settled();
  assert.deepEqual(shown, [...Array(LAST + 1).keys(), LAST, LAST]);
  assert.deepEqual(finished, [LAST]);
  assert.equal(game.scene.value.save.award.points, 30);
});

test("a step back that waits for Python doesn't hold up Flip", async () => {
  const { game } = await gameWith({ seek: never });
  await game.flip();
  game.lookAt(0);
  await new Promise(setImmediate);
  await game.flip();
  assert.deepEqual([game.scene.value.mode, game.scene.value.frame.position], ["live", 2]);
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
  assert.equal(game.scene.value.mode, "live");
});

test("quick steps back add up, and save nothing", async () => {
  const { game, stored } = await gameWith();
  for (let tap = 0; tap < 5; tap++) game.flip();
  await Promise.all([game.lookBy(-1), game.lookBy(-1), game.lookBy(-1)]);
  assert.deepEqual([game.scene.value.mode, game.scene.value.frame.round], ["past", 2]);
  assert.equal(stored.get("seed=tea").position, 5);
});

test("New game keeps the rules in use, but takes the first seat", async () => {
  const { game } = await gameWith();
  const challenge = { role: "received", friend: "Ada" };
  await game.open(() => ({ deal: dealOf("friend", { limit: 50, seat: "second" }), challenge }));
  assert.equal(game.scene.value.challenge.friend, "Ada");
  await game.newGame();
  assert.deepEqual(
    [game.scene.value.deal.rules, game.scene.value.challenge],
    [{ limit: 50 }, null],
  );
});

test("the way back outlives a second New game", async () => {
  const { game } = await gameWith();
  await game.flip();
  game.newGame();
  await game.newGame();
  assert.equal(game.scene.value.left.seed, "tea");
});

test("Auto-play doesn't pass to the game that is gone back to", async () => {
  const { game } = await gameWith();
  await game.flip();
  await game.newGame();
  game.toggleAutoPlay();
  await game.resume(game.scene.value.left);
  assert.deepEqual([game.scene.value.deal.seed, game.isAutoPlaying.value], ["tea", false]);
});

for (const [what, { flips = 0, little, next = {} }, isPassedOn] of [
  ["that nobody has started passes to the next player", {}, true],
  ["stays with whoever started it", { flips: 1 }, false],
  ["doesn't pass to a child", { next: { little: true } }, false],
  ["from a teacher doesn't pass to the parent", { little: "yes" }, false],
]) {
  test(`a link ${what}`, async () => {
    const { game, player, stored } = await gameWith();
    const wishFrom = (reading) => ({ deal: reading.deal, reading });
    await game.open(() => wishFrom({ deal: dealOf("sent"), little }));
    if (flips) await game.flip();
    player.value = { id: "ben", ...next };
    let wasLeftBehind = true;
    await game.followPlayer((reading) => {
      wasLeftBehind = stored.has("seed=sent");
      return wishFrom(reading);
    });
    const { owner, deal } = game.scene.value;
    assert.deepEqual(
      [owner, deal.seed === "sent", wasLeftBehind],
      ["ben", isPassedOn, !isPassedOn],
    );
  });
}
