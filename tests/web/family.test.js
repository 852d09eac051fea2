// A family does everything in any order, while Python is slow and storage fails. It runs the page's
// real script and the real bridge. For a longer search: `SEED=2 RUNS=2000 node --test` this file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAWS, search } from "./family/laws.js";
import * as today from "./family/today.js";

test("each game and answer is its player's and counts once, and a locked table is locked", async () => {
  const options = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 100) };
  const { failed, steps, error } = await search(today, Object.keys(LAWS), options);
  assert.ok(!failed, `After ${steps}\n${error?.stack}`);
});
