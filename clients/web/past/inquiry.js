// Questions about the past. Unlike those about the next move, their refusals are worth reading.
import { useTable } from "../table/context.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
/** @import { Frame } from "../protocol.js" */

/**
 * The answer or refusal. When `occasion` changes it is asked again, and the last stands meanwhile, not `current`.
 * @param {Frame | null} request
 * @param {unknown} [occasion]
 * @param {number} [pause] Milliseconds of quiet to wait for, so that a run of changes asks once.
 */
export function useInquiry(request, occasion, pause = 0) {
  const { live } = useTable();
  const question = JSON.stringify(request);
  const [latest, setLatest] = useState(/** @type {{question: string, occasion: unknown, reply: Frame} | null} */ (null));
  useEffect(() => {
    if (!request || !live.online) return;
    let wanted = true;
    const ask = () => live.ask(request).then((reply) => wanted && reply.code !== "offline" && setLatest({ question, occasion, reply }));
    const timer = setTimeout(ask, pause);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question, occasion, live.online]);
  const reply = latest?.question === question ? latest.reply : undefined;
  return { reply, current: Boolean(reply) && latest?.occasion === occasion };
}

/** What stands in for an answer that has not come, or will not. @param {{reply?: Frame}} props */
export function Unanswered({ reply }) {
  return reply ? html`<p class="caution" role="status">${reply.message}</p>` : html`<p class="hint">Reading the log…</p>`;
}
