// What a creature can do. No other module asks the server for offers.
import { useAnswer, useTable } from "../table/context.js";
import { useLayoutEffect, useMemo, useRef } from "../vendor/hooks.js";
import { spellOffers } from "./spell-offers.js";
/** @import { Offer } from "../protocol.js" */

/** What tells an offer from the others, and stays the same from one update to the next. @param {Offer} offer */
export const keyOf = ({ group, label, command }) =>
  [group, label, command.with, command.spell, command.rank, command.actions, command.item, command.target].join(":");

/** An offer that has not changed stays the same object, and so is not drawn again. @param {Offer[]} before @param {Offer[]} now */
function keepingTheUnchanged(before, now) {
  const known = new Map(before.map((offer) => [JSON.stringify(offer), offer]));
  const merged = now.map((offer) => known.get(JSON.stringify(offer)) ?? offer);
  return merged.length === before.length && merged.every((each, index) => each === before[index]) ? before : merged;
}

/**
 * With a spell once for each rank at which it can be cast. The basic actions that are not handy are among them only
 * while something on the page uses `useEveryAction`.
 * @param {string | undefined} actor
 * @returns {Offer[] | undefined}
 */
export function useOffers(actor) {
  const { seat, table } = useTable();
  // The GM's page follows the turn, and so has the next creature's offers without asking.
  const watched = seat.isGm && actor === table.turn ? null : actor;
  useLayoutEffect(
    () => (watched === undefined ? undefined : seat.offers.want({ actor: watched, inFull: false })),
    [watched, seat],
  );
  const menu = actor === undefined ? undefined : seat.offers.of(actor);
  const last = useRef(/** @type {Offer[]} */ ([]));
  const others = useMemo(() => {
    if (!menu) return undefined;
    last.current = keepingTheUnchanged(last.current, menu.offers);
    return last.current;
  }, [menu]);
  const { spellbook, supply } = menu ?? {};
  const spells = useMemo(() => (spellbook && supply ? spellOffers(spellbook, supply) : []), [spellbook, supply]);
  return useMemo(() => others && [...others, ...spells], [others, spells]);
}

/** Has `useOffers` list every basic action. It returns whether they have come. @param {string} actor */
export function useEveryAction(actor) {
  const { seat } = useTable();
  useLayoutEffect(() => seat.offers.want({ actor, inFull: true }), [actor, seat]);
  return Boolean(seat.offers.of(actor)?.inFull);
}

/** All that can be done with one item, apart from using it. @param {string | undefined} actor @param {string} item @returns {Offer[] | undefined} */
export const useItemOffers = (actor, item) =>
  useAnswer(actor === undefined ? null : { type: "item_offers", actor, item })?.offers;
