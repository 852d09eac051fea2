// How a scene is shown, given the one before it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { beatOf } from "../../web/src/game/pace.js";
import { planOf } from "../../web/src/table/plan.js";

const deal = { inForce: { down: 3, limit: 1000 } };
const side = { count: 26 };
const ROUND = { round: 1, battles: 1, tie: false, winner: "you", you: side, computer: side };
const TIE = { ...ROUND, tie: true, winner: null };
const WAR = { ...ROUND, battles: 2 };

function sceneOf(fields, motion = "hand") {
  const frame = { ...fields };
  return { deal, frame, latest: frame, motion };
}

const plan = (scene, before, more) =>
  planOf(scene, { before, sinceBefore: 2000, speed: "normal", isStill: false, ...more });

test("a flip by hand sweeps up the last cards at full pace, with one swish", () => {
  const before = sceneOf(ROUND);
  const { lastFrame, tempo, swishes, isAnnounced } = plan(sceneOf(ROUND), before);
  assert.deepEqual([lastFrame, tempo, swishes, isAnnounced], [before.frame, 1, [0], true]);
});

test("a war's cards are heard one by one, and a drumming finger doesn't hurry them", () => {
  const { swishes, turned } = plan(sceneOf(WAR), sceneOf(TIE), { sinceBefore: 50 });
  assert.deepEqual(swishes, [300, 630, 960, 1290]);
  assert.ok(turned > 1290);
});

for (const [what, before, more] of [
  ["under a drumming finger", sceneOf(ROUND), { sinceBefore: 100 }],
  ["with reduced motion", sceneOf(ROUND), { isStill: true }],
  ["after a look back", { ...sceneOf(ROUND), latest: {} }, {}],
]) {
  test(`${what}, a flip is heard but nothing moves`, () => {
    const { tempo, turned, swishes, isFlip } = plan(sceneOf(ROUND), before, more);
    assert.deepEqual([tempo, turned, swishes, isFlip], [0, 0, [0], true]);
  });
}

test("a war whose start was never shown doesn't join the cards that are lying there", () => {
  assert.equal(plan(sceneOf(WAR), sceneOf(ROUND)).lastFrame, undefined);
});

test("a jump, or the same frame again, is still and silent", () => {
  const shown = sceneOf(ROUND);
  for (const scene of [sceneOf(ROUND, "jump"), shown]) {
    const { tempo, swishes, isFlip } = plan(scene, shown);
    assert.deepEqual([tempo, swishes, isFlip], [0, [], false]);
  }
});

test("Auto-play's animation ends before its next beat, and only its wars are read out", () => {
  for (const speed of ["slow", "normal", "fast"]) {
    for (const frame of [ROUND, TIE, WAR]) {
      const { script, tempo, isAnnounced } = plan(sceneOf(frame, "auto"), sceneOf(TIE), { speed });
      assert.ok(tempo > 0 && script.length * tempo < beatOf(frame, deal, speed));
      assert.equal(isAnnounced, frame !== ROUND);
    }
  }
});
