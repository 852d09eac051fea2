// What is done about the browser's history.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shouldOpen, stepsFor } from "../../web/src/game/history-steps.js";

const entryOf = (player, id) => ({ player, save: { id, player, link: `seed=${id}` } });
const TEA = entryOf("anna", "tea");
const JAM = entryOf("anna", "jam");
const BENS = entryOf("ben", "egg");
const PAGE = { playerId: "anna", isLocked: false, save: TEA.save, isPanelOpen: false };
const PANEL = { isPanelOpen: true };
const LOCKED = { isLocked: true };

for (const [what, entry, page, steps] of [
  ["the game on the table keeps its entry", TEA, {}, ["replace game"]],
  ["another game gets a new one", JAM, {}, ["push game"]],
  ["a link's entry becomes its game's", { player: "anna" }, {}, ["replace game"]],
  ["another player's entry is written over", BENS, {}, ["replace game"]],
  ["at a child's table it stays, so that Back can't get past", BENS, LOCKED, ["push game"]],
  ["a panel gets an entry", TEA, PANEL, ["replace game", "push panel"]],
  ["and only one", { ...TEA, panel: true }, PANEL, []],
  ["closing the panel leaves its entry", { ...TEA, panel: true }, {}, ["back"]],
  [
    "a game dealt behind a panel goes behind its entry",
    { ...JAM, panel: true },
    PANEL,
    ["replace game", "push panel"],
  ],
  ["nothing is written before a game has opened", BENS, { save: undefined }, []],
  [
    "two saves with one id are two games",
    { ...TEA, save: { ...TEA.save, link: "x" } },
    {},
    ["push game"],
  ],
]) {
  test(what, () => assert.deepEqual(stepsFor(entry, { ...PAGE, ...page }), steps));
}

for (const [what, entry, page, isOpened] of [
  ["a pasted link opens", {}, {}, true],
  ["it opens at a child's table too", {}, LOCKED, true],
  ["Back opens the player's earlier game", JAM, {}, true],
  ["it doesn't open the game on the table again", TEA, {}, false],
  ["from a panel, it only closes the panel", JAM, PANEL, false],
  ["it opens nobody else's game", BENS, {}, false],
  ["it opens nothing at a child's table", JAM, LOCKED, false],
  ["not even a link that was still loading", { player: "ben" }, LOCKED, false],
]) {
  test(what, () => assert.equal(shouldOpen(entry, { ...PAGE, ...page }), isOpened));
}
