import { PastButtons } from "../past/buttons.js";
import { useEffect } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { useTable } from "./context.js";
import { upNext } from "./order.js";

const NUDGE_MS = [120, 80, 120];
const ROLES = { gm: "GM", player: "Player", spectator: "Watching", auditor: "Auditor" };

/** @param {{myTurn: boolean}} props */
export function Header({ myTurn }) {
  const { seat, table, rulebook, past } = useTable();
  const active = table.creatures.get(table.turn ?? "");
  const next = upNext(table);
  useEffect(() => {
    document.title = `${myTurn ? "Your turn! " : ""}${table.title} · turnlog`;
  }, [myTurn, table.title]);
  // A browser refuses to vibrate, and complains, until the page has been touched.
  useEffect(() => void (myTurn && navigator.userActivation?.hasBeenActive && navigator.vibrate?.(NUDGE_MS)), [myTurn, myTurn && table.round]);
  const mine = myTurn && !past;
  const whose = !active ? "The GM is acting" : mine ? `Your turn, ${active.name}` : `${active.name}'s turn`;
  return html`<header class=${mine ? "top mine" : "top"}>
    <div class="table-name">
      <img src="icon.svg" alt="" width="32" height="32" />
      <div><h1>${table.title}</h1><small>${ROLES[seat.role]} · ${rulebook.ruleset_names[table.ruleset]}</small></div>
    </div>
    <p class="now" role="status" aria-label="Turn">
      ${table.round === null
        ? html`<strong>No encounter ${past ? "was" : "is"} running</strong>`
        : html`<span class="round">Round ${table.round}</span> <strong>${whose}</strong>${" "}
            ${next && html`<span class="next">Next: ${next.name}</span>`}`}
    </p>
    ${!past?.rehearsed && html`<${PastButtons} />`}
    ${!seat.online && html`<p class="offline" role="alert">Offline. Reconnecting…</p>`}
  </header>`;
}
