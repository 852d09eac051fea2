// Writes that the database hasn't taken. They show through every read, so play goes on without it.

/** @import { Entry, Query, Write } from "../python/bridge.js" */

/** @param {string} store @param {unknown} key */
export const placeOf = (store, key) => JSON.stringify([store, key]);

export class Unwritten {
  /** @type {Map<string, Write>} */
  #writes = new Map();

  get writes() {
    return [...this.#writes.values()];
  }

  /** @param {Write[]} writes */
  add(writes) {
    for (const write of writes) this.#writes.set(placeOf(write.store, write.key), write);
  }

  clear() {
    this.#writes.clear();
  }

  /** What the query would find once they were written. @param {Entry[]} stored @param {Query} query */
  over(stored, query) {
    if (this.#writes.size === 0) return stored;
    const entries = [
      ...stored.filter(({ key }) => !this.#writes.has(placeOf(query.store, key))),
      ...this.writes.filter((write) => fits(write, query)),
    ].map(({ key, record }) => ({ key, record }));
    if (query.newestFirst) entries.sort((one, other) => timeOf(other) - timeOf(one));
    return entries.slice(0, query.most);
  }
}

/** @param {{store: string, record: any}} write @param {Query} query */
function fits({ store, record }, query) {
  if (store !== query.store || record === null) return false;
  const fields = /** @type {const} */ (["player", "link", "uploaded"]);
  return fields.every((name) => query[name] === undefined || query[name] === record[name]);
}

/** @param {{record: any}} entry */
const timeOf = ({ record }) => record.finishedAt;
