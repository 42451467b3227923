// Giving conditions and effects. They are ended from their own chips.
import { useTable } from "../table/context.js";
import { NumberField, Optional, Row, Rows, SelectField, TextField } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { CommandForm, conditionsIn, CreatureField, DurationField, nameAndValue, TargetsField, targetsOf } from "./fields.js";
/** @import { Filled } from "../widgets/form.js" */
/** @import { ToolProps } from "./fields.js" */

/** @param {ToolProps} props */
export function Condition({ target, close }) {
  const { rulebook } = useTable();
  /** @param {Filled} form */
  function commands(form) {
    const [condition, value] = nameAndValue(form.text("condition") ?? "");
    const terms = { lasts: form.text("lasts"), source: form.choice("source"), observer: form.choice("observer") };
    return targetsOf(form).map((id) => ({ do: "gain", target: id, condition, value, dc: form.number("dc"), ...terms }));
  }
  const names = Object.entries(rulebook.conditions).flatMap(([name, { valued }]) =>
    valued ? [1, 2, 3].map((value) => `${name} ${value}`) : name,
  );
  return html`<${CommandForm} commands=${commands} action="Give the condition" close=${close}>
    <${Row}>
      <${TextField} label="Condition" name="condition" placeholder="frightened 2" suggest=${names} required data-first />
      <${DurationField} />
    <//>
    <${TargetsField} initial=${target} />
    <${Optional} title="Source, observer and DC">
      <${CreatureField} label="Source" name="source" blank="Nobody" />
      <${CreatureField} label="Only to this observer" name="observer" blank="Everyone" />
      <${NumberField} label="DC to end it" name="dc" />
    <//>
    <p class="hint">To lower or end a condition, tap it on the creature.</p>
  <//>`;
}

/** @param {{prefix: string}} props */
export function ModifierFields({ prefix }) {
  const { rulebook } = useTable();
  return html`<${Row}>
      <${NumberField} label="Value" name=${`${prefix}value`} placeholder="1, or -2" />
      <${SelectField} label="Type" name=${`${prefix}type`} options=${rulebook.modifier_types} />
      <${SelectField} label="To" name=${`${prefix}to`} options=${rulebook.modifiable} />
    <//>
    <${TextField} label="Only when" name=${`${prefix}when`} placeholder="against:fear" />`;
}

/** @param {Filled[]} rows */
export const modifiersIn = (rows) =>
  rows
    .filter((row) => row.text("value"))
    .map((row) => ({ to: row.choice("to"), type: row.choice("type"), value: row.number("value"), when: row.list("when") }));

/** @param {ToolProps} props */
export function Effect({ target, close }) {
  /** @param {Filled} form */
  const commands = (form) =>
    targetsOf(form).map((id) => ({
      do: "effect",
      target: id,
      name: form.text("name"),
      lasts: form.text("lasts"),
      source: form.choice("source"),
      modifiers: modifiersIn(form.rows("modifiers")),
      conditions: conditionsIn(form.list("conditions")),
    }));
  const fields = (/** @type {string} */ prefix) => html`<${ModifierFields} prefix=${prefix} />`;
  return html`<${CommandForm} commands=${commands} action="Give the effect" close=${close}>
    <${Row}><${TextField} label="Name" name="name" required data-first /><${DurationField} /><//>
    <${TargetsField} initial=${target} />
    <${Rows} name="modifiers" noun="modifier" fields=${fields} atFirst=${1} />
    <${Row}>
      <${TextField} label="Conditions that it brings" name="conditions" placeholder="slowed 1, dazzled" />
      <${CreatureField} label="Source" name="source" blank="Nobody" />
    <//>
    <p class="hint">To end an effect, tap it on the creature.</p>
  <//>`;
}
