// Writes that the database hasn't taken. They show through every read, so play goes on without it.

/** @import { Entry, Query, Write } from "../python/bridge.js" */

/** By place. A blind one was made without sight of what it replaces. */
export const unwritten =
  /** @type {Map<string, Write & {key: any, record: any, isBlind: boolean}>} */ (new Map());

/** @param {string} store @param {unknown} key */
export const placeOf = (store, key) => JSON.stringify([store, key]);

/** What the query would find once they were written. @param {Entry[]} stored @param {Query} query */
export function withUnwritten(stored, query) {
  if (unwritten.size === 0) return stored;
  const fields = /** @type {const} */ (["player", "link", "uploaded"]).filter((at) => at in query);
  const fitting = [...unwritten.values()].filter(
    ({ store, record }) =>
      store === query.store && record && fields.every((name) => record[name] === query[name]),
  );
  const kept = stored.filter(({ key }) => !unwritten.has(placeOf(query.store, key)));
  /** @type {{key: unknown, record: any}[]} */
  const entries = [...kept, ...fitting].map(({ key, record }) => ({ key, record }));
  if (query.newestFirst) {
    entries.sort((one, other) => other.record.finishedAt - one.record.finishedAt);
  }
  return entries.slice(0, query.most);
}

/**
 * A blind write gives way to a stored record, unless it is a save that has come as far.
 * @param {import("./database.js").Transaction} transaction
 */
export async function dropOverruled(transaction) {
  for (const [place, { store, key, record, isBlind }] of unwritten) {
    const stored = isBlind && (await transaction.objectStore(store).get(key));
    if (stored && !(record?.position >= stored.position)) unwritten.delete(place);
  }
}
