// The family's laws can fail: each of these is broken by release 712b5d0, which had no sessions.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as released from "./712b5d0.js";
import { search } from "./laws.js";

for (const [law, complaint] of [
  ["each game is its player's", /didn't play so much|never opened|two players were dealt/],
  ["an ending counts the game's first tries", /asked/],
  ["a parent's report counts each first try once", /asked|answers too many/],
  ["a game under way stays on the table until another is asked for", /was dealt away/],
]) {
  test(`712b5d0 breaks the law that ${law}`, async (context) => {
    const { steps, error } = await search(released, [law], { seed: 1, numRuns: 2000 });
    context.diagnostic(`${steps}: ${error?.message.replaceAll(/\s+/g, " ")}`);
    assert.match(error?.message ?? "it kept the law", complaint);
  });
}
