// The head start, over a stand-in for Python that names each question in its answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { storedAnswers } from "../../web/src/python/head-start/answers.js";
import { shelfIn } from "../../web/src/python/head-start/shelf.js";

const QUICK = { pickup: "winner", limit: 50 };
const WAITS = "waits for Python";

const settle = () => new Promise(setImmediate);
const atOnce = (promise) => Promise.race([promise, settle().then(() => WAITS)]);
const dealOf = (seed, rules) => ({ seed, rules, link: `seed=${seed}` });
const framesOf = (seed, start = 0, rules = {}) => ({ seed, rules, start, count: 32 });

function newDevice() {
  const items = new Map();
  const storage = { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  let dealt = 0;
  const bridge = {
    deal: ({ rules, seed = `fresh${dealt++}` }) => dealOf(seed, rules),
    address: ({ text }) => ({ deal: dealOf(text.match(/seed=(\w+)/)?.[1] ?? "random", {}) }),
    frames: ({ seed, start }) => [`${seed} from ${start}`],
  };
  const pool = {
    size: 3,
    opening: async (number) => ({
      deal: dealOf(`pool${number}`, {}),
      answers: [["frames", framesOf(`pool${number}`), ["from the pool"]]],
    }),
  };
  function visit({ isRunning, engine = "one" }) {
    const call = async (name, values) => (isRunning ? bridge[name](values) : new Promise(() => {}));
    const shelf = shelfIn(() => storage, "key", engine);
    return storedAnswers({ isRunning: { peek: () => isRunning }, call }, shelf, pool);
  }
  return { items, storage, pool, visit };
}

test("a game under way is reached by its address, and goes on from its stored frames", async () => {
  const { visit } = newDevice();
  await visit({ isRunning: true }).call("frames", framesOf("a", 64, QUICK));
  await settle();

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
  await visit({ isRunning: true }).prepare(QUICK);
  const { call } = visit({ isRunning: false });
  assert.equal(await atOnce(call("deal", { rules: { down: 1 } })), WAITS);
  assert.equal(await atOnce(call("deal", { rules: QUICK, seed: "mine" })), WAITS);
  assert.equal((await atOnce(call("deal", { rules: QUICK }))).seed, "fresh0");
  assert.deepEqual(await atOnce(call("frames", framesOf("fresh0", 0, QUICK))), ["fresh0 from 0"]);
  assert.equal(await atOnce(visit({ isRunning: false }).call("deal", { rules: QUICK })), WAITS);
});

test("a device with no deal of its own goes through the pool without a repeat", async () => {
  const { visit, pool } = newDevice();
  const seeds = [];
  for (let taken = 0; taken < pool.size; taken++) {
    const { call } = visit({ isRunning: false });
    const { seed } = await atOnce(call("deal", { rules: {} }));
    assert.deepEqual(await atOnce(call("frames", framesOf(seed))), ["from the pool"]);
    seeds.push(seed);
  }
  assert.deepEqual(seeds.sort(), ["pool0", "pool1", "pool2"]);
  assert.equal((await visit({ isRunning: true }).call("deal", { rules: {} })).seed, "fresh0");

  pool.opening = () => Promise.reject(new TypeError("Failed to fetch"));
  assert.equal(await atOnce(visit({ isRunning: false }).call("deal", { rules: {} })), WAITS);
});

test("another engine's answers are passed over, and so are unreadable ones", async () => {
  const { visit, items } = newDevice();
  const frames = (engine) => atOnce(visit({ engine }).call("frames", framesOf("a")));
  await visit({ isRunning: true }).call("frames", framesOf("a"));
  await settle();
  assert.deepEqual(await frames("one"), ["a from 0"]);
  assert.equal(await frames("two"), WAITS);
  for (const text of ["", "null", '{"engine":"one"}', '{"engine":"one","answers":[null]}']) {
    items.set("key", text);
    assert.equal(await frames("one"), WAITS);
  }
});

test("a long game keeps only its latest frames, and their address", async () => {
  const { visit, items } = newDevice();
  const running = visit({ isRunning: true });
  for (let start = 0; start < 3200; start += 32) await running.call("frames", framesOf("a", start));
  await settle();
  assert.equal(JSON.parse(items.get("key")).answers.length, 16);
  const { call } = visit({ isRunning: false });
  assert.deepEqual(await atOnce(call("frames", framesOf("a", 3168))), ["a from 3168"]);
  assert.notEqual(await atOnce(call("address", { text: "#seed=a" })), WAITS);
});

test("with storage full, an opening from the pool still plays", async () => {
  const { visit, storage } = newDevice();
  storage.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  const { call } = visit({ isRunning: false });
  const { seed } = await atOnce(call("deal", { rules: {} }));
  assert.deepEqual(await atOnce(call("frames", framesOf(seed))), ["from the pool"]);
});
