// Keeps the results of the build's slow steps on disk, each under a hash of all its inputs.

import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { inProject, sha256 } from "./site.js";

const CACHE = process.env.WAR_BUILD_CACHE ?? inProject("web/.cache");
const STEPS = join(CACHE, "steps");
const KEEP_MS = 7 * 24 * 60 * 60 * 1000;

await mkdir(STEPS, { recursive: true });

/**
 * @template Result
 * @param {import("./site.js").Content[]} inputs
 * @param {() => Promise<Result>} step
 * @returns {Promise<Result>}
 */
export async function cached(inputs, step) {
  const path = join(STEPS, sha256(...inputs));
  try {
    await utimes(path, new Date(), new Date());
    return deserialize(await readFile(path));
  } catch {
    const result = await step();
    // Renamed into place, so that a build beside this one never reads half a file.
    const draft = `${path}.${crypto.randomUUID()}`;
    await writeFile(draft, serialize(result));
    await rename(draft, path);
    return result;
  }
}

export async function forgetUnusedSteps() {
  for (const name of await readdir(STEPS)) {
    const path = join(STEPS, name);
    const usedAt = (await stat(path).catch(() => undefined))?.mtimeMs ?? Date.now();
    if (Date.now() - usedAt > KEEP_MS) await rm(path, { force: true });
  }
}
