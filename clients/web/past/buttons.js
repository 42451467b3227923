// The ways into the past that every seat has.
import { Audit, SUMMARY } from "../audit/door.js";
import { CAMPAIGN } from "../campaign/door.js";
import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
import { TakeBack } from "./take-back.js";

export function PastButtons() {
  const { live, past, viewed, open, visit } = useTable();
  if (viewed) return null;
  return html`<nav class="past-buttons" aria-label="The past">
    ${!past && html`<${TakeBack} /><button onClick=${() => visit()}>Timeline</button>`}
    ${live.role !== "auditor" && html`<button onClick=${() => open({ title: "Audit", Body: Audit })}>Audit</button>`}
    <button onClick=${() => open(SUMMARY)}>Summary</button>
    ${!past && html`<button onClick=${() => open(CAMPAIGN)}>Campaign</button>`}
  </nav>`;
}
