import { useTable } from "../table/context.js";
import { rulebookOf, rulesetOptions } from "../table/edition.js";
import { useState } from "../vendor/hooks.js";
import { NumberField, SelectField } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { words, written } from "../widgets/words.js";
import { CommandForm } from "./fields.js";
/** @import { Edition, Setting } from "../protocol.js" */
/** @import { Filled } from "../widgets/form.js" */
/** @import { ToolProps } from "./fields.js" */

/** A blank is null, which goes back to the rule set's own setting. @param {Filled} form @param {string} name @param {Setting} usual */
export function settingIn(form, name, usual) {
  const text = form.text(name);
  if (text === undefined) return null;
  if (typeof usual === "boolean") return text === "yes";
  return typeof usual === "number" ? Number(text) : text;
}

/** @param {{name: string, about: Edition["switches"][string], usual: Setting, initial?: Setting}} props */
export function SwitchField({ name, about: { summary, choices }, usual, initial }) {
  const field = { label: words(name), name, initial: initial === undefined ? undefined : written(initial) };
  const byTheBook = `By the rule set (${written(usual)})`;
  return html`<div>
    ${typeof usual === "number"
      ? html`<${NumberField} ...${field} placeholder=${byTheBook} />`
      : html`<${SelectField} ...${field} blank=${byTheBook} options=${choices.length ? choices : ["yes", "no"]} />`}
    <p class="hint">${summary}</p>
  </div>`;
}

/** @param {ToolProps} props */
export function HouseRules({ close }) {
  const { table, rulebook } = useTable();
  const [ruleset, setRuleset] = useState(table.ruleset);
  const [atFirst] = useState(table.house_rules);
  const usual = rulebook.rulesets[ruleset];
  const { switches } = rulebookOf(rulebook, String(usual.edition));
  /** @param {Filled} form */
  function commands(form) {
    const settings = Object.keys(switches).map((name) => /** @type {const} */ ([name, settingIn(form, name, usual[name])]));
    const changed = settings.filter(([name, setting]) => setting !== (atFirst[name] ?? null));
    return { do: "house_rules", ruleset, rules: Object.fromEntries(changed) };
  }
  const fields = Object.keys(switches).map(
    (name) => html`<${SwitchField} key=${name} name=${name} about=${switches[name]} usual=${usual[name]} initial=${atFirst[name]} />`,
  );
  const choose = (/** @type {{currentTarget: HTMLSelectElement}} */ event) => setRuleset(event.currentTarget.value);
  return html`<${CommandForm} commands=${commands} action="Play by these rules" close=${close}>
    <p class="hint">A change holds from now on. What has been played stays as it was.</p>
    <${SelectField} label="Rule set" initial=${ruleset} onChange=${choose} options=${rulesetOptions(rulebook, table.creatures.size ? table.edition : undefined)} />
    ${fields}
  <//>`;
}
