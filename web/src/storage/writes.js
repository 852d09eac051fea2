// Answering a query from writes that are held in memory, on top of what a database found.

/** @import { Entry, Query, Write } from "../python/bridge.js" */

/**
 * A record's store and key as one text, for use as a Map's key.
 * @param {string} store
 * @param {unknown} key
 */
export const placeOf = (store, key) => JSON.stringify([store, key]);

/**
 * What the query would find if these writes had been made.
 * @param {Entry[]} found
 * @param {Map<string, Write>} writes By their places.
 * @param {Query} query
 * @returns {Entry[]}
 */
export function withWrites(found, writes, query) {
  if (writes.size === 0) return found;
  const untouched = found.filter(({ key }) => !writes.has(placeOf(query.store, key)));
  const written = [...writes.values()].filter((write) => answers(write, query));
  const entries = [...untouched, ...written];
  if (query.newestFirst) {
    entries.sort((one, other) => other.record.finishedAt - one.record.finishedAt);
  }
  return entries.slice(0, query.most).map(({ key, record }) => ({ key, record }));
}

/**
 * @param {Write} write
 * @param {Query} query
 */
function answers({ store, key, record }, query) {
  if (store !== query.store || record === null) return false;
  const fields = store === "players" ? { player: key } : record;
  const asked = /** @type {const} */ (["player", "link", "uploaded"]).filter((at) => at in query);
  return asked.every((name) => fields[name] === query[name]);
}
