// The head start, over a stand-in for Python that names each question in its answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { withHeadStart } from "../../web/src/python/layers/head-start.js";
import { shelfAt } from "../../web/src/python/layers/shelf.js";

const QUICK = { pickup: "winner", limit: 50 };
const WAITS = "waits for Python";
const POOL = { folder: "pool/", files: 2, perFile: 2 };

const atOnce = (promise) => Promise.race([promise, new Promise(setImmediate).then(() => WAITS)]);
const dealOf = (seed, rules) => ({ seed, rules, houseRules: rules, link: `seed=${seed}` });
const framesOf = (seed, start = 0, rules = {}) => ({ seed, rules, start, count: 32 });
const openingOf = (seed, rules) => ({
  deal: dealOf(seed, rules),
  answers: [["frames", framesOf(seed, 0, rules), [`${seed} opens`]]],
});

function newDevice() {
  const items = new Map();
  globalThis.localStorage = {
    getItem: (key) => items.get(key),
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  };
  globalThis.fetch = async (path) => {
    const [, file] = path.match(/^pool\/openings-([01])\.bin$/);
    const lines = ["a", "b"].map((line) => JSON.stringify(openingOf(`pool${file}${line}`, {})));
    return new Response(gzipSync(lines.join("\n")));
  };
  let dealt = 0;
  const bridge = {
    deal: ({ rules, seed = `fresh${dealt++}` }) => dealOf(seed, rules),
    opening: ({ rules }) => openingOf(`fresh${dealt++}`, rules),
    address: ({ text }) => ({ deal: dealOf(text.match(/seed=(\w+)/)?.[1] ?? "random", {}) }),
    frames: ({ seed, start }) => [`${seed} from ${start}`],
  };
  function visit({ isRunning, engine = "one" }) {
    const call = async (name, values) => (isRunning ? bridge[name](values) : new Promise(() => {}));
    const python = { isRunning: { peek: () => isRunning }, call };
    return withHeadStart(python, shelfAt("key", engine), POOL);
  }
  return { items, visit };
}

test("a game under way is reached by its address, and goes on from its stored frames", async () => {
  const { visit } = newDevice();
  const running = visit({ isRunning: true });
  await running.prepare(dealOf("a", QUICK));
  await running.call("frames", framesOf("a", 64, QUICK));

  const { call } = visit({ isRunning: false });
  assert.equal((await atOnce(call("address", { text: "#seed=a" }))).deal.seed, "a");
  const reordered = { count: 32, start: 64, rules: { limit: 50, pickup: "winner" }, seed: "a" };
  assert.deepEqual(await atOnce(call("frames", reordered)), ["a from 64"]);
  assert.equal(await atOnce(call("frames", framesOf("a", 96, QUICK))), WAITS);
  assert.equal(await atOnce(call("frames", framesOf("a", 64))), WAITS);
});

test("an address is kept only if it names its deal", async () => {
  const { visit } = newDevice();
  for (const text of ["#seed=a&vs=Ada", "#down=1"]) {
    await visit({ isRunning: true }).call("address", { text });
  }
  const { call } = visit({ isRunning: false });
  assert.equal((await atOnce(call("address", { text: "#seed=a&vs=Ada" }))).deal.seed, "a");
  assert.equal(await atOnce(call("address", { text: "#down=1" })), WAITS);
});

test("the next deal is handed out once, and only for its own rules", async () => {
  const { visit } = newDevice();
  await visit({ isRunning: true }).prepare(dealOf("a", QUICK));
  const { call } = visit({ isRunning: false });
  assert.equal(await atOnce(call("deal", { rules: { down: 1 } })), WAITS);
  assert.equal(await atOnce(call("deal", { rules: QUICK, seed: "mine" })), WAITS);
  assert.equal((await atOnce(call("deal", { rules: QUICK }))).seed, "fresh0");
  assert.deepEqual(await atOnce(call("frames", framesOf("fresh0", 0, QUICK))), ["fresh0 opens"]);
  assert.equal(await atOnce(visit({ isRunning: false }).call("deal", { rules: QUICK })), WAITS);
});

test("a device with no deal of its own goes through the pool without a repeat", async () => {
  const { visit } = newDevice();
  const seeds = [];
  for (let taken = 0; taken < POOL.files * POOL.perFile; taken++) {
    const { call } = visit({ isRunning: false });
    const { seed } = await call("deal", { rules: {} });
    assert.deepEqual(await atOnce(call("frames", framesOf(seed))), [`${seed} opens`]);
    seeds.push(seed);
  }
  assert.deepEqual(seeds.sort(), ["pool0a", "pool0b", "pool1a", "pool1b"]);
  assert.equal((await visit({ isRunning: true }).call("deal", { rules: {} })).seed, "fresh0");

  globalThis.fetch = () => Promise.reject(new TypeError("Failed to fetch"));
  assert.equal(await atOnce(visit({ isRunning: false }).call("deal", { rules: {} })), WAITS);
});

test("another engine's answers are passed over, and so are unreadable ones", async () => {
  const { visit, items } = newDevice();
  const frames = (engine) => atOnce(visit({ engine }).call("frames", framesOf("a")));
  await visit({ isRunning: true }).call("frames", framesOf("a"));
  assert.deepEqual(await frames("one"), ["a from 0"]);
  assert.equal(await frames("two"), WAITS);
  for (const text of ["", "null", '{"engine":"one"}', '{"engine":"one","frames":[null]}']) {
    items.set("key", text);
    assert.equal(await frames("one"), WAITS);
  }
});

test("a long game keeps only its latest frames, and their address", async () => {
  const { visit } = newDevice();
  const running = visit({ isRunning: true });
  await running.prepare(dealOf("a", {}));
  for (let start = 0; start < 3200; start += 32) await running.call("frames", framesOf("a", start));
  const { call } = visit({ isRunning: false });
  assert.equal(await atOnce(call("frames", framesOf("a", 2560))), WAITS);
  assert.deepEqual(await atOnce(call("frames", framesOf("a", 3168))), ["a from 3168"]);
  assert.notEqual(await atOnce(call("address", { text: "#seed=a" })), WAITS);
});

test("with storage full, the next deal is still handed out only once", async () => {
  const { visit } = newDevice();
  await visit({ isRunning: true }).prepare(dealOf("a", QUICK));
  localStorage.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  const deal = () => atOnce(visit({ isRunning: false }).call("deal", { rules: QUICK }));
  assert.equal((await deal()).seed, "fresh0");
  assert.equal(await deal(), WAITS);
});

test("with storage full, an opening from the pool still plays", async () => {
  const { visit } = newDevice();
  localStorage.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  const { call } = visit({ isRunning: false });
  const { seed } = await call("deal", { rules: {} });
  assert.deepEqual(await atOnce(call("frames", framesOf(seed))), [`${seed} opens`]);
});
