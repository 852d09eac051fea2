// The recovery layer, over stand-ins for workers that misbehave to order.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withRecovery } from "../../web/src/python/layers/recovery.js";

const never = () => new Promise(() => {});
const settle = () => new Promise(setImmediate);
const failing = (name) => () => Promise.reject(Object.assign(new Error(name), { name }));

/** Each worker in turn differs from a sound one by the next of `faults`. */
function pythonWith(context, ...faults) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  class Plain {
    workers = 0;
    start() {
      this.starting = this.launch();
    }
    launch() {
      const number = ++this.workers;
      const call = async (name) => `${name} by worker ${number}`;
      this.api = { start: async () => {}, ping: async () => {}, call, ...faults.shift() };
      return this.api.start();
    }
    started() {
      return this.starting;
    }
    async send([name]) {
      return this.api.call(name);
    }
  }
  const python = new (withRecovery(Plain))();
  python.start();
  const wait = (seconds) => settle().then(() => context.mock.timers.tick(seconds * 1000));
  return { python, wait };
}

test("a worker whose script is lost, in silence or with an error, gets one more try", async (t) => {
  const { python, wait } = pythonWith(t, { start: never, ping: never });
  await wait(5);
  assert.equal(await python.send(["deal"]), "deal by worker 2");

  t.mock.timers.reset();
  const missing = { start: failing("NoScript"), ping: never };
  await assert.rejects(pythonWith(t, missing, missing).python.started(), /NoScript/);
});

test("a dead worker's calls go to a new one, in order", async (t) => {
  const { python, wait } = pythonWith(t);
  await python.started();
  Object.assign(python.api, { ping: never, call: never });
  const answers = [];
  const calls = ["deal", "frames"].map((name) => python.send([name]).then((a) => answers.push(a)));
  await wait(5);
  await Promise.all(calls);
  assert.deepEqual(answers, ["deal by worker 2", "frames by worker 2"]);
});

test("a call that takes minutes is waited for, and so is the one behind it", async (t) => {
  const { python, wait } = pythonWith(t);
  await python.started();
  const sound = { ...python.api };
  let finish;
  python.api.call = () => {
    python.api.ping = never; // A busy worker answers nothing.
    return new Promise((resolve) => (finish = resolve));
  };
  const calls = Promise.all([python.send(["odds"]), python.send(["frames"])]);
  await wait(600);
  Object.assign(python.api, sound);
  finish("odds at last");
  assert.deepEqual(await calls, ["odds at last", "frames by worker 1"]);
});

for (const [name, workers] of [
  ["PythonError", 1],
  ["RuntimeError", 2],
]) {
  test(`a ${name} fails its call, and the next goes to worker ${workers}`, async (t) => {
    const { python } = pythonWith(t);
    await python.started();
    t.mock.method(python.api, "call", failing(name), { times: 1 });
    await assert.rejects(python.send(["seek"]), { name });
    assert.equal(await python.send(["deal"]), `deal by worker ${workers}`);
  });
}
