// One entry of the log, whose lines open to their arithmetic.
import { useMemo } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { own } from "../widgets/words.js";
import { useTable } from "./context.js";
/** @import { Entry, LogLine, Rulebook } from "../protocol.js" */
/** @import { Opened } from "./context.js" */

/** @param {Entry} entry */
const isTalk = ({ lines }) => lines.length > 0 && lines.every(({ kind }) => kind === "chat" || kind === "whisper");

/** @param {{steps?: string[], rule?: string, rulebook: Rulebook}} props */
export function Working({ steps = [], rule = "", rulebook }) {
  const citation = own(rulebook.rules, rule);
  if (!citation && !steps.length) return null;
  return html`<div class="working">
    ${steps.length > 0 && html`<ul>${steps.map((step) => html`<li>${step}</li>`)}</ul>`}
    ${citation && html`<p>${citation.text} <cite>${citation.section}</cite></p>`}
  </div>`;
}

/** @param {{line: LogLine, rulebook: Rulebook}} props */
export function Line({ line: { text, rule = "", working = [], kind }, rulebook }) {
  if (!own(rulebook.rules, rule) && !working.length) return html`<p class="line" data-kind=${kind}>${text}</p>`;
  return html`<details>
    <summary class="line" data-kind=${kind}>${text}</summary>
    <${Working} steps=${working} rule=${rule} rulebook=${rulebook} />
  </details>`;
}

/** @param {{entry: Entry, open(drawer: Opened): void}} props */
export function LogEntry({ entry, open }) {
  const { live, past, rulebook, doors } = useTable();
  const disputes = live.table?.disputes.filter(({ at, now }) => at === entry.cursor || now === entry.cursor) ?? [];
  const flag = disputes.length > 0 && (disputes.some(({ ruling }) => ruling === null) ? "disputed" : "ruled");
  // An entry is drawn once, so a long log costs an update nothing.
  return useMemo(
    () => html`<li class=${entry.undone ? "entry undone" : "entry"}>
      <div>
        ${entry.undone && html`<span class="tag">taken back</span>`}
        ${flag && html`<span class=${`tag ${flag}`}>${flag}</span>`}
        ${entry.byline && html`<small>${entry.byline}</small>`}
        ${entry.lines.map((line) => html`<${Line} line=${line} rulebook=${rulebook} />`)}
      </div>
      ${!isTalk(entry) && !past?.rehearsed && html`<button class="quiet" aria-label="Why, and more" title="Why, and more" onClick=${() => open(doors.entry(entry.cursor))}>⋯</button>`}
    </li>`,
    [entry, flag],
  );
}
