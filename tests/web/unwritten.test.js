import assert from "node:assert/strict";
import { test } from "node:test";
import { Unwritten } from "../../web/src/storage/unwritten.js";

const result = (player, finishedAt, link, uploaded = 0) => ({
  key: [player, finishedAt, link],
  record: { player, finishedAt, link, uploaded },
});
const times = (entries) => entries.map(({ record }) => record.finishedAt);

function holding(...entries) {
  const unwritten = new Unwritten();
  unwritten.add(entries.map((entry) => ({ store: "results", ...entry })));
  return unwritten;
}

test("an unwritten record shows only to the queries that would find it", () => {
  const unwritten = holding(result("anna", 1, "seed=daily-1"), result("ben", 2, "seed=tea", 1));
  const found = (filter) => times(unwritten.over([], { store: "results", ...filter }));
  assert.deepEqual(found({ player: "anna" }), [1]);
  assert.deepEqual(found({ link: "seed=tea" }), [2]);
  assert.deepEqual(found({ uploaded: 0 }), [1]);
  assert.deepEqual(found({ store: "saves" }), []);
});

test("it replaces or deletes the stored record with its key", () => {
  const stored = [1, 2, 3].map((time) => result("anna", time, "seed=tea"));
  const unwritten = holding(result("anna", 1, "seed=tea", 1), { ...stored[1], record: null });
  assert.deepEqual(times(unwritten.over(stored, { store: "results", uploaded: 0 })), [3]);
});

test("it takes its place in a page of history", () => {
  const stored = [5, 1].map((time) => result("anna", time, "seed=tea"));
  const query = { store: "results", newestFirst: true, most: 2 };
  assert.deepEqual(times(holding(result("anna", 3, "seed=x")).over(stored, query)), [5, 3]);
});
