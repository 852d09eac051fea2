// The pool of openings, with which a first visit plays before Python has arrived.

import { gzipSync } from "node:zlib";
import { PAGE } from "../src/python/frames.js";
import { cached } from "./cache.js";
import { readText, sha256 } from "./site.js";
import { runPython } from "./wheels.js";

const FILES = 64;
const PER_FILE = 16;

/**
 * Each wheel has a pool of its own, so a device never meets an opening again after an update.
 * @param {import("./wheels.js").Archive} wheel
 * @returns {Promise<{openings: Record<string, Uint8Array>, presets: Record<string, string>}>}
 */
export async function dealOpenings(wheel) {
  const tools = await Promise.all(
    ["js", "py"].map((end) => readText(`web/builder/openings.${end}`)),
  );
  return cached([...tools, `${PAGE}`, wheel.content], async () => {
    const values = [sha256(wheel.content), `${FILES * PER_FILE}`, `${PAGE}`];
    const printed = await runPython(["-m", "web.builder.openings", ...values]);
    const [presets, ...lines] = printed.split(/\r?\n/);
    // As plain JSON the pool would be twenty times the size. Some hosts would unpack a ".gz".
    const files = Array.from({ length: FILES }, (_, number) => [
      `openings-${number}.bin`,
      gzipSync(lines.splice(0, PER_FILE).join("\n"), { level: 9 }),
    ]);
    return { openings: Object.fromEntries(files), presets: JSON.parse(presets) };
  });
}

/**
 * @param {import("./site.js").Site} site @param {Record<string, Uint8Array>} files
 * @returns {import("../src/release.js").Pool}
 */
export const addPool = (site, files) => ({
  folder: site.addFolder(files),
  files: FILES,
  perFile: PER_FILE,
});
