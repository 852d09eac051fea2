// The records, over an IndexedDB in memory that a test can block or fill. Each tab is a fresh copy
// of the modules, and Python is a stand-in.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { beforeEach, mock, test } from "node:test";
import { fileURLToPath } from "node:url";

const web = new URL("../../web/", import.meta.url);
const require = createRequire(web);
require("fake-indexeddb/auto");
const [{ text: code }] = require("esbuild").buildSync({
  stdin: {
    contents: `export * from "./records.js"; export * from "./ledger.js";
      export { python } from "../python/python.js";`,
    resolveDir: fileURLToPath(new URL("src/storage", web)),
  },
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;

const FILES = { openings: {}, python: { files: {}, checks: { wheel: {} } } };
Object.assign(globalThis, {
  location: { href: "https://example.org/" },
  document: { getElementById: () => ({ textContent: JSON.stringify(FILES) }), querySelector() {} },
  addEventListener() {},
  BroadcastChannel: class {
    postMessage() {}
  },
});

let fault;
function failWhile(cause, name, prototype, method) {
  const real = prototype[method];
  prototype[method] = function (...values) {
    if (fault === cause) throw new DOMException("", name);
    return real.apply(this, values);
  };
}
failWhile("blocked", "UnknownError", IDBFactory.prototype, "open");
failWhile("blocked", "InvalidStateError", IDBDatabase.prototype, "transaction");
failWhile("full", "QuotaExceededError", IDBObjectStore.prototype, "put");

beforeEach(() => {
  mock.timers.reset(); // Or an earlier test's tab would try its writes again.
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  fault = undefined;
  globalThis.indexedDB = new IDBFactory();
});

const PLAYERS = { name: "players", store: "players", by: [] };
const READS = {
  recount: [],
  decide: [
    PLAYERS,
    { name: "saves", store: "saves", by: ["player"] },
    { name: "history", store: "results", by: ["player"], isRare: true },
  ],
};

let opened = 0;
async function openTab(consult = () => ({ writes: [] })) {
  const tab = await import(`data:text/javascript,${encodeURIComponent(`${code}//${opened++}`)}`);
  const asked = [];
  tab.python.call = async (name, values) =>
    name === "reads" ? READS : asked.push(values) && consult(values);
  const write = (writes, signal) => tab.transact(async () => ({ writes }), signal);
  await tab.readRecords({ store: "players" });
  return { ...tab, asked, write };
}

/** Let the storage work again, and wait for the tab's next try. */
function mend({ storageProblem }) {
  fault = undefined;
  mock.timers.tick(5000);
  return new Promise((resolve) => storageProblem.subscribe((problem) => problem || resolve()));
}

const player = (id, name) => ({ store: "players", key: id, record: { id, name } });
const save = (link, position) => ({
  store: "saves",
  key: ["anna", link],
  record: { player: "anna", link, position },
});
const result = (id, finishedAt, link, uploaded = 0) => ({
  store: "results",
  key: [id, finishedAt, link],
  record: { player: id, finishedAt, link, uploaded },
});
const field = async (tab, name, query) => (await tab.readRecords(query)).map((each) => each[name]);
const { signal } = new AbortController();

for (const state of [undefined, "full", "blocked"]) {
  test(`queries find the same when the storage is ${state ?? "well"}`, async () => {
    const tab = await openTab();
    fault = state;
    const spent = result("anna", 9, "tea");
    await tab.write([result("anna", 1, "tea"), result("anna", 2, "jam", 1), spent]);
    await tab.write([
      result("anna", 3, "tea"),
      result("ben", 4, "tea"),
      { ...spent, record: null },
    ]);
    const times = (query) => field(tab, "finishedAt", { store: "results", ...query });
    assert.deepEqual(await times({}), [1, 2, 3, 4]);
    assert.deepEqual(await times({ player: "anna", link: "tea" }), [1, 3]);
    assert.deepEqual(await times({ player: "anna", uploaded: 1 }), [2]);
    assert.deepEqual(await times({ player: "anna", newestFirst: true, most: 2 }), [3, 2]);
    assert.equal(tab.storageProblem.value?.code, state && `storage_${state}`);
  });

  test(`views hear of a write when the storage is ${state ?? "well"}`, async () => {
    const tab = await openTab();
    fault = state;
    await tab.write([player("anna", "Anna")]);
    assert.deepEqual(tab.storedPlayers.value, [{ id: "anna", name: "Anna" }]);
    assert.deepEqual([tab.revisions.players.value, tab.revisions.saves.value], [1, 0]);
  });
}

test("a visit that began without the database adds to it later, and undoes nothing", async () => {
  await (await openTab()).write([
    player("anna", "Anna"),
    save("tea", 9),
    save("jam", 9),
    save("egg", 1),
  ]);
  fault = "blocked";
  const tab = await openTab();
  await tab.write([player("anna", null), player("ben", "Ben"), result("anna", 1, "milk")]);
  await tab.write([save("tea", 2), { ...save("jam"), record: null }, save("egg", 5)]);
  await mend(tab);

  const next = await openTab();
  assert.deepEqual(await field(next, "name", { store: "players" }), ["Anna", "Ben"]);
  assert.deepEqual(await field(next, "position", { store: "saves" }), [5, 9, 9]);
  assert.deepEqual(await field(next, "link", { store: "results" }), ["milk"]);
  assert.deepEqual(tab.storedPlayers.value, next.storedPlayers.value);
  assert.deepEqual(
    tab.asked.map(({ decision }) => decision),
    ["recount"],
  );
});

test("a change to a player whom the tab has seen outlasts a lost database", async () => {
  const tab = await openTab();
  await tab.write([player("anna", "Anna")]);
  fault = "blocked";
  await tab.write([player("anna", "Annie")]);
  await mend(tab);
  assert.deepEqual(await field(await openTab(), "name", { store: "players" }), ["Annie"]);
});

test("a backup is whole or refused", async () => {
  const tab = await openTab(({ found }) => ({ writes: [], answer: found.saves?.length }));
  const exportAll = () => tab.ask("decide", { player: "anna" }, { signal });
  await tab.write([save("tea", 1)]);
  fault = "full";
  await tab.write([save("jam", 1)]);
  assert.equal(await exportAll(), 2);
  await assert.rejects(tab.write([save("egg", 1)], signal), { code: "import_full" });
  fault = "blocked";
  await assert.rejects(exportAll(), { code: "backup_blocked" });
  await assert.rejects(tab.write([save("egg", 1)], signal), { code: "backup_blocked" });
  await mend(tab);
  assert.deepEqual(await field(tab, "link", { store: "saves" }), ["jam", "tea"]);
});

test("work that is cancelled or has a bug stores nothing, and is no fault of the storage", async () => {
  const tab = await openTab();
  await assert.rejects(tab.write([save("tea", 1)], AbortSignal.abort()), { name: "AbortError" });
  await assert.rejects(
    tab.transact(async () => null.bug),
    TypeError,
  );
  assert.deepEqual(
    [await tab.readRecords({ store: "saves" }), tab.storageProblem.value],
    [[], null],
  );
});

test("a decision is brought what it declares, and a rare read only when it asks", async () => {
  const tab = await openTab(({ found }) => (found.history ? { writes: [], answer: found } : null));
  await tab.write([save("tea", 0), save("jam", 3), result("anna", 1, "a"), result("ben", 2, "a")]);
  const { history, saves } = await tab.ask("decide", { save: { player: "anna" } });
  assert.deepEqual(Object.keys(tab.asked[0].found), ["players", "saves"]);
  assert.deepEqual([history.length, saves.map((each) => each.isUnderWay)], [1, [true, false]]);
});

for (const [change, meanwhile, times] of [
  ["a player", player("anna", "Annie"), 2],
  ["the save that it writes", save("tea", 5), 2],
  ["another save", save("jam", 5), 1],
]) {
  test(`a decision is made ${times}x if another tab changes ${change}`, async () => {
    const other = await openTab();
    const tab = await openTab(async () => {
      await other.write([meanwhile]);
      return { writes: [save("tea", 7)] };
    });
    await tab.ask("decide", { player: "anna" });
    assert.equal(tab.asked.length, times);
    assert.deepEqual(
      await field(other, "position", { store: "saves", player: "anna", link: "tea" }),
      [7],
    );
  });
}
