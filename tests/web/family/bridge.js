// The real bridge, in a CPython process.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const SERVE = `
import json, random, secrets, sys
from war.bridge import call
for line in sys.stdin:
    name, values, file = json.loads(line)
    if name == "fix the dice":
        secrets.choice = random.Random(1).choice
        print("{}", flush=True)
    else:
        print(call(name, values, file and file.encode()), flush=True)`;

/** `project` is the folder whose `war` package answers. */
export function startBridge(project) {
  const stdio = ["pipe", "pipe", "inherit"];
  const python = spawn(process.env.PYTHON, ["-c", SERVE], { cwd: project, stdio });
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
  return {
    /** Gives `{value}` or `{error}`. One call at a time. */
    async call(name, values, file) {
      python.stdin.write(`${JSON.stringify([name, JSON.stringify(values), file ?? null])}\n`);
      const line = await lines.next();
      if (line.done) throw new Error(`Python died in ${name}`);
      return JSON.parse(line.value);
    },
    stop: () => python.stdin.end(),
  };
}
