// The live odds' loop, over a stand-in for Python that plays one game a call.

import assert from "node:assert/strict";
import { test } from "node:test";
import { followOdds } from "../../web/src/panels/live-odds.js";

test("the first figures and the last are shown, and not every one between", async (context) => {
  let games = 0;
  context.mock.method(performance, "now", () => games * 100);
  const python = { call: async () => ({ games: ++games, final: games === 8 }) };
  const shown = [];
  await followOdds(python, {}, new AbortController().signal, (odds) => shown.push(odds.games));
  assert.deepEqual(shown, [1, 4, 7, 8]);
});

test("once it is stopped, nothing more is asked or shown", async () => {
  const simulation = new AbortController();
  let games = 0;
  async function call() {
    simulation.abort();
    return { games: ++games, final: false };
  }
  await followOdds({ call }, {}, simulation.signal, () => assert.fail("shown"));
  assert.equal(games, 1);
});
