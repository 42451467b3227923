// What waits for the GM's word, kept in sight: take-backs and disputes.
import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
import { entryMenu } from "./entry-menu.js";
import { TakeBackAsked } from "./take-back.js";

export function Desk() {
  const { live, viewed, open } = useTable();
  if (viewed || !live.table) return null;
  const waiting = live.isGm ? live.table.disputes.filter(({ ruling }) => ruling === null) : [];
  const [oldest] = waiting;
  const requests = live.table.take_backs.filter(({ seat }) => live.isGm || seat === live.seatId);
  if (!oldest && !requests.length) return null;
  return html`<aside class="desk" aria-label="Waiting for the GM">
    ${requests.map((request) => html`<${TakeBackAsked} key=${request.seat} request=${request} />`)}
    ${oldest &&
    html`<div class="matter" role="group" aria-label="Dispute">
      <p role="status"><strong>${oldest.by} disputes:</strong> ${oldest.text || "no reason given"}</p>
      <button onClick=${() => open(entryMenu(oldest.at))}>Rule on it${waiting.length > 1 && html` <small>1 of ${waiting.length}</small>`}</button>
    </div>`}
  </aside>`;
}
