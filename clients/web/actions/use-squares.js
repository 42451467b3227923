// Where a move can end. That is no part of an offer, because it is costly to work out and seldom looked at.
import { useAnswer, useTable } from "../table/context.js";
import { useEffect, useMemo, useRef } from "../vendor/hooks.js";
import { effect } from "../vendor/signals.js";
/** @import { Creature, Offer, Square } from "../protocol.js" */

const THINKING_MS = 1500;

/** While a player thinks, their Stride's squares are fetched, so that they are there if the connection then drops. @param {string | undefined} actor */
function useStrideAhead(actor) {
  const { seat } = useTable();
  const ahead = useRef(/** @type {{actor: string, version: number, squares?: Square[]} | null} */ (null));
  useEffect(() => {
    if (actor === undefined) return undefined;
    return effect(() => {
      const { version, online } = seat;
      const ask = async () => {
        const { squares } = await seat.ask({ type: "squares", actor, by: "stride" });
        if (squares) ahead.current = { actor, version, squares };
      };
      const timer = online ? setTimeout(ask, THINKING_MS) : undefined;
      return () => clearTimeout(timer);
    });
  }, [actor, seat]);
  return () =>
    ahead.current?.actor === actor && ahead.current?.version === seat.version ? ahead.current.squares : undefined;
}

/** The offer that is being aimed, with its squares if it is a move. @param {Offer | undefined} offer @param {Creature | undefined} actor @param {Offer[] | undefined} offers */
export function useItsSquares(offer, actor, offers) {
  const { seat, table } = useTable();
  const stride = offers?.find(({ command }) => command.do === "stride");
  const mayStride = !seat.isGm && actor?.at && actor.id === table.turn && stride && !stride.why_not;
  const strideAhead = useStrideAhead(mayStride ? actor.id : undefined);
  const by = actor?.at && offer?.group === "move" && offer.command.do;
  /** @type {Square[] | undefined} */
  const answered = useAnswer(by ? { type: "squares", actor: actor.id, by } : null)?.squares;
  const squares = answered ?? (by === "stride" ? strideAhead() : undefined);
  return useMemo(() => (offer && by ? { ...offer, squares: squares ?? [] } : offer), [offer, squares]);
}
