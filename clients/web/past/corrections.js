// The common ways in which an old command was wrong. The server says which fit.
import { useTable } from "../table/context.js";
import { term } from "../table/edition.js";
import { Form, NumberField, Optional, Row, SelectField, Slip, TextField } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { words } from "../widgets/words.js";
import { foreseeing } from "./trial.js";
/** @import { Fixes } from "../protocol.js" */
/** @import { Filled } from "../widgets/form.js" */

const REACHES = [["checks", "The roll"], ["damage", "The damage"]];

export const ModifierFields = () => html`<${Row}>
    <${NumberField} label="Modifier" name="value" placeholder="1 or -2" />
    <${TextField} label="From" name="source" placeholder="Aid" maxlength="80" />
  <//>
  <${Row}>
    <${SelectField} label="Type" name="type" options=${useTable().rulebook.modifier_types} initial="circumstance" />
    <${SelectField} label="To" name="to" options=${REACHES} />
  <//>`;

export const PositionFields = () => html`<${Row}>
  <${SelectField} label="Cover" name="cover" blank="As it was" options=${Object.entries(useTable().rulebook.covers).map(([cover, name]) => [cover, words(name)])} />
  <${SelectField} label="Flanking" name="flanking" blank="As it was" options=${["yes", "no"]} />
<//>`;

/** What those fields hold, as `correct` and `what_if` both take it. @param {Filled} form */
export function amendmentIn(form) {
  const [value, flanking] = [form.number("value"), form.choice("flanking")];
  return {
    modifiers: value ? [{ to: form.choice("to"), type: form.choice("type"), value, source: form.text("source") }] : undefined,
    cover: form.choice("cover"),
    flanking: flanking && flanking === "yes",
  };
}

/** @param {{fixes: Fixes}} props */
export function Corrections({ fixes: { point, targets = {}, reroll = {}, modifiers, cover } }) {
  const { openOver, rulebook } = useTable();
  const spent = term(rulebook, "a Hero Point");
  /** @param {string} title @param {object} change */
  const propose = (title, change) => openOver(foreseeing(title, { do: "correct", point, ...change }));
  /** @param {Filled} form */
  function submit(form) {
    const change = amendmentIn(form);
    if (Object.values(change).every((each) => each === undefined)) throw new Slip("Say what was forgotten.");
    propose("Correct the roll", change);
  }
  const others = Object.entries(targets);
  return html`<section class="form" aria-label="Correct it">
    <h3 class="caption">Correct it</h3>
    ${others.length > 0 &&
    html`<fieldset>
      <legend>The same roll at another target</legend>
      <div class="buttons">
        ${others.map(([target, name]) => html`<button onClick=${() => propose(`At ${name} instead`, { target })}>${name}</button>`)}
      </div>
    </fieldset>`}
    ${(modifiers || cover) &&
    html`<${Optional} title=${cover ? "A forgotten modifier, cover or flanking" : "A forgotten modifier"}>
      <${Form} submit=${submit}>
        ${cover && html`<${PositionFields} />`} ${modifiers && html`<${ModifierFields} />`}
        <button class="primary">See what would change</button>
      <//>
    <//>`}
    <div class="buttons">
      ${Object.entries(reroll).map(
        ([id, name]) => html`<button onClick=${() => propose(`${name} spends ${spent}`, { reroll: id })}>★ ${words(spent.replace(/^a /, ""))}: ${name}</button>`,
      )}
      <button onClick=${() => propose("Drop this command", { drop: true })}>Drop this command</button>
    </div>
  </section>`;
}
