// The auditor's screen, which any other seat can open in a drawer.
import { tabMemory } from "../connection/memory.js";
import { useTable } from "../table/context.js";
import { useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { Segments } from "../widgets/segments.js";
import { Disputes } from "./disputes.js";
import { Files } from "./files.js";
import { Search } from "./search.js";

export function Audit() {
  const { live } = useTable();
  const key = `audit:${live.seatId}`;
  const [tab, setTab] = useState(tabMemory.recall(key) ?? (live.role === "auditor" ? "disputes" : "search"));
  /** Kept, so that Back from an entry returns to it. @param {string} chosen */
  function choose(chosen) {
    tabMemory.keep(key, chosen);
    setTab(chosen);
  }
  const waiting = live.table?.disputes.filter(({ ruling }) => ruling === null).length;
  const tabs = [["disputes", waiting ? `Disputes (${waiting})` : "Disputes"], ["search", "Search"], ["files", "Files"]];
  return html`<section class="form audit" aria-label="Audit">
    <${Segments} label="Audit's parts" options=${tabs} value=${tab} choose=${choose} />
    <${tab === "disputes" ? Disputes : tab === "files" ? Files : Search} />
  </section>`;
}
