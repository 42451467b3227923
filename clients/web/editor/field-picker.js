import { useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { Finder } from "./finder.js";
import { Spot } from "./spot.js";
/** @import { Field } from "./schema.js" */

/** The fields that are not in sight: a button for each common one, and a search for the rest. @param {{absent: Field[], add(field: Field): void}} props */
export function FieldPicker({ absent, add }) {
  const [text, search] = useState(/** @type {string | null} */ (null));
  if (!absent.length) return null;
  if (text === null) {
    return html`<div class="adders">
      ${absent.map((field) => field.common && html`<button type="button" onClick=${() => add(field)}>+ Add ${field.noun ?? field.label.toLowerCase()}</button>`)}
      ${absent.some(({ common }) => !common) && html`<button type="button" onClick=${() => search("")}>Add…</button>`}
    </div>`;
  }
  const wanted = text.trim().toLowerCase();
  const begins = (/** @type {Field} */ { label }) => Number(label.toLowerCase().startsWith(wanted));
  const found = absent
    .filter(({ name, label, hint = "" }) => `${label} ${name} ${hint}`.toLowerCase().includes(wanted))
    .sort((a, b) => begins(b) - begins(a) || a.label.localeCompare(b.label))
    .map((field) => ({
      key: field.name,
      title: field.label,
      text: field.hint,
      pick() {
        search(null);
        add(field);
      },
    }));
  return html`<${Spot} fresh>
    <${Finder} label="Find a field" text=${text} search=${search} found=${found} nothing="No other field matches that." close=${() => search(null)} />
  <//>`;
}
