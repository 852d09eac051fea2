// The page's real script, with stand-ins for what needs a screen, a worker or a network.

import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const web = new URL("../../../web/", import.meta.url);
const { build } = createRequire(web)("esbuild");

/** Each call waits in the browser's list of questions until a test has it answered. */
const REMOTE = `
  import { signal } from "@preact/signals-core";
  import { Problem } from "../problem.js";
  export class RemotePython {
    progress = signal(0);
    isRunning = signal(false);
    hasAnswered = signal(false);
    failure = signal();
    start() { page.pythons.push(this); }
    stop() {}
    started() { return new Promise((up) => this.isRunning.subscribe((is) => is && up())); }
    async call(name, values, file) {
      const sent = JSON.parse(JSON.stringify(values));
      const { value, error } = await new Promise((reply) => page.ask({ name, values: sent, file, reply }));
      if (error) throw new Problem(error.code, error.details, error.message);
      return value;
    }
  }`;
const STAND_INS = {
  "python/remote.js": REMOTE,
  "python/layers/recovery.js": "export const withRecovery = (Python) => Python;",
  "ui/appearance.js": "export function followTheme() {}; export async function followLanguage() {}",
  "offline/offline.js": "export const keepOffline = () => ({}); export function mend() {}",
  "offline/moving-on.js": "export function moveOnToUpdates() {}",
  "panels/panels.js": "export function startPanels() {}",
};

/** `table` takes the place of table/table.js, and hands the test what a table could reach. */
export async function pageScript(project, table) {
  const standIns = { ...STAND_INS, "table/table.js": table };
  const plugin = {
    name: "stand-ins",
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
        const contents = standIns[path.replaceAll("\\", "/").split("/web/src/")[1]];
        return contents ? { contents } : undefined;
      }),
  };
  const { outputFiles } = await build({
    entryPoints: [`${project}/web/src/main.js`],
    nodePaths: [fileURLToPath(new URL("node_modules", web))],
    bundle: true,
    format: "iife",
    write: false,
    plugins: [plugin],
  });
  return outputFiles[0].text;
}
