// An answer that moves its creature is aimed on the map like any action, with that creature on show.
import { useTable } from "../table/context.js";
import { useContext, useLayoutEffect, useState } from "../vendor/hooks.js";
import { createContext } from "../vendor/preact.js";
/** @import { Offer } from "../protocol.js" */
/** @import { Aim } from "./use-aim.js" */

export const AimedAnswer = createContext(/** @type {(offer: Offer) => void} */ (() => {}));
export const useAimingOfAnswers = () => useContext(AimedAnswer);

/** Gives the function that begins to aim one. @param {string | undefined} actor @param {Aim} aim @param {(id: string) => void} show */
export function useAimedAnswers(actor, aim, show) {
  const { live, past, backToLive } = useTable();
  const [tapped, setTapped] = useState(/** @type {Offer | null} */ (null));
  useLayoutEffect(() => {
    if (!tapped || tapped.command.actor !== actor) return;
    aim.take(tapped);
    setTapped(null);
  }, [tapped, actor]);
  // Someone else may answer meanwhile.
  useLayoutEffect(() => void (aim.offer?.group === "answer" && aim.abandon()), [JSON.stringify(live.table?.prompts)]);
  return (/** @type {Offer} */ offer) => {
    if (past) backToLive();
    show(offer.command.actor);
    setTapped(offer);
  };
}
