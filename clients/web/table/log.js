import { useMemo } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { own } from "../widgets/words.js";
import { useTable } from "./context.js";
/** @import { Entry, LogLine, Rulebook } from "../protocol.js" */

/** @param {{line: LogLine, rulebook: Rulebook}} props */
function Line({ line: { text, rule = "", working = [], kind }, rulebook }) {
  const citation = own(rulebook.rules, rule);
  if (!citation && !working.length) return html`<p class="line" data-kind=${kind}>${text}</p>`;
  return html`<details>
    <summary class="line" data-kind=${kind}>${text}</summary>
    <div class="working">
      ${working.length > 0 && html`<ul>${working.map((step) => html`<li>${step}</li>`)}</ul>`}
      ${citation && html`<p>${citation.text} <cite>${citation.section}</cite></p>`}
    </div>
  </details>`;
}

/** @param {{entry: Entry, rulebook: Rulebook}} props */
export function LogEntry({ entry, rulebook }) {
  // An entry is drawn once, so a long log costs an update nothing.
  return useMemo(
    () => html`<li class=${entry.undone ? "entry undone" : "entry"}>
      ${entry.undone && html`<span class="tag">taken back</span>`}
      ${entry.lines.map((line) => html`<${Line} line=${line} rulebook=${rulebook} />`)}
    </li>`,
    [entry],
  );
}

export function Log() {
  const { seat, rulebook } = useTable();
  return html`<section class="log" aria-label="Log">
    <h2>Log <small>Open a line for its arithmetic and its rule</small></h2>
    <div class="scroll" tabindex="0">
      <ol>${seat.log.map((entry) => html`<${LogEntry} key=${entry.cursor} entry=${entry} rulebook=${rulebook} />`)}</ol>
      ${!seat.log.length && html`<p class="hint">The story of the fight will be told here.</p>`}
    </div>
  </section>`;
}
