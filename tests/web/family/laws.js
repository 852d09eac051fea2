// What must be true after every step, and the search for steps after which it isn't.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { startBridge } from "./bridge.js";
import { CHILDREN, Family } from "./family.js";
import { pageScript } from "./page-script.js";
import { LINKS, stepsFor } from "./steps.js";

const fc = createRequire(new URL("../../../web/", import.meta.url))("fast-check");

/** They tell why the game can't go on, which a child's table must say too. */
const NOTICES_FOR_ANYONE = [undefined, "engine", "error", "panels"];

const countOf = (tries) => ({ right: tries.filter(Boolean).length, asked: tries.length });

/** Each law is given the family, what the table shows, and what the database holds. */
export const LAWS = {
  "the seat is whose the family made it"(family, seen) {
    assert.equal(seen.player, family.seated);
  },

  "a locked table offers nothing else"(family, seen) {
    assert.equal(seen.isLocked, family.isChildSeated);
    if (!seen.isLocked) return;
    assert.deepEqual([seen.hasGrownUpsMoves, seen.isPanelOpen], [false, false]);
    assert.ok(NOTICES_FOR_ANYONE.includes(seen.notice), seen.notice);
  },

  "each game is its player's"(family, _, { saves, results }) {
    const owners = new Map();
    for (const { record } of [...saves, ...results]) {
      const { player, link, position = Infinity } = record;
      const memory = family.memories[player];
      assert.ok(memory && !family.deleted.has(player), `${player} isn't on this device`);
      if (LINKS.includes(link)) assert.ok(memory.links.has(link), `${player} never opened ${link}`);
      else assert.equal(owners.get(link) ?? player, player, `two players were dealt ${link}`);
      owners.set(link, player);
      const taps = record.ending ? record.ending.rounds : position;
      assert.ok(memory.skips || taps <= memory.flips, `${player} didn't play so much of ${link}`);
    }
  },

  "a game is finished once, and is then not unfinished"(_family, _seen, { saves, results }) {
    const games = results.map(({ record }) => `${record.player} ${record.saveId}`);
    const known = games.filter((game) => !game.endsWith("undefined"));
    assert.equal(new Set(known).size, known.length);
    for (const { record } of saves) {
      assert.ok(record.finished || !known.includes(`${record.player} ${record.id}`), record.link);
    }
  },

  "a game under way stays on the table until another is asked for"(family, seen) {
    const before = family.lastLook;
    family.lastLook = seen;
    if (!seen.link || seen.link === before?.link) return;
    const wasAskedFor = family.gamesAskedFor > 0;
    if (wasAskedFor) family.gamesAskedFor--;
    assert.ok(wasAskedFor || !before?.frame?.position, `${before?.link} was dealt away`);
  },

  "an ending counts the game's first tries"(family, { tally, link }) {
    const tries = family.memory.games.get(link);
    if (!tally || !tries || family.memory.mayHaveLost) return;
    assert.deepEqual({ ...tally }, countOf([...tries.values()]));
  },

  async "a parent's report counts each first try once"(family, _, { players, saves }) {
    const { browser, bridge, design } = family;
    const isAtRest = !browser.fault && !browser.questions.length && !family.unstored.size;
    for (const player of players.filter(({ key }) => CHILDREN.includes(key))) {
      const memory = family.memories[player.key];
      const own = saves.filter(({ record }) => record.player === player.key);
      const { learning } = await design.pupilIn(bridge, player, own);
      const games = Object.values(learning?.kinds ?? {}).flat();
      const sum = (name) => games.reduce((total, game) => total + game[name], 0);
      const told = { right: sum("right"), asked: sum("asked") };
      const tries = [...memory.games.values()].flatMap((game) => [...game.values()]);
      const truth = countOf([...memory.earlier, ...tries]);
      if (memory.mayHaveLost) assert.ok(told.asked <= memory.answersGiven);
      else if (isAtRest) assert.deepEqual(told, truth, player.key);
      else assert.ok(told.asked <= truth.asked, `${player.key} has answers too many`);
    }
  },
};

/**
 * Let a family loose on a design, many times over. Gives fast-check's account of it, in which any
 * breach of these laws has been cut down to the fewest steps. `only` names the steps to use, if not all.
 */
export async function search(design, laws, { seed, numRuns, only }) {
  const code = await pageScript(design.project, design.table);
  const bridge = startBridge(design.project);

  async function afterEach(family, isHasty) {
    if (isHasty) return family.look();
    await family.browser.rest();
    const stored = await family.browser.stored();
    const seen = family.look();
    for (const law of laws) await LAWS[law](family, seen, stored);
    const isIdle = !family.browser.questions.length && seen.link;
    if (isIdle) family.noteAtRest(seen);
  }

  const property = fc.asyncProperty(stepsFor(afterEach, only), async (steps) => {
    const family = new Family(design, code, bridge);
    await family.moveIn();
    await fc.asyncModelRun(() => ({ model: family, real: family }), steps);
    await family.browser.mendStorage();
    await family.browser.letPythonAnswer();
    family.unstored.clear();
    await afterEach(family, false);
    family.browser.page.close();
  });
  const outcome = await fc.check(property, { seed, numRuns }).finally(bridge.stop);
  const steps = String(outcome.counterexample?.[0] ?? "").replace(/\/\*.*/, "");
  return { failed: outcome.failed, steps, error: outcome.errorInstance };
}
