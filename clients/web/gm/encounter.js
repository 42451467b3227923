// The encounter's beginning and end, who is in it, and the time between fights.
import { SUMMARY } from "../audit/summary.js";
import { EndWithXp } from "../builder/doors.js";
import { useTable } from "../table/context.js";
import { Optional, Row, SelectField, TextField } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { CommandForm, CreatureField, SPANS, TargetsField } from "./fields.js";
/** @import { Filled } from "../widgets/form.js" */
/** @import { ToolProps } from "./fields.js" */

/** @param {ToolProps} props */
export function Start({ close }) {
  const { table, rulebook } = useTable();
  const living = [...table.creatures.values()].filter(({ dead }) => !dead);
  /** @param {Filled} form */
  const commands = (form) => ({
    do: "start",
    surprised: form.all("surprised"),
    stats: Object.fromEntries(living.map(({ id }) => [id, form.choice(`stat.${id}`)])),
  });
  return html`<${CommandForm} commands=${commands} action="Begin" close=${close}>
    <${TargetsField} legend="Surprised" name="surprised" />
    <${Optional} title="Skills for initiative">
      ${living.map(
        ({ id, name }) => html`<${SelectField} key=${id} label=${`${name} rolls`} name=${`stat.${id}`} blank="As usual" options=${rulebook.statistics} />`,
      )}
    <//>
  <//>`;
}

export function End() {
  const { seat, table, open } = useTable();
  const done = () => open(SUMMARY);
  return html`<div class="form">
    <p>Everyone stays at the table, with their wounds and conditions. Undo brings the encounter back.</p>
    ${[...table.creatures.values()].some((each) => "xp" in each) && html`<${EndWithXp} done=${done} />`}
    <button onClick=${() => seat.send({ do: "end" }, done)}>End the encounter</button>
  </div>`;
}

/** @param {ToolProps} props */
export function Reorder({ target, close }) {
  const { table } = useTable();
  /** @param {Filled} form */
  const commands = (form) => ({ do: "reorder", target: form.choice("target"), before: form.choice("before") });
  return html`<${CommandForm} commands=${commands} action="Move" close=${close}>
    <${Row}>
      <${CreatureField} label="Who" name="target" among=${table.order} initial=${target} />
      <${CreatureField} label="Goes before" name="before" among=${table.order} blank="Nobody: goes last" />
    <//>
  <//>`;
}

/** @param {ToolProps} props */
export function Remove({ target, close }) {
  /** @param {Filled} form */
  const commands = (form) => ({ do: "remove", target: form.choice("target") });
  return html`<${CommandForm} commands=${commands} action="Remove from the table" close=${close}>
    <${CreatureField} label="Who" name="target" initial=${target} />
  <//>`;
}

/** @param {ToolProps} props */
export function PassTime({ close }) {
  /** @param {Filled} form */
  const commands = (form) => ({ do: "pass_time", time: form.text("time") });
  return html`<${CommandForm} commands=${commands} action="Let it pass" close=${close}>
    <${TextField} label="How long" name="time" initial="10 minutes" suggest=${SPANS} required data-first />
  <//>`;
}

/** @param {ToolProps} props */
export function Rest({ close }) {
  /** @param {Filled} form */
  const commands = (form) => ({ do: "rest", targets: form.all("targets") });
  return html`<${CommandForm} commands=${commands} action="Rest for the night" close=${close}>
    <${TargetsField} legend="Who (tick nobody for the whole party)" />
  <//>`;
}
