// A turn for the foe that is acting, which the GM can accept or ignore.
import { useTable } from "../table/context.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
/** @import { Sitting } from "../connection/seat.js" */
/** @import { Frame } from "../protocol.js" */

const MOST_PLAYED = 12; // commands in one turn

/** The proposal for the table just as it now is. @param {Sitting} seat @param {boolean} wanted */
function useProposal(seat, wanted) {
  const { version } = seat;
  const [latest, setLatest] = useState(/** @type {{version: number, reply: Frame} | null} */ (null));
  useEffect(() => {
    if (wanted) seat.ask({ type: "proposal" }).then((reply) => setLatest({ version, reply }));
  }, [wanted, version]);
  return wanted && latest?.version === version ? latest.reply : undefined;
}

/** Once accepted, each next command is chosen anew from how the dice fell. A refusal or an undo stops it. */
function usePlaying(/** @type {Sitting} */ seat, /** @type {Frame | undefined} */ proposal) {
  const [left, setLeft] = useState(0);
  const sending = useRef(false);
  useEffect(() => setLeft(0), [seat.retracings]);
  useEffect(() => {
    if (!left || !proposal || sending.current) return;
    if (proposal.type !== "proposal") return setLeft(0);
    sending.current = true;
    seat.attempt(proposal.commands[0]).then((accepted) => {
      sending.current = false;
      setLeft((count) => (accepted ? Math.max(0, count - 1) : 0));
    });
  }, [left, proposal]);
  return { playing: left > 0, play: () => setLeft(MOST_PLAYED), stop: () => setLeft(0) };
}

/** It is made anew for each turn. @param {{dismiss(): void}} props */
export function Proposal({ dismiss }) {
  const { seat, table } = useTable();
  const proposal = useProposal(seat, !table.waiting && seat.online);
  const { playing, play, stop } = usePlaying(seat, proposal);
  if (table.waiting && !playing) return null;
  const words =
    proposal?.labels?.join(", ") ?? proposal?.message ?? (table.waiting ? "Waiting for an answer…" : "Thinking…");
  return html`<div class="proposal" role="group" aria-label="Suggested turn">
    <p>${words}</p>
    ${playing ? html`<button onClick=${stop}>Stop</button>` : html`<button disabled=${!proposal?.commands} onClick=${play}>Play this turn</button>`}
    <button class="quiet" aria-label="Stop suggesting" disabled=${playing} onClick=${dismiss}>✕</button>
  </div>`;
}
