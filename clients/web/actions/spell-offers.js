// A spellbook seldom changes and its supply of slots often does. Together they make offers like any others.
/** @import { Offer, Place, Spellbook, Supply } from "../protocol.js" */

/** The offer last made of each way of casting. While it stays the same object, it is not drawn again. @type {WeakMap<Offer, Offer>} */
const made = new WeakMap();

/** @param {Offer} way @param {Place} place @param {string | undefined} whyNot */
function placed(way, place, whyNot) {
  const last = made.get(way);
  const { shelf, copies, spent } = last?.place ?? {};
  const supplied =
    spent === place.spent && copies?.left === place.copies?.left && shelf?.slots?.left === place.shelf.slots?.left;
  const offer = last && supplied && last.why_not === whyNot ? last : { ...way, place, why_not: whyNot };
  made.set(way, offer);
  return offer;
}

/** @param {Spellbook} book @param {Supply} supply @returns {Offer[]} */
export function spellOffers({ shelves, full, prepares }, { left, why_not: reasons, nearest }) {
  /** @param {string | null | undefined} key */
  const tally = (key) => (key ? { left: left[key] ?? 0, of: full[key] ?? 0 } : undefined);
  return shelves.flatMap(({ title, source, pool, spells }) => {
    // Each prepared copy fills a slot too.
    const ranked = spells.filter(({ ways }) => ways[0].command.rank);
    const counts = [pool, ...ranked.map(({ own }) => own)].flatMap((key) => tally(key) ?? []);
    const slots = counts.length ? counts.reduce((a, b) => ({ left: a.left + b.left, of: a.of + b.of })) : undefined;
    const shelf = { title, source, slots, prepares };
    return spells.flatMap(({ ways, pays = [], own, heightened }) => {
      const spent = pays.length > 0 && !pays.some((key) => left[key]);
      const place = { shelf, copies: tally(own), heightened, spent };
      return ways.map((way) => {
        const lacking = spent
          ? `Nothing is left to cast ${way.label} with${way.command.rank ? " at that rank" : ""}.`
          : "";
        const tooFar = (way.within ?? nearest) < nearest ? `Nobody is within the range of ${way.label}.` : "";
        return placed(way, place, way.why_not ?? reasons[way.cost ?? 0] ?? (lacking || tooFar || undefined));
      });
    });
  });
}

/** One spell at one rank, whatever its actions. @param {Offer} offer */
export const rowOf = ({ command }) => `${command.rank ?? ""}:${command.spell}`;

/** The way of casting it that its row shows: the longest up to two actions that can be afforded. @param {Offer[]} ways */
export function usualWay(ways) {
  const open = ways.filter((way) => !way.why_not);
  const from = open.length ? open : ways;
  return from.findLast(({ cost }) => Number(cost) <= 2) ?? from[0];
}

/**
 * In the order in which each key first comes.
 * @template T
 * @param {T[]} items @param {(item: T) => string} keyOf @returns {[string, T[]][]}
 */
export function grouped(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups];
}
