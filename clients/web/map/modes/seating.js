// Creatures that have no square yet are put on the map one after another, a tap for each.
import { useTable } from "../../table/context.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { squareAt } from "../geometry.js";
/** @import { Table } from "../../protocol.js" */
/** @import { Mode } from "./mode.js" */

/** @param {Table} table */
export const unplaced = ({ creatures }) => [...creatures.values()].filter(({ at, dead }) => !at && !dead);

/** @param {boolean} inHand @param {() => void} putDown @returns {Mode} */
export function useSeating(inHand, putDown) {
  const { seat, table } = useTable();
  const waiting = unplaced(table);
  const sent = useRef(new Set()); // so that a tap that beats the server's answer goes to the next creature
  useLayoutEffect(() => void (inHand && !waiting.length && putDown()), [inHand, waiting.length]);
  return {
    picks: true,
    async tap(point) {
      const next = waiting.find(({ id }) => !sent.current.has(id));
      if (!next) return;
      sent.current.add(next.id);
      await seat.attempt({ do: "adjust", target: next.id, at: squareAt(point) });
      sent.current.delete(next.id);
    },
    readout: waiting[0] && `Tap a square for ${waiting[0].name}.`,
  };
}
