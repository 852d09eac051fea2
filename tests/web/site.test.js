import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inTemporaryFolder, Site } from "../../web/builder/site.js";

/** @param {string} folder @param {Record<string, string>} files */
const build = (folder, files) =>
  Object.assign(new Site(), { files: new Map(Object.entries(files)) }).writeTo(folder);

/** @param {string} folder @param {string} path */
const textOf = (folder, path) => readFileSync(join(folder, path), "utf8");

test("a build removes only what an earlier one made, and nobody has edited", () =>
  inTemporaryFolder(async (folder) => {
    writeFileSync(join(folder, "notes.txt"), "mine");
    await build(folder, { "index.html": "one", "assets/1/main.js": "one", "404.html": "one" });
    writeFileSync(join(folder, "404.html"), "edited");
    await build(folder, { "index.html": "two" });
    const kept = ["notes.txt", "404.html", "index.html"].map((path) => textOf(folder, path));
    assert.deepEqual(kept, ["mine", "edited", "two"]);
    assert.equal(existsSync(join(folder, "assets/1/main.js")), false);
  }));

test("another site's file stops a build before anything changes", () =>
  inTemporaryFolder(async (folder) => {
    await build(folder, { "main.js": "one" });
    writeFileSync(join(folder, "index.html"), "mine");
    await assert.rejects(build(folder, { "main.js": "two", "index.html": "two" }), /index\.html/);
    assert.deepEqual([textOf(folder, "index.html"), textOf(folder, "main.js")], ["mine", "one"]);
  }));
