// An encounter's figures and plots. The server draws them.
import { Unanswered, useInquiry } from "../past/inquiry.js";
import { useTable } from "../table/context.js";
import { useState } from "../vendor/hooks.js";
import { SelectField } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { plot } from "../widgets/plot.js";
import { saveFile } from "../widgets/save-file.js";
import { plural } from "../widgets/words.js";
import { Credits, Unresolved } from "./mattered.js";
/** @import { Fighter } from "../protocol.js" */

/** @param {Fighter} fighter */
function row({ name, dealt, taken, healed, turn_seconds: turns }) {
  const pace = turns.length ? `${Math.round(turns.reduce((sum, each) => sum + each) / turns.length)} s` : "–";
  return html`<tr><th scope="row">${name}</th><td>${dealt}</td><td>${taken}</td><td>${healed}</td><td>${pace}</td></tr>`;
}

export function Summary() {
  const { live, past } = useTable();
  const [at, setAt] = useState(past?.cursor);
  const { reply } = useInquiry({ type: "summary", at }, live.moment);
  if (reply?.type !== "summary") return html`<${Unanswered} reply=${reply} />`;
  const { encounter, encounters, summary, plots } = reply;
  const options = Object.entries(encounters).map(([count, cursor]) => [cursor, `No. ${count}`]);
  const choose = (/** @type {{currentTarget: HTMLSelectElement}} */ event) => setAt(event.currentTarget.value);
  const name = `encounter-${encounter}-${live.tableId}`;
  return html`<div class="form">
    <div class="row">
      <${SelectField} label="Encounter" options=${options} initial=${encounters[encounter]} onChange=${choose} />
      <button onClick=${() => saveFile(`${name}.csv`, reply.csv)}>Save CSV</button>
      <button onClick=${() => saveFile(`${name}.html`, reply.html)}>Save HTML</button>
    </div>
    <table class="tally">
      <caption class="hint">${plural(summary.rounds, "round")}${summary.over ? "" : " so far"}</caption>
      <thead><tr>${["Creature", "Dealt", "Taken", "Healed", "A turn"].map((each) => html`<th scope="col">${each}</th>`)}</tr></thead>
      <tbody>${summary.creatures.map(row)}</tbody>
    </table>
    <${Credits} creatures=${summary.creatures} />
    <${Unresolved} cards=${summary.unresolved} />
    <div class="columns plots">${Object.entries(plots).map(plot)}</div>
  </div>`;
}
