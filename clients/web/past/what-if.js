// A past command decided again under other rules or numbers. Nothing changes.
import { settingIn, SwitchField } from "../gm/house-rules.js";
import { useTable } from "../table/context.js";
import { rulesetOptions } from "../table/edition.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { Form, Row, SelectField } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { amendmentIn, ModifierFields, PositionFields } from "./corrections.js";
import { Unanswered, useInquiry } from "./inquiry.js";
import { Changes, SideBySide } from "./trial.js";
/** @import { Fixes, Frame } from "../protocol.js" */
/** @import { Filled } from "../widgets/form.js" */

/** @param {{at: string, fixes?: Fixes}} props */
export function WhatIf({ at, fixes }) {
  const { table, rulebook } = useTable();
  const [rule, setRule] = useState("");
  const [request, setRequest] = useState(/** @type {Frame | null} */ (null));
  const { reply } = useInquiry(request);
  const outcome = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void (reply && outcome.current?.scrollIntoView({ block: "nearest" })), [reply]);
  const usual = rulebook.rulesets[table.ruleset][rule];
  const targets = Object.entries(fixes?.targets ?? {});
  /** @param {Filled} form */
  function submit(form) {
    const rules = { ruleset: form.choice("ruleset"), house_rules: rule ? { [rule]: settingIn(form, rule, usual) } : {} };
    setRequest({ type: "what_if", at, ...rules, target: form.choice("target"), ...amendmentIn(form) });
  }
  const choose = (/** @type {{currentTarget: HTMLSelectElement}} */ event) => setRule(event.currentTarget.value);
  return html`<div class="form">
    <${Form} submit=${submit}>
      <p class="hint">The command is decided again with its own dice. Nothing at the table changes.</p>
      <div class="columns">
        <div class="form">
          <${Row}>
            <${SelectField} label="Rule set" name="ruleset" blank="As it was" options=${rulesetOptions(rulebook, table.edition)} />
            <${SelectField} label="House rule" blank="As they were" options=${Object.keys(rulebook.switches)} onChange=${choose} />
          <//>
          ${rule && html`<${SwitchField} key=${rule} name=${rule} about=${rulebook.switches[rule]} usual=${usual} />`}
          ${fixes?.cover && html`<${PositionFields} />`}
        </div>
        <div class="form">${(!fixes || fixes.modifiers) && html`<${ModifierFields} />`}</div>
      </div>
      ${targets.length > 0 && html`<${SelectField} label="Target" name="target" blank="As it was" options=${targets} />`}
      <button class="primary">Compare</button>
    <//>
    <div class="form" ref=${outcome}>
      ${reply?.trial
        ? html`<${SideBySide} trial=${reply.trial} /><${Changes} trial=${reply.trial} />`
        : request && html`<${Unanswered} reply=${reply} />`}
    </div>
  </div>`;
}
