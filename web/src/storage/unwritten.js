// Writes that the database hasn't taken. They show through every read, so play goes on without it.

/** @import { Query, Write } from "../python/bridge.js" */

/** @type {Map<string, Write & {isBlind: boolean}>} */
export const unwritten = new Map();

/** @param {string} store @param {unknown} key */
export const placeOf = (store, key) => JSON.stringify([store, key]);

/** @param {Write} write @param {boolean} isBlind Made without sight of what it replaces. */
export const keep = (write, isBlind) =>
  unwritten.set(placeOf(write.store, write.key), { ...write, isBlind });

/** What the query would find once they were written. @param {import("../python/bridge.js").Entry[]} stored @param {Query} query */
export function withUnwritten(stored, query) {
  if (unwritten.size === 0) return stored;
  const fields = /** @type {const} */ (["player", "link", "uploaded"]).filter((at) => at in query);
  const fits = (/** @type {Write} */ { store, record }) =>
    store === query.store && record && fields.every((name) => record[name] === query[name]);
  const kept = stored.filter(({ key }) => !unwritten.has(placeOf(query.store, key)));
  const entries = [...kept, ...[...unwritten.values()].filter(fits)];
  if (query.newestFirst) entries.sort((a, b) => b.record.finishedAt - a.record.finishedAt);
  return entries.slice(0, query.most).map(({ key, record }) => ({ key, record }));
}

/** A blind write gives way to a stored record, unless it is a save that has come as far. @param {import("./database.js").Transaction} transaction */
export async function dropOverruled(transaction) {
  for (const [place, { store, key, record, isBlind }] of unwritten) {
    const stored = isBlind && (await transaction.objectStore(store).get(key));
    if (stored && !(record?.position >= stored.position)) unwritten.delete(place);
  }
}
