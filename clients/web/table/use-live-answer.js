import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { useTable } from "./context.js";
/** @import { Frame } from "../protocol.js" */

// A socket may send 50 messages a second, and commands need their share.
const PAUSE_MS = 60;

/**
 * The answer to a question that changes as fast as a pointer moves. One is asked at a time, always the newest, and
 * the last answer stands meanwhile so that nothing flickers.
 * @param {Frame | null} request
 * @param {unknown} [edition] It is asked again when this changes.
 */
export function useLiveAnswer(request, edition) {
  const { seat } = useTable();
  const [answer, setAnswer] = useState(/** @type {Frame | undefined} */ (undefined));
  const line = useRef({ next: /** @type {Frame | null} */ (null), busy: false, silences: 0 }).current;

  async function askUntilCurrent() {
    line.busy = true;
    while (line.next) {
      const { next, silences } = line;
      line.next = null;
      const reply = await seat.ask(next);
      if (silences === line.silences) setAnswer(reply.type === "refused" ? undefined : reply);
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
    line.busy = false;
  }

  useLayoutEffect(() => {
    line.next = request;
    if (request) return void (line.busy || askUntilCurrent());
    line.silences++; // an answer on its way belongs to a gesture that is over
    setAnswer(undefined);
  }, [JSON.stringify(request), seat.version, edition]);
  return request ? answer : undefined;
}
