// Asking for checks, ruling on them, and Hero Points.
import { useTable } from "../table/context.js";
import { allows } from "../table/edition.js";
import { NumberField, Row, SelectField, TextField, Tick } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { CommandForm, CreatureField, ReasonField, TargetsField } from "./fields.js";
/** @import { Filled } from "../widgets/form.js" */
/** @import { ToolProps } from "./fields.js" */

const WHOLE_PARTY = "Who (tick nobody for the whole party)";

/** @param {ToolProps} props */
export function AskForCheck({ close }) {
  const { rulebook } = useTable();
  /** @param {Filled} form */
  const commands = (form) => ({
    do: "ask",
    stat: form.text("stat"),
    dc: form.number("dc"),
    level: form.number("level"),
    secret: form.flag("secret"),
    traits: form.list("traits"),
    targets: form.all("targets"),
  });
  return html`<${CommandForm} commands=${commands} action="Ask for the check" close=${close}>
    <${TextField} label="Check" name="stat" placeholder="perception" suggest=${[...rulebook.statistics, "flat"]} required data-first />
    <${Row}>
      <${NumberField} label="DC" name="dc" />
      ${allows(rulebook, "CheckTerms.level") && html`<${NumberField} label="Or a DC by level" name="level" />`}
    <//>
    <${TextField} label="Traits" name="traits" placeholder="fear, poison" />
    <${Tick} label="Secret: players see nothing of it" name="secret" />
    <${TargetsField} legend=${WHOLE_PARTY} />
  <//>`;
}

/** @param {ToolProps} props */
export function Overrule({ target, close }) {
  const { table, rulebook } = useTable();
  /** @param {Filled} form */
  const commands = (form) => ({
    do: "overrule",
    actor: form.choice("actor"),
    degree: form.choice("degree"),
    override: form.text("reason"),
  });
  return html`<${CommandForm} commands=${commands} action="Overrule" close=${close}>
    <p class="hint">The latest move is played again, with this result for the creature's last check in it.</p>
    <${Row}>
      <${CreatureField} label="Whose check" name="actor" initial=${target ?? table.turn} />
      <${SelectField} label="Result" name="degree" options=${rulebook.degrees} initial="success" />
    <//>
    <${ReasonField} />
  <//>`;
}

/** @param {ToolProps} props */
export function Award({ target, close }) {
  /** @param {Filled} form */
  const commands = (form) => ({ do: "award", amount: form.number("amount"), targets: form.all("targets") });
  return html`<${CommandForm} commands=${commands} action="Award" close=${close}>
    <${NumberField} label="Hero Points (below 0 takes them away)" name="amount" initial="1" required />
    <${TargetsField} legend=${WHOLE_PARTY} initial=${target} />
  <//>`;
}
