// The Lucide icons that the page uses, as symbols to inline in it.

import { readText } from "./site.js";

const NAMES = `bot calendar-days check chevron-left chevron-right circle-question-mark crown
  download eye footprints heart history keyboard layers link log-in menu pause pencil play plus
  pointer rabbit settings share-2 skip-forward sliders-horizontal smile star swords trash-2 trophy
  turtle users volume-2 volume-x x zap`.split(/\s+/);

export async function iconSheet() {
  const symbols = NAMES.map(async (name) => {
    const file = await readText(`web/node_modules/lucide-static/icons/${name}.svg`);
    const shapes = file.replace(/<!--.*?-->|<\/?svg[^>]*>|\n\s*/gs, "");
    return `<symbol id="icon-${name}" viewBox="0 0 24 24">${shapes}</symbol>`;
  });
  return (await Promise.all(symbols)).join("");
}
