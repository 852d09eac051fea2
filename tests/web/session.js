// A grown-up's real session, over stand-ins for Python and for the store.

import assert from "node:assert/strict";
import { signal } from "../../web/node_modules/@preact/signals-core/dist/signals-core.mjs";
import { createSession } from "../../web/src/game/session.js";

export { signal };

/** `calls` answer in Python's place, by name. */
export function sessionWith(calls) {
  const stored = new Map();
  /** The position at which each game was finished. */
  const finished = [];
  const keep = async (save) => void stored.set(save.link, save);
  const store = {
    findPlayer() {},
    saves: {
      list: async () => ({ playable: [...stored.values()].reverse() }),
      open: keep,
      write: keep,
      discard: ({ link }) => stored.delete(link),
    },
    async ask(decision, { save }) {
      assert.equal(decision, "finish");
      finished.push(save.position);
      return { ...save, finished: true, award: { points: 30 } };
    },
  };
  const python = { call: async (name, values) => calls[name](values) };
  const session = createSession({ python }, store, { id: "anna" }, new AbortController().signal);
  session.failure.subscribe(assert.ifError);
  return { session, stored, finished };
}
