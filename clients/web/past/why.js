// The parts of an answer to "why".
import { written } from "../gm/house-rules.js";
import { html } from "../widgets/html.js";
import { own, words } from "../widgets/words.js";
import { Accounts } from "./accounts.js";
/** @import { Rulebook, Why } from "../protocol.js" */

/** @param {{steps?: string[], rule?: string, rulebook: Rulebook}} props */
export function Working({ steps = [], rule = "", rulebook }) {
  const citation = own(rulebook.rules, rule);
  if (!citation && !steps.length) return null;
  return html`<div class="working">
    ${steps.length > 0 && html`<ul>${steps.map((step) => html`<li>${step}</li>`)}</ul>`}
    ${citation && html`<p>${citation.text} <cite>${citation.section}</cite></p>`}
  </div>`;
}

/** @param {{why: Why}} props */
export function RulesInForce({ why }) {
  const house = Object.entries(why.house_rules).map(([name, setting]) => `${words(name)}: ${written(setting)}`);
  return html`<p class="hint">Rules in force: ${why.ruleset}, with ${house.length ? `house rules. ${house.join("; ")}` : "no house rules"}.</p>`;
}

/** @param {{why?: Why}} props */
export function Causes({ why }) {
  if (!why?.causes?.length) return null;
  return html`<section><h3 class="caption">What led to it</h3><${Accounts} accounts=${why.causes} label="Causes" /></section>`;
}
