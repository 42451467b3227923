// Names and numbers as the page writes them.

/** `end_turn` becomes `End turn`. @param {string | number} name */
export function words(name) {
  const spaced = String(name).replace(/[-_]/g, " ");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/** @param {string} fact */
export const factName = (fact) => (["ac", "hp"].includes(fact) ? fact.toUpperCase() : words(fact));

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A key or ID made from a typed name. IDs cannot hold a full stop. @param {string} name */
export const slug = (name) => name.toLowerCase().replace(/[\s.]+/g, "-");

/** `Hull mite 2` becomes `H2`, and `Hill drake (Young)` `HD`. @param {string} name */
export function initials(name) {
  const parts = (name.replace(/(?<=\S) *\(.*\)/u, "").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/gu) ?? [name.trim() || "?"]);
  const [first, second = ""] = parts[0].replace(/['’]/g, "") || "?";
  const last = parts[parts.length - 1];
  if (parts.length === 1) return first.toUpperCase() + second;
  return (first + (/^\d{1,2}$/.test(last) ? last : [...last][0])).toUpperCase();
}

/**
 * Look up a key that a user may have chosen, such as `constructor`.
 * @template T
 * @param {Record<string, T> | undefined} record
 * @param {string} key
 */
export const own = (record, key) => (record && Object.hasOwn(record, key) ? record[key] : undefined);

/** The server's key is an entry, then a rank or a spell or both. @param {string} key @param {string} rank The table's word. */
export const castingName = (key, rank) =>
  key
    .split(":")
    .map((part) => (/^\d+$/.test(part) ? `${rank} ${part}` : words(part)))
    .join(", ");

/** `frightened 2` as a name and a number. @param {string} text @returns {[string, number | undefined]} */
export function nameAndValue(text) {
  const [, name, value] = text.match(/^(.*\S)\s+([-+]?\d+)$/) ?? [];
  return name ? [name, Number(value)] : [text, undefined];
}

/** The ID itself, or else with the first number that makes it new. @param {string} id @param {(id: string) => boolean} isTaken */
export function freeId(id, isTaken) {
  let found = id;
  for (let number = 2; isTaken(found); number++) found = `${id}-${number}`;
  return found;
}

/** A house rule's setting. @param {boolean | number | string} setting */
export const written = (setting) => (setting === true ? "yes" : setting === false ? "no" : String(setting));
