// One entry of the log: why it went as it did, and all that can be done about it.
import { Dispute, FlagForm } from "../audit/disputes.js";
import { saveAnswer, SceneForm } from "../audit/files.js";
import { useTable } from "../table/context.js";
import { Working } from "../table/log-entry.js";
import { html } from "../widgets/html.js";
import { Accounts, bylineOf, fateOf } from "./accounts.js";
import { Corrections } from "./corrections.js";
import { Fork } from "./fork.js";
import { Unanswered, useInquiry } from "./inquiry.js";
import { TakeBack } from "./take-back.js";
import { foreseeing } from "./trial.js";
import { WhatIf } from "./what-if.js";
import { Causes, RulesInForce } from "./why.js";
/** @import { Account, Fixes, LogLine, Why } from "../protocol.js" */
/** @import { Opened } from "../table/context.js" */

/** @param {{at: string, close(): void}} props */
export function EntryMenu({ at, close }) {
  const { live, rulebook } = useTable();
  const { reply } = useInquiry({ type: "why", at }, live.retracings);
  /** @type {Why | undefined} */
  const why = reply?.why;
  if (!why?.entry) return html`<${Unanswered} reply=${reply} />`;
  const { entry, fixes } = why;
  const disputes = live.table?.disputes.filter((each) => [each.at, each.now, each.id].includes(at) || each.now === entry.now) ?? [];
  const flagged = disputes.some(({ ruling }) => ruling === null);
  /** A rule is cited once, at the last line that follows it. @param {LogLine} line @param {number} index */
  function inFull({ text, kind, working, rule }, index) {
    const comesAgain = entry.log.slice(index + 1).some((later) => later.rule === rule);
    return html`<p class="line" data-kind=${kind}>${text}</p><${Working} steps=${working} rule=${comesAgain ? "" : rule} rulebook=${rulebook} />`;
  }
  return html`<div class="entry-menu">
    <div class="form">
      <div>
        <p class="hint">${bylineOf(entry)} ${entry.undone && html`<span class="tag">${fateOf(entry)}</span>`}</p>
        ${entry.log.map(inFull)}
        ${!entry.log.length && html`<p class="line">${why.answer}</p>`}
      </div>
      ${why.now && html`<section><h3 class="caption">As it stands now</h3><${Accounts} accounts=${[why.now]} label="As it stands now" /></section>`}
      <${RulesInForce} why=${why} />
      <${Causes} why=${why} />
    </div>
    <div class="form deeds">
      ${disputes.map((dispute) => html`<${Dispute} key=${dispute.id} dispute=${dispute} onItsEntry=${dispute.id !== at} />`)}
      <${Deeds} entry=${why.now && entry.replaced ? why.now : entry} fixes=${fixes} close=${close} />
      <${FlagForm} key=${disputes.length} at=${at} again=${flagged} />
      ${live.isGm && fixes && (!entry.undone || entry.now) && html`<${Corrections} fixes=${fixes} />`}
    </div>
  </div>`;
}

/** @param {{entry: Account, fixes?: Fixes, close(): void}} props */
function Deeds({ entry: { cursor: at, number, undone }, fixes, close }) {
  const { live, openOver, visit } = useTable();
  /** @param {Opened} drawer */
  const opener = (drawer) => html`<button onClick=${() => openOver(drawer)}>${drawer.title}</button>`;
  return html`<div class="buttons">
    <button onClick=${() => visit(at)}>See the table then</button>
    <button onClick=${() => saveAnswer(live, { type: "report", at })}>Report</button>
    ${(fixes || !live.secrets) && opener({ title: "What if", wide: true, Body: WhatIf, props: { at, fixes } })}
    ${live.isGm && opener(foreseeing(undone ? "Return to here" : "Undo to here", { do: "undo", point: number }))}
    ${live.isGm && opener({ title: "Fork from here", Body: Fork, props: { at } })}
    ${live.secrets && opener({ title: "Scene from here", Body: SceneForm, props: { first: number } })}
    ${live.log.at(-1)?.cursor === at && html`<${TakeBack} what=" my last move" done=${close} />`}
  </div>`;
}
