import { PastButtons } from "../past/buttons.js";
import { useEffect } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { plural } from "../widgets/words.js";
import { useTable } from "./context.js";
import { upNext } from "./order.js";

const ROLES = { gm: "GM", player: "Player", spectator: "Watching", auditor: "Auditor" };

/** @param {{myTurn: boolean}} props */
export function Header({ myTurn }) {
  const { seat, table, past } = useTable();
  const active = table.creatures.get(table.turn ?? "");
  const next = upNext(table);
  useEffect(() => {
    document.title = `${myTurn ? "Your turn! " : ""}${table.title} · turnlog`;
  }, [myTurn, table.title]);
  const mine = myTurn && !past;
  const whose = !active ? "The GM is acting" : mine ? `Your turn, ${active.name}` : `${active.name}'s turn`;
  const waiting = seat.unconfirmed ? ` ${plural(seat.unconfirmed, "tap")} will be sent.` : "";
  return html`<header class=${mine ? "top mine" : "top"}>
    <div class="table-name">
      <img src="icon.svg" alt="" width="32" height="32" />
      <div><h1>${table.title}</h1><small>${ROLES[seat.role]} · ${table.ruleset}</small></div>
    </div>
    <p class="now" role="status" aria-label="Turn">
      ${table.round === null
        ? html`<strong>No encounter ${past ? "was" : "is"} running</strong>`
        : html`<span class="round">Round ${table.round}</span> <strong>${whose}</strong>${" "}
            ${next && html`<span class="next">Next: ${next.name}</span>`}`}
    </p>
    <${PastButtons} />
    ${!seat.online && html`<p class="offline" role="alert">Offline. Reconnecting…${waiting}</p>`}
  </header>`;
}
