import { PastButtons } from "../past/buttons.js";
import { entryMenu } from "../past/entry-menu.js";
import { Working } from "../past/why.js";
import { useMemo } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { own } from "../widgets/words.js";
import { Chat, isTalk } from "./chat.js";
import { useTable } from "./context.js";
/** @import { Entry, LogLine, Rulebook } from "../protocol.js" */
/** @import { Opened } from "./context.js" */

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
  const { live, rulebook } = useTable();
  const disputes = live.table?.disputes.filter(({ at }) => at === entry.cursor) ?? [];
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
      ${!isTalk(entry) && html`<button class="quiet" aria-label="Why, and more" title="Why, and more" onClick=${() => open(entryMenu(entry.cursor))}>⋯</button>`}
    </li>`,
    [entry, flag],
  );
}

export function Log() {
  const { seat, live, past, open } = useTable();
  return html`<section class="log" aria-label="Log">
    <${PastButtons} />
    <h2>Log <small>› opens the arithmetic; ⋯ asks why, and more</small></h2>
    <div class="scroll" tabindex="0">
      <ol>${seat.log.map((entry) => html`<${LogEntry} key=${entry.cursor} entry=${entry} open=${open} />`)}</ol>
      ${!seat.log.length && html`<p class="hint">The story of the fight will be told here.</p>`}
    </div>
    ${live.role !== "spectator" && !past && html`<${Chat} />`}
  </section>`;
}
