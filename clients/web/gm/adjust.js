import { useTable } from "../table/context.js";
import { slotsName, term } from "../table/edition.js";
import { useState } from "../vendor/hooks.js";
import { NumberField, Row, SelectField, Slip } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { castingName, words } from "../widgets/words.js";
import { CommandForm, CreatureField, ReasonField } from "./fields.js";
/** @import { Creature, Rulebook } from "../protocol.js" */
/** @import { Filled } from "../widgets/form.js" */
/** @import { ToolProps } from "./fields.js" */

/** Each as the server's name for it, a label, and what is left. @param {Creature & Record<string, any>} creature @param {Rulebook} rulebook */
function resourcesOf(creature, rulebook) {
  const { slots = {}, castings = {}, ammo = {} } = creature;
  const all = [
    ...Object.entries(rulebook.resources).map(([name, label]) => ({ name, label, left: creature[name] })),
    ...Object.entries(slots).map(([rank, left]) => ({ name: `slot:${rank}`, label: slotsName(rulebook, rank), left })),
    ...Object.entries(castings).map(([key, left]) => ({ name: `cast:${key}`, label: castingName(key, term(rulebook, "rank")), left })),
    ...Object.entries(ammo).map(([weapon, left]) => ({ name: `ammo:${weapon}`, label: `${words(weapon)} ammo`, left })),
  ];
  return all.filter(({ left }) => left !== null);
}

/** @param {Filled} form */
function squareIn(form) {
  const square = [form.number("x"), form.number("y")];
  if (square.every((each) => each === undefined)) return undefined;
  if (square.includes(undefined)) throw new Slip("A position takes both a column and a row.");
  return square;
}

/** Sets a creature's numbers by hand. @param {ToolProps} props */
export function Adjust({ target, close }) {
  const { table, rulebook } = useTable();
  const [id, setId] = useState(target ?? table.turn ?? [...table.creatures.keys()][0]);
  const creature = table.creatures.get(id);
  if (!creature) return html`<p class="hint">There is nobody to adjust.</p>`;
  const resources = resourcesOf(creature, rulebook);
  /** @param {Filled} form */
  function commands(form) {
    const yesOrNo = (/** @type {string} */ name) => (form.choice(name) ? form.choice(name) === "yes" : undefined);
    return {
      do: "adjust",
      target: id,
      hp: form.number("hp"),
      actions: form.number("actions"),
      reaction: yesOrNo("reaction"),
      dead: yesOrNo("dead"),
      at: squareIn(form),
      resources: Object.fromEntries(resources.map(({ name }) => [name, form.number(name)])),
      override: form.text("reason"),
    };
  }
  const choose = (/** @type {{currentTarget: HTMLSelectElement}} */ event) => setId(event.currentTarget.value);
  return html`<${CommandForm} commands=${commands} action="Adjust" close=${close}>
    <${CreatureField} label="Who" name="target" initial=${id} onChange=${choose} />
    <p class="hint">What you leave blank stays as it is.</p>
    <${Row}>
      <${NumberField} label="HP" name="hp" placeholder=${creature.hp} min="0" />
      <${NumberField} label="Actions" name="actions" placeholder=${creature.actions} min="0" />
    <//>
    <${Row}>
      <${SelectField} label="Reaction" name="reaction" blank="As it is" options=${[["yes", "Ready"], ["no", "Spent"]]} />
      <${SelectField} label="Life" name="dead" blank="As it is" options=${[["no", "Alive"], ["yes", "Dead"]]} />
    <//>
    <${Row}>
      ${resources.map(({ name, label, left }) => html`<${NumberField} key=${name} label=${label} name=${name} placeholder=${left} min="0" />`)}
    <//>
    <${Row}><${NumberField} label="Column" name="x" /><${NumberField} label="Row" name="y" /><//>
    <${ReasonField} />
  <//>`;
}
