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
      await family.finish(Promise.resolve(step()));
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

test("a friend's link goes back with its name, and leaves the child the game that was dealt her", async (context) => {
  const { family, browser, patiently, seat, paste } = await newFamily(context);
  const dealt = await patiently(seat("mia"));
  await patiently(paste("seed=tea&seat=second&vs=Ann"), () => family.load(), seat("anna"));
  const { saves } = await browser.stored();
  const annas = saves.find(({ key }) => key[0] === "anna").record;
  assert.deepEqual([annas.seed, annas.challenge.friend], ["tea", "Ann"]);
  assert.equal((await patiently(seat("mia"))).link, dealt.link);
});

test("a child's Play again needs no Python after a reload", async (context) => {
  const { family, browser, patiently, seat, paste } = await newFamily(context);
  await patiently(seat("leo"), paste("seed=15&deck=20&limit=1"));
  const ended = await patiently(family.controls.flip, () => family.answer(true));
  assert.deepEqual(ended.tally, { right: 1, asked: 1 });
  await family.load();
  family.controls.newGame();
  await browser.rest();
  assert.equal(family.controls.look().frame.position, 0);
});

test("a child who was added while localStorage was full is locked in without the database", async (context) => {
  const { family, browser, patiently, seat } = await newFamily(context);
  browser.isLocalStorageFull = true;
  const zoe = { new_id: "zoe", name: "Zoe", animals: ["fox"] };
  await patiently(() => family.controls.ask("add_child", zoe), seat("zoe"));
  browser.fault = "lost";
  await family.load();
  assert.deepEqual([family.controls.look().player, family.controls.look().isLocked], ["zoe", true]);
});

test("Back and a reload while a class link loads keep the class's deal", async (context) => {
  const { family, browser, patiently, paste } = await newFamily(context);
  await browser.rest();
  paste(`${SHORT}&little=yes`)();
  browser.back();
  const { player, link } = await patiently(() => family.load());
  assert.deepEqual([player, link], ["visitor", SHORT]);
});
