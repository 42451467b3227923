// What stays under the thumb: the latest result, the next likely taps, and on a phone the panes.
import { isLifeline } from "../actions/offer-button.js";
import { finished } from "../actions/use-aim.js";
import { Workshop } from "../gm/doors.js";
import { START } from "../gm/tools.js";
import { Suggest, Suggested } from "../rehearsal/doors.js";
import { html } from "../widgets/html.js";
import { signed, words } from "../widgets/words.js";
import { usePreview, useTable } from "./context.js";
import { LogEntry } from "./log-entry.js";
/** @import { Aim } from "../actions/use-aim.js" */
/** @import { Offer, Unfinished } from "../protocol.js" */

/** @param {{offers?: Offer[], aim: Aim, panes: string[], pane: string, setPane(pane: string): void, questions: unknown}} props */
export function Dock({ offers, aim, panes, pane, setPane, questions }) {
  const { seat, table, open } = useTable();
  const latest = seat.log.at(-1);
  const active = table.creatures.get(table.turn ?? "");
  const reroll = offers?.find(({ command }) => command.do === "reroll");
  const foesTurn = seat.isGm && active && !active.pc;
  const canStart = seat.isGm && table.round === null && table.creatures.size > 0 && !table.private;
  return html`<footer class="dock">
    ${latest && html`<ol class="latest" aria-label="Latest"><${LogEntry} key=${latest.cursor} entry=${latest} open=${open} /></ol>`}
    ${seat.isGm && table.private && html`<${Workshop} />`}
    ${questions}
    ${foesTurn && html`<${Suggested} key=${seat.moment} />`}
    <div class="buttons">
      ${reroll && html`<button aria-label=${reroll.label} onClick=${() => aim.take(reroll)}>★ Reroll</button>`}
      ${offers?.filter(isLifeline).map((offer) => html`<button class="primary" aria-disabled=${Boolean(offer.why_not)} onClick=${() => aim.take(offer)}>${offer.label}</button>`)}
      ${aim.lastStrike && !table.waiting && html`<${Again} strike=${aim.lastStrike} />`}
      ${foesTurn && !table.waiting && !aim.lastStrike && html`<${Suggest} />`}
      ${canStart && html`<button class="primary" onClick=${() => open(START)}>Roll initiative</button>`}
      ${active && seat.controls(active) && !table.waiting &&
      html`<button class="primary end-turn" onClick=${() => seat.send({ do: "end_turn", actor: active.id })}>End turn</button>`}
    </div>
    <nav aria-label="Panes">
      ${panes.map((each) => html`<button key=${each} aria-pressed=${each === pane} onClick=${() => setPane(each)}>${words(each)}</button>`)}
    </nav>
  </footer>`;
}

/** @param {{strike: Unfinished}} props */
function Again({ strike }) {
  const { seat, table } = useTable();
  const preview = usePreview(strike);
  if (!preview) return null;
  const modifier = preview.modifier === undefined ? "" : ` ${signed(preview.modifier)}`;
  // It keeps its place when it cannot be used, so that a quick tap never lands on End turn instead.
  return html`<button class="again" aria-disabled=${Boolean(preview.why_not)} onClick=${() => seat.send(finished(strike))}>
    Again${modifier} <small>${strike.square ? "the same square" : table.creatures.get(strike.target)?.name}</small>
  </button>`;
}
