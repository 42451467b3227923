// Exposing creatures to a poison, disease or curse, and counteracting those and other effects.
import { useTable } from "../table/context.js";
import { NumberField, Optional, Row, Rows, SelectField, Slip, TextField, Tick } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { CommandForm, conditionsIn, CreatureField, SPANS, TargetsField, targetsOf } from "./fields.js";
/** @import { Filled } from "../widgets/form.js" */
/** @import { ToolProps } from "./fields.js" */

/** @param {string} prefix */
const stageFields = (prefix) => html`<${Row}>
  <${TextField} label="Damage" name=${`${prefix}damage`} placeholder="1d6 poison" />
  <${TextField} label="Conditions" name=${`${prefix}conditions`} placeholder="sickened 1" />
  <${TextField} label="Until the next save" name=${`${prefix}lasts`} initial="1 round" suggest=${SPANS} />
<//>`;

/** @param {Filled} form */
function afflictionIn(form) {
  const stages = form
    .rows("stages")
    .map((row) => ({ damage: row.text("damage"), conditions: conditionsIn(row.list("conditions")), lasts: row.text("lasts") }));
  if (!stages.length) throw new Slip("Add at least one stage.");
  return {
    name: form.text("name"),
    dc: form.number("dc"),
    save: form.choice("save"),
    level: form.number("level"),
    onset: form.text("onset"),
    max_duration: form.text("max_duration"),
    traits: [form.choice("kind"), ...(form.flag("virulent") ? ["virulent"] : [])],
    identified: form.flag("identified"),
    stages,
  };
}

/** @param {ToolProps} props */
export function Expose({ target, close }) {
  const commands = (/** @type {Filled} */ form) =>
    targetsOf(form).map((id) => ({ do: "expose", target: id, affliction: afflictionIn(form) }));
  return html`<${CommandForm} commands=${commands} action="Roll the first save" close=${close}>
    <${Row}>
      <${TextField} label="Name" name="name" required data-first />
      <${SelectField} label="Kind" name="kind" options=${["poison", "disease", "curse"]} />
      <${NumberField} label="DC" name="dc" required />
    <//>
    <${TargetsField} initial=${target} />
    <${Row}>
      <${TextField} label="Onset" name="onset" placeholder="at once" suggest=${SPANS} />
      <${TextField} label="Maximum duration" name="max_duration" placeholder="none" suggest=${SPANS} />
    <//>
    <${Rows} name="stages" noun="stage" fields=${stageFields} atFirst=${1} />
    <${Optional} title="Save, level and more">
      <${Row}>
        <${SelectField} label="Save" name="save" options=${["fortitude", "reflex", "will"]} />
        <${NumberField} label="Level" name="level" placeholder="1" />
      <//>
      <${Row}><${Tick} label="Virulent" name="virulent" /><${Tick} label="The players know what it is" name="identified" /><//>
    <//>
  <//>`;
}

/** @param {ToolProps} props */
export function Counteract({ target, close }) {
  const { table } = useTable();
  const options = [...table.creatures.values()].flatMap(({ id, name, effects, afflictions = {} }) =>
    [...effects, ...Object.keys(afflictions)].map((effect) => [JSON.stringify([id, effect]), `${effect}, on ${name}`]),
  );
  if (!options.length) return html`<p class="hint">Nobody has an effect or an affliction.</p>`;
  /** @param {Filled} form */
  function commands(form) {
    const [bearer, effect] = JSON.parse(form.choice("effect") ?? "[]");
    const numbers = { modifier: form.number("modifier"), rank: form.number("rank"), dc: form.number("dc") };
    return { do: "counteract", actor: form.choice("actor"), target: bearer, effect, ...numbers };
  }
  return html`<${CommandForm} commands=${commands} action="Roll to counteract" close=${close}>
    <${CreatureField} label="Who tries" name="actor" initial=${target} />
    <${SelectField} label="Effect" name="effect" options=${options} />
    <${Row}>
      <${NumberField} label="Modifier" name="modifier" placeholder="spell attack" />
      <${NumberField} label="Rank" name="rank" placeholder="half level" />
      <${NumberField} label="DC" name="dc" placeholder="its own" />
    <//>
  <//>`;
}
