// A class link's visitor is an ordinary little player, in a store of their own. Its database is
// in sessionStorage, so it lasts as long as the tab.

import { readLocal, writeLocal } from "./local.js";
import { VISITOR } from "./seating.js";
import { openStore } from "./store.js";
import { placeOf, withWrites } from "./writes.js";

/** @import { Write } from "../python/bridge.js" */

/** @param {import("../python/python.js").Caller} python */
export const openVisitorsStore = (python) =>
  openStore(openTabDatabase(), python, [{ id: VISITOR, name: null, little: true }]);

/** @returns {import("./database.js").Database} */
function openTabDatabase() {
  /** @type {Map<string, Write>} */
  const held = new Map();

  /** @param {Write[]} writes */
  function hold(writes) {
    for (const write of writes) {
      const place = placeOf(write.store, write.key);
      if (write.record === null) held.delete(place);
      else held.set(place, write);
    }
  }
  hold(readLocal("visitor", "sessionStorage").records ?? []);

  /** @type {import("./database.js").Transaction} */
  const transaction = {
    select: async (query) => withWrites([], held, query),
    async apply(writes) {
      if (writes.length === 0) return;
      hold(writes);
      writeLocal("visitor", { records: [...held.values()] }, "sessionStorage");
    },
  };
  return { inTransaction: (work) => work(transaction), reopen: async () => {} };
}
