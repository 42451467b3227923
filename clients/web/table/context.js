import { keepAsking } from "../connection/keep-asking.js";
import { useContext, useEffect, useState } from "../vendor/hooks.js";
import { createContext } from "../vendor/preact.js";
/** @import { Sitting } from "../connection/seat.js" */
/** @import { Viewed } from "../gm/view-as.js" */
/** @import { Frame, Preview, Rulebook, Table, Unfinished } from "../protocol.js" */
/** @import { Past, Rehearsed } from "../timeline/use-past.js" */

/**
 * What a drawer shows. Its component gets `props`, and `close`.
 * `key` tells apart two of the same title, and `under` is the one that Back returns to.
 * @typedef {{title: string, Body: (props: any) => unknown, props?: object, key?: string, wide?: boolean, under?: Opened | null}} Opened
 */

/**
 * @typedef {object} Surroundings
 * @property {string} token
 * @property {Sitting} seat Whose view is on show: a stand-in, in the past or while viewing as another.
 * @property {Sitting} live The seat itself, whatever is on show.
 * @property {Table} table Reading a field, or one creature, is what has a component drawn again when that changes.
 * @property {Rulebook} rulebook
 * @property {(drawer: Opened) => void} open
 * @property {(drawer: Opened) => void} openOver With a way back to the drawer that is open.
 * @property {typeof import("./doors.js").DOORS} doors
 * @property {Viewed} [viewed]
 * @property {(seat: Viewed | null) => void} viewAs
 * @property {Past} [past]
 * @property {(at?: string) => void} visit Shows the table just after that entry, or the latest.
 * @property {(run: Sitting, about: Rehearsed) => void} replay Shows a run of a rehearsal in the timeline.
 * @property {() => void} backToLive
 */

export const TableContext = createContext(/** @type {Surroundings} */ ({}));
export const useTable = () => useContext(TableContext);

/**
 * The server's answer, asked for again after each update. The last one stands until another that differs comes.
 * @param {Frame | null} request
 */
export function useAnswer(request) {
  const { seat } = useTable();
  const question = JSON.stringify(request);
  const [latest, setLatest] = useState(/** @type {{question: string, text: string, answer: Frame} | null} */ (null));
  useEffect(() => {
    if (!request) return undefined;
    return keepAsking(seat, request, (answer) => {
      const text = JSON.stringify({ ...answer, ref: undefined });
      setLatest((last) => (last?.question === question && last.text === text ? last : { question, text, answer }));
    });
  }, [question, seat]);
  return latest?.question === question ? latest.answer : undefined;
}

/** @param {Unfinished | null} command @returns {Preview | undefined} */
export const usePreview = (command) => useAnswer(command && { type: "preview", command })?.preview;
