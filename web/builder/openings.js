// The pool of openings. An opening is a deal with its first frames, worked out during the build. A
// first visit plays one while Python is still loading.

import { gzipSync } from "node:zlib";
import { PAGE } from "../src/python/frames.js";
import { cached } from "./cache.js";
import { readText, sha256 } from "./site.js";
import { runPython } from "./wheels.js";

const FILES = 64;
const PER_FILE = 16;

/**
 * The seeds are derived from the wheel's hash. A new wheel makes a device forget its place in the
 * pool, so it gets a new pool too, and doesn't meet the same openings again.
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
    // Gzipped, because as plain JSON the pool would be twenty times the size. The files are named
    // ".bin" because some hosts would unpack a ".gz", and the page expects to do that itself.
    const files = Array.from({ length: FILES }, (_, number) => [
      `openings-${number}.bin`,
      gzipSync(lines.splice(0, PER_FILE).join("\n"), { level: 9 }),
    ]);
    return { openings: Object.fromEntries(files), presets: JSON.parse(presets) };
  });
}

/**
 * @param {import("./site.js").Site} site
 * @param {Record<string, Uint8Array>} files
 * @returns {import("../src/release.js").Pool}
 */
export const addPool = (site, files) => ({
  folder: site.addFolder(files),
  files: FILES,
  perFile: PER_FILE,
});
