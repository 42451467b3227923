// Who holds each seat, and the GM's say over them.
import { useTable } from "../table/context.js";
import { useState } from "../vendor/hooks.js";
import { Form, Tick } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { nameOfSeat } from "./use-seats.js";
/** @import { SeatSummary } from "../protocol.js" */
/** @import { Filled } from "../widgets/form.js" */

/** @param {{seats: SeatSummary[]}} props */
export function Seats({ seats }) {
  const { live } = useTable();
  const others = seats.filter(({ seat }) => seat !== live.seatId);
  if (!others.length) return html`<p class="hint">Nobody else has a seat yet.</p>`;
  return html`<ul class="seats" aria-label="Seats">${others.map((each) => html`<${Holder} key=${each.seat} holder=${each} />`)}</ul>`;
}

/** @param {{holder: SeatSummary}} props */
function Holder({ holder }) {
  const { live, table } = useTable();
  const { seat, role, creatures, connected } = holder;
  const [changing, setChanging] = useState(false);
  const name = nameOfSeat(holder, table);
  const playable = [...table.creatures.values()].filter(({ master }) => !master);
  const assign = (/** @type {Filled} */ form) => live.send({ do: "assign", seat, creatures: form.all("creature") }, () => setChanging(false));
  return html`<li class="form">
    <div class="link">
      <strong>${name}</strong>
      <span class=${connected ? "tag ready" : "tag"}>${connected > 1 ? `${connected} connected` : connected ? "connected" : "away"}</span>
      <button aria-label=${`Change: ${name}`} aria-expanded=${changing} onClick=${() => setChanging(!changing)}>Change</button>
    </div>
    ${changing && role === "player" &&
    html`<${Form} submit=${assign}>
      <div class="ticks">
        ${playable.map(({ id, name }) => html`<${Tick} key=${id} label=${name} name="creature" value=${id} initial=${creatures.includes(id)} />`)}
      </div>
      <button class="primary">Reassign</button>
    <//>`}
    ${changing && html`<button onClick=${() => live.send({ do: "revoke", seat })}>Revoke this link</button>`}
  </li>`;
}
