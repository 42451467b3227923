// One run of a rehearsal, in the shape in which the timeline reads a table's past.
import { standIn } from "../connection/stand-in.js";
/** @import { Sitting } from "../connection/seat.js" */
/** @import { Frame } from "../protocol.js" */

/** @param {Sitting} live @param {string} id @param {number} run */
export function seatAtARun(live, id, run) {
  const request = { type: "rehearsed_run", id, run };
  /** The whole log comes at once, so there is never more of it. @param {Frame} question */
  async function ask({ type, at, before, after }) {
    if (type === "look") return live.ask({ ...request, at: Number(at) });
    return before || after ? { type: "history", entries: [], more: false } : live.ask(request);
  }
  return standIn(live, "", { ask });
}
