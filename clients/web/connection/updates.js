// How an update changes the table and the log.
/** @import { Entry, Table, Told } from "../protocol.js" */

const MOST_ENTRIES = 300;

/**
 * A whole state is a patch to no table.
 * @param {Table | null} table
 * @param {Record<string, any>} patch
 * @returns {Table}
 */
export function patched(table, { gone = [], creatures: changed = {}, map: redrawn, ...fields }) {
  const creatures = new Map(table?.creatures);
  for (const id of gone) creatures.delete(id);
  for (const [id, changes] of Object.entries(changed)) creatures.set(id, { ...creatures.get(id), ...changes, id });
  // A layer that has not changed stays the same array, and so is not drawn again.
  const map = redrawn ? { ...table?.map, ...redrawn } : table?.map;
  const untouched = table && !gone.length && !Object.keys(changed).length;
  return /** @type {Table} */ ({ ...table, ...fields, map, creatures: untouched ? table.creatures : creatures });
}

/** @param {Entry[]} entries @param {Told} told @returns {Entry[]} */
export function logged(entries, { cursor, log, undoes = [], redoes = [], replaced = [] }) {
  if (!log.length && !undoes.length && !redoes.length) return entries;
  const marked = entries.map((entry) => {
    if (replaced.includes(entry.cursor)) return { ...entry, replaced: true };
    if (undoes.includes(entry.cursor)) return { ...entry, undone: true };
    return redoes.includes(entry.cursor) ? { ...entry, undone: false, replaced: false } : entry;
  });
  if (log.length) marked.push({ cursor, lines: log, undone: false });
  return marked.slice(-MOST_ENTRIES);
}
