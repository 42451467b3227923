import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
import { Link } from "./link.js";
import { Seats } from "./seats.js";
import { useSeats } from "./use-seats.js";

export function Links() {
  const { seat, table } = useTable();
  const seats = useSeats(true);
  if (!seats) return html`<p class="hint">Asking the server…</p>`;
  const heroes = [...table.creatures.values()].filter(({ pc, master }) => pc && !master);
  return html`<div class="form">
    <p class="hint">Players scan this, then pick a character, bring one, or watch.</p>
    <${Link} seats=${seats} label="Everyone" invitation=${{ role: "spectator", open: true }} atOnce />
    <${Link} seats=${seats} label="TV screen" invitation=${{ role: "spectator" }} atOnce shared />
    <h3>Who is here</h3>
    <${Seats} seats=${seats} />
    <h3>Links for one seat</h3>
    <p class="hint">Whoever has one has its seat. This browser remembers them; the server cannot show them again.</p>
    ${heroes.map(({ id, name }) => html`<${Link} key=${id} seats=${seats} label=${name} invitation=${{ role: "player", creatures: [id] }} />`)}
    <${Link} seats=${seats} label="Auditor" invitation=${{ role: "auditor" }} />
    <${Link} seats=${seats} label="Auditor, with secrets" invitation=${{ role: "auditor", secrets: true }} />
    <p class="hint">An auditor reads the whole log and commands nothing. With secrets, they also see all that you do: hidden creatures, foes' numbers and the export.</p>
    <${Link} seats=${seats} label="Co-GM" invitation=${{ role: "gm" }} />
    <h3>This table's ID</h3>
    <p>To save its whole log: <strong>Audit</strong>, then <strong>Files</strong>; or <code>turnlog export ${seat.tableId}</code></p>
  </div>`;
}
