// Finds the Lucide icons that the page uses, and makes them into SVG symbols to inline in it.

import { readdir } from "node:fs/promises";
import { inProject, readText } from "./site.js";

const LUCIDE = "web/node_modules/lucide-static/icons";
/**
 * Where the source may name an icon: in "#icon-NAME", or as any quoted word on a line that has
 * "icon" or "row(" in it. Words that aren't the name of a Lucide icon are dropped afterwards.
 */
const MENTION = /#icon-[\w-]+|^.*(?:icon|\brow\(\s*).*$/gim;

export async function iconSheet() {
  const scripts = await readdir(inProject("web/src"), { recursive: true });
  const paths = scripts.filter((path) => path.endsWith(".js")).map((path) => `web/src/${path}`);
  const source = (await Promise.all(["index.html", ...paths].map(readText))).join("\n");
  const mentions = source.match(MENTION)?.join("\n") ?? "";
  const words = new Set(mentions.match(/(?<=#icon-)[\w-]+|(?<=[^=]")[\w-]+(?=")/g));
  const files = await readdir(inProject(LUCIDE));
  const names = files.map((file) => file.replace(".svg", "")).filter((name) => words.has(name));
  const symbols = names.map(async (name) => {
    const shapes = (await readText(`${LUCIDE}/${name}.svg`)).replace(
      /<!--.*?-->|<\/?svg[^>]*>|\n\s*/gs,
      "",
    );
    return `<symbol id="icon-${name}" viewBox="0 0 24 24">${shapes}</symbol>`;
  });
  return (await Promise.all(symbols)).join("");
}
