// Orders of events at the seat that the family's laws don't cover. It is the same page and Python.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startBridge } from "./family/bridge.js";
import { Family } from "./family/family.js";
import { pageScript } from "./family/page-script.js";
import * as today from "./family/today.js";

const SHORT = "seed=15&deck=20&limit=3";
const SETTINGS = "war:/:settings";
const code = await pageScript(today.project, today.table);

/** Anna is seated, and Python has yet to load. */
async function newFamily(context) {
  const bridge = startBridge(today.project);
  context.after(bridge.stop);
  const family = new Family(today, code, bridge);
  await family.moveIn();
  /** Do these things in turn, letting Python catch up after each. Gives what the table then shows. */
  async function patiently(...steps) {
    for (const step of steps) {
      await step();
      await family.browser.letPythonAnswer();
    }
    return family.controls.look();
  }
  const seat = (id) => () => family.controls.seat(id);
  const paste = (link) => () => family.browser.paste(`#${link}`);
  return { family, browser: family.browser, patiently, seat, paste };
}

test("a reload keeps a child's tab locked, though another tab has seated a grown-up", async (context) => {
  const { family, browser, patiently, seat } = await newFamily(context);
  await patiently(seat("leo"));
  browser.local.set(SETTINGS, browser.local.get(SETTINGS).replace('"leo"', '"anna"'));
  assert.equal(JSON.parse(browser.local.get(SETTINGS)).player, "anna");
  await family.load();
  assert.deepEqual([family.controls.look().player, family.controls.look().isLocked], ["leo", true]);
});

test("a child of the last release is locked in, even if the database is lost at the update", async (context) => {
  const { family, browser } = await newFamily(context);
  browser.session.clear();
  browser.local.clear();
  browser.local.set(SETTINGS, '{"version":1,"player":"leo"}');
  browser.local.set("war:/:lessons", '{"version":1,"games":[{"player":"leo"}]}');
  browser.fault = "lost";
  await family.load();
  assert.equal(family.controls.look().isLocked, true);
});

test("a link that is still loading when a child is seated waits for its own player", async (context) => {
  const { family, patiently, seat, paste } = await newFamily(context);
  paste("seed=1600")();
  family.controls.flip();
  family.controls.skip();
  assert.notEqual((await patiently(seat("leo"))).link, "seed=1600");
  const { link, frame } = await patiently(seat("anna"));
  assert.deepEqual([link, frame.position], ["seed=1600", 0]);
});

test("a mistyped link says so, over the player's own game", async (context) => {
  const { patiently, paste } = await newFamily(context);
  const { link, notice } = await patiently(paste(SHORT), paste("sed=1600"));
  assert.deepEqual([link, notice], [SHORT, "link"]);
});

test("a deal begun again during an outage, and finished after it, leaves no unfinished save", async (context) => {
  const { family, browser, patiently, paste } = await newFamily(context);
  const flip = () => family.controls.flip();
  await patiently(paste("seed=1600"), flip, flip, flip);
  browser.fault = "lost";
  await patiently(paste("seed=1600"), flip, () => browser.mendStorage(), family.controls.skip);
  const { saves, results } = await browser.stored();
  assert.deepEqual([saves.map(({ record }) => record.finished), results.length], [[true], 1]);
});

test("Back shows a game's ending, though it was finished from another entry", async (context) => {
  const { family, browser, patiently, paste } = await newFamily(context);
  const back = () => browser.back();
  const { skip, newGame } = family.controls;
  await patiently(
    paste(SHORT),
    family.controls.flip,
    paste("seed=12"),
    paste(SHORT),
    skip,
    newGame,
  );
  const { link, frame } = await patiently(back, back, back);
  assert.deepEqual([link, Boolean(frame.ending)], [SHORT, true]);
});
