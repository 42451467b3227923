import { useContext, useEffect, useState } from "../vendor/hooks.js";
import { createContext } from "../vendor/preact.js";
/** @import { Sitting } from "../connection/seat.js" */
/** @import { Viewed } from "../gm/view-as.js" */
/** @import { Command, Frame, Offer, Preview, Rulebook, Table } from "../protocol.js" */

/**
 * What a drawer shows. Its component gets `props`, and `close`.
 * @typedef {{title: string, Body: (props: any) => unknown, props?: object}} Opened
 * @typedef {{seat: Sitting, table: Table, rulebook: Rulebook, open(drawer: Opened): void, viewAs(seat: Viewed | null): void}} Surroundings
 */

export const TableContext = createContext(/** @type {Surroundings} */ ({}));
export const useTable = () => useContext(TableContext);

/**
 * The server's answer, asked for again after each update. The last one stands until the next comes.
 * @param {Frame | null} request
 */
export function useAnswer(request) {
  const { seat } = useTable();
  const question = JSON.stringify(request);
  const [latest, setLatest] = useState(/** @type {{question: string, answer: Frame} | null} */ (null));
  useEffect(() => {
    if (!request || !seat.online) return;
    seat.ask(request).then((answer) => answer.type === "refused" || setLatest({ question, answer }));
  }, [question, seat.version]);
  return latest?.question === question ? latest.answer : undefined;
}

/** @param {string | undefined} actor @returns {Offer[] | undefined} */
export const useOffers = (actor) => useAnswer(actor === undefined ? null : { type: "offers", actor })?.offers;

/** @param {Command | null} command @returns {Preview | undefined} */
export const usePreview = (command) => useAnswer(command && { type: "preview", command })?.preview;
