// Importing a module starts nothing. Only the two entry points start things.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { becomeAPage } from "./page.js";

const SOURCE = new URL("../../web/src/", import.meta.url);
const ENTRY_POINTS = ["main.js", "python/worker.js"];
const modules = readdirSync(SOURCE, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".js") && !ENTRY_POINTS.includes(path));

test("every module imports where there is no window, storage, timer or element", async () => {
  await import("../../web/node_modules/lit-html/node/lit-html.js"); // It would take our page for a real one.
  becomeAPage();
  const timers = { setTimeout, setInterval, BroadcastChannel };
  for (const name in timers) globalThis[name] = () => assert.fail(`${name} was called`);
  try {
    for (const path of modules) await import(new URL(path, SOURCE));
  } finally {
    Object.assign(globalThis, timers);
  }
  assert.ok(modules.length > 80);
});

test("a module's top level only declares things", () => {
  const statement =
    /^(?!import .*from|import \{$|export |const |let |(async )?function |class )\w.*/gm;
  const starter = /^(export )?const \w+ = (effect|follow|task)\(.*/gm;
  for (const path of modules) {
    const code = readFileSync(new URL(path, SOURCE), "utf8");
    assert.deepEqual([...(code.match(statement) ?? []), ...(code.match(starter) ?? [])], [], path);
  }
});
