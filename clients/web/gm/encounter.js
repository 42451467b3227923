// The encounter's order and its end, and the time between fights.
import { SUMMARY } from "../audit/door.js";
import { EndWithXp } from "../builder/doors.js";
import { useTable } from "../table/context.js";
import { useState } from "../vendor/hooks.js";
import { Row, TextField, Tick } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { clearingOf, deadFoes } from "./dead.js";
import { CommandForm, CreatureField, SPANS, TargetsField } from "./fields.js";
/** @import { Filled } from "../widgets/form.js" */
/** @import { ToolProps } from "./fields.js" */

export function End() {
  const { seat, table, open } = useTable();
  const [clearing, setClearing] = useState(false);
  const dead = deadFoes(table);
  function done() {
    if (clearing && dead.length) seat.send(clearingOf(dead));
    open(SUMMARY);
  }
  return html`<div class="form">
    <p>Everyone stays at the table, with their wounds and conditions. Undo brings the encounter back.</p>
    ${dead.length > 0 && html`<${Tick} label="Clear the dead foes away, with their gear" checked=${clearing} onChange=${() => setClearing(!clearing)} />`}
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
