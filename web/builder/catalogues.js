// Each language's texts, merged from its files in web/locales.

import { readdir } from "node:fs/promises";
import { inProject, readText } from "./site.js";

/** @returns {Promise<Record<string, Record<string, any>>>} */
export async function catalogues() {
  /** @type {Record<string, object>} */
  const merged = {};
  const paths = await readdir(inProject("web/locales"), { recursive: true });
  for (const path of paths.filter((each) => each.endsWith(".json")).sort()) {
    const language = path.slice(0, 2);
    merged[language] = {
      ...merged[language],
      ...JSON.parse(await readText(`web/locales/${path}`)),
    };
  }
  return merged;
}
