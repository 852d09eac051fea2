// The family's laws can fail: each of these is broken by release 712b5d0, which had no sessions.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as released from "./712b5d0.js";
import { search } from "./laws.js";

// Each search has only some kinds of step, so that it finds that release's best-known fault first.
const SLOW_START = ["link", "flip", "skip", "seat", "python"];
const INTERRUPTED = ["seat", "play", "playOn", "reload", "fillLocalStorage", "changeDevice"];
const FIRST_GAME = ["seat", "flip", "python"];

for (const [law, only, complaint] of [
  ["each game is its player's", SLOW_START, /didn't play so much|never opened|two players/],
  ["an ending counts the game's first tries", INTERRUPTED, /asked/],
  ["a parent's report counts each first try once", INTERRUPTED, /asked|answers too many/],
  ["a game under way stays on the table until another is asked for", FIRST_GAME, /dealt away/],
]) {
  test(`712b5d0 breaks the law that ${law}`, async (context) => {
    const { steps, error } = await search(released, [law], { seed: 1, numRuns: 200, only });
    context.diagnostic(`${steps}: ${error?.message.replaceAll(/\s+/g, " ")}`);
    assert.match(error?.message ?? "it kept the law", complaint);
  });
}
