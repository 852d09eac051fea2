// The records, over an IndexedDB in memory that a test can block or fill. Python is a stand-in.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { beforeEach, mock, test } from "node:test";
import { becomeAPage } from "./page.js";

createRequire(new URL("../../web/", import.meta.url))("fake-indexeddb/auto");
becomeAPage();
globalThis.addEventListener = () => {};
const { openDatabase } = await import("../../web/src/storage/database.js");
const { openStore } = await import("../../web/src/storage/store.js");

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
  decideForOne: [{ ...PLAYERS, by: ["player"] }],
  decide: [
    PLAYERS,
    { name: "saves", store: "saves", by: ["player"] },
    { name: "history", store: "results", by: ["player"], isRare: true },
  ],
};

async function openTab(consult = () => ({ writes: [] })) {
  const asked = [];
  const call = async (name, values) =>
    name === "reads" ? READS : asked.push(values) && consult(values);
  const { records, ask, saves, ready } = openStore(openDatabase(), { call }, []);
  const write = (writes, signal) => records.transact(async () => ({ writes }), signal);
  await ready;
  return { ...records, ask, saves, asked, write };
}

/** Let the storage work again, and wait for the tab's next try. */
function mend({ problem }) {
  fault = undefined;
  mock.timers.tick(5000);
  return new Promise((resolve) => problem.subscribe((still) => still || resolve()));
}

const player = (id, name) => ({ store: "players", key: id, record: { id, name } });
const save = (link, position) => ({
  store: "saves",
  key: ["anna", link],
  record: { version: 1, id: link, player: "anna", link, position, round: position },
});
const result = (id, finishedAt, link, uploaded = 0) => ({
  store: "results",
  key: [id, finishedAt, link],
  record: { player: id, finishedAt, link, uploaded },
});
const field = async (tab, name, query) => (await tab.read(query)).map((each) => each[name]);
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
    assert.equal(tab.problem.value?.code, state && `storage_${state}`);
  });

  test(`views hear of a write when the storage is ${state ?? "well"}`, async () => {
    const tab = await openTab();
    fault = state;
    await tab.write([player("anna", "Anna")]);
    assert.deepEqual(tab.players.value, [{ id: "anna", name: "Anna" }]);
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
  assert.deepEqual(tab.players.value, next.players.value);
  assert.deepEqual(tab.takeOverruled().stand_ins, [{ id: "anna", name: null }]);
});

test("a game that was finished and left while the database was lost isn't unfinished after", async () => {
  const tab = await openTab();
  await tab.write([player("anna", "Anna"), save("tea", 9)]);
  fault = "blocked";
  await tab.write([result("anna", 1, "tea"), { ...save("tea"), record: null }]);
  await mend(tab);
  assert.deepEqual(await (await openTab()).read({ store: "saves" }), []);
  assert.deepEqual(tab.takeOverruled().saves, [save("tea", 9).record]);
});

test("two tabs' answers join in one save, where the earlier try stays the first", async () => {
  const [one, other] = [await openTab(), await openTab()];
  const tried = (position, given, isSolved) => ({ position, given, isSolved });
  await one.saves.write({ ...save("tea", 1).record, answers: [tried(1, "equal", false)] });
  const answers = [tried(1, "you", true), tried(2, 7, false)];
  await other.saves.write({ ...save("tea", 2).record, answers });
  const stored = await one.saves.write(save("tea", 1).record);
  assert.deepEqual(stored.answers, [tried(1, "equal", true), tried(2, 7, false)]);
  assert.equal(stored.position, 2);
});

test("a tab that hasn't heard of a player's deletion stores nothing more of theirs", async () => {
  const tab = await openTab();
  await (await openTab()).write([player("ben", "Ben")]);
  await tab.saves.write(save("tea", 1).record);
  assert.deepEqual(await tab.read({ store: "saves" }), []);
});

test("a decision about one player is brought no other, and storing it reads no other", async (t) => {
  const tab = await openTab(() => ({ writes: [player("anna", "Annie")] }));
  await tab.write([player("anna", "Anna"), player("ben", "Ben")]);
  const getAll = t.mock.method(IDBObjectStore.prototype, "getAll");
  await tab.ask("decideForOne", { player: "anna" });
  assert.deepEqual(tab.asked[0].found.players, [
    { key: "anna", record: player("anna", "Anna").record },
  ]);
  assert.deepEqual(
    getAll.mock.calls.map((call) => call.arguments[0]),
    ["anna", "anna"],
  );
  assert.deepEqual(
    tab.players.value.map(({ name }) => name),
    ["Annie", "Ben"],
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
  assert.deepEqual([await tab.read({ store: "saves" }), tab.problem.value], [[], null]);
});

test("a decision is brought what it declares, and a rare read only when it asks", async () => {
  const tab = await openTab(({ found }) => (found.history ? { writes: [], answer: found } : null));
  await tab.write([save("tea", 0), save("jam", 3), result("anna", 1, "a"), result("ben", 2, "a")]);
  const { history, saves } = await tab.ask("decide", { save: { player: "anna" } });
  assert.deepEqual(Object.keys(tab.asked[0].found), ["players", "saves"]);
  assert.deepEqual([history.length, saves.map((each) => each.isUnderWay)], [1, [true, false]]);
});

test("a player is deleted with a save that they gained while the ledger was deciding", async () => {
  const other = await openTab();
  await other.write([player("anna", "Anna")]);
  const tab = await openTab(async ({ found }) => {
    await other.write([save("tea", 1)]);
    const saves = found.saves.map(({ key }) => ({ store: "saves", key, record: null }));
    return { writes: [{ ...player("anna"), record: null }, ...saves] };
  });
  await tab.ask("decide", { player: "anna" });
  assert.deepEqual(await other.read({ store: "saves" }), []);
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
