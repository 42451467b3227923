// Why a creature's number, condition or effect is what it is, now or at the point on show.
import { useTable } from "../table/context.js";
import { Working } from "../table/log-entry.js";
import { useState } from "../vendor/hooks.js";
import { Form, TextField } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { Unanswered, useInquiry } from "./inquiry.js";
import { Causes, RulesInForce } from "./why.js";
/** @import { Creature } from "../protocol.js" */
/** @import { Filled } from "../widgets/form.js" */

const COUNTED = ["hp", "max hp", "temp hp", "speed", "actions", "reaction", "slots", "ammo"];

/** @param {string} creature @param {string} of */
function useWhy(creature, of) {
  const { live, past, viewed } = useTable();
  // While viewing as another seat, the answer would still be the GM's.
  return useInquiry(viewed || past?.rehearsed ? null : { type: "why", creature, of, at: past?.cursor }, !past && live.version).reply;
}

/** It lies unseen over the number that it asks about. @param {{creature: Creature, of: string, label: string}} props */
export function AskWhy({ creature: { id, name }, of, label }) {
  const { open, past, viewed } = useTable();
  const ask = () => open({ title: `Why: ${name}`, key: `${id}.${of}`, Body: WhyOfCreature, props: { id, first: of } });
  return viewed || past?.rehearsed ? null : html`<button class="ask-why" aria-label=${`Why this ${label}?`} title="Why?" onClick=${ask} />`;
}

/** @param {{id: string, of: string}} props */
export function CausesOf({ id, of }) {
  return html`<${Causes} why=${useWhy(id, of)?.why} />`;
}

/** @param {{id: string, first: string}} props */
function WhyOfCreature({ id, first }) {
  const { rulebook } = useTable();
  const [of, setOf] = useState(first);
  const reply = useWhy(id, of);
  const why = reply?.why;
  const resources = Object.keys(rulebook.resources).map((name) => name.replace("_", " "));
  const names = [...COUNTED, ...rulebook.armor_classes, ...resources, ...rulebook.statistics, ...Object.keys(rulebook.conditions)];
  return html`<div class="form">
    ${why
      ? html`<p class="question"><strong>${why.answer}</strong></p>
          <${Working} steps=${why.working} rule=${why.rule} rulebook=${rulebook} /><${RulesInForce} why=${why} /><${Causes} why=${why} />`
      : html`<${Unanswered} reply=${reply} />`}
    <${Form} class="inline" submit=${(/** @type {Filled} */ form) => setOf(form.text("of") ?? first)}>
      <${TextField} label="Ask of something else" placeholder="stealth, or a past effect" name="of" suggest=${names} maxlength="80" required />
      <button>Why?</button>
    <//>
  </div>`;
}
