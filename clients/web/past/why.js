// The parts of an answer to "why".
import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
import { words, written } from "../widgets/words.js";
import { Accounts } from "./accounts.js";
/** @import { Why } from "../protocol.js" */

/** @param {{why: Why}} props */
export function RulesInForce({ why }) {
  const { rulebook } = useTable();
  const house = Object.entries(why.house_rules).map(([name, setting]) => `${words(name)}: ${written(setting)}`);
  return html`<p class="hint">Rules in force: ${rulebook.ruleset_names[why.ruleset]}, with ${house.length ? `house rules. ${house.join("; ")}` : "no house rules"}.</p>`;
}

/** @param {{why?: Why}} props */
export function Causes({ why }) {
  if (!why?.causes?.length) return null;
  return html`<section><h3 class="caption">What led to it</h3><${Accounts} accounts=${why.causes} label="Causes" /></section>`;
}
