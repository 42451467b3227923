// Begins a rehearsal, and follows it. It is stopped when nothing shows it any more.
import { useTable } from "../table/context.js";
import { useEffect, useState } from "../vendor/hooks.js";
/** @import { Frame } from "../protocol.js" */

const BETWEEN_LOOKS_MS = 400;

/** @param {Frame} request Its id finds the same rehearsal again, as after a lost connection. */
export function useRehearsal(request) {
  const { live } = useTable();
  const [latest, setLatest] = useState(/** @type {{id: string, reply: Frame} | null} */ (null));
  const { id } = request;
  const stop = () => live.ask({ type: "rehearsal", id, stop: true });
  useEffect(() => {
    let [wanted, over] = [true, false];
    async function follow() {
      for (let question = request; wanted && !over; ) {
        const reply = await live.ask(question);
        if (reply.code !== "offline") {
          over = reply.type === "refused" || reply.over;
          question = { type: "rehearsal", id };
          if (wanted) setLatest({ id, reply });
        }
        await new Promise((resume) => setTimeout(resume, BETWEEN_LOOKS_MS));
      }
    }
    follow();
    return () => {
      wanted = false;
      if (!over) stop();
    };
  }, [id]);
  return { reply: latest?.id === id ? latest?.reply : undefined, stop };
}
