import { useTable } from "../table/context.js";
import { NumberField, Row, TextField, Tick } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { slug } from "../widgets/words.js";
import { CommandForm } from "./fields.js";
import { SheetFields } from "./sheet-fields.js";
import { sheetIn } from "./sheet-reading.js";
/** @import { Table } from "../protocol.js" */
/** @import { Filled } from "../widgets/form.js" */
/** @import { ToolProps } from "./fields.js" */

const MOST_COPIES = 40;

/** Names that nobody at the table has, numbered where there is more than one. @param {Table} table @param {string} name @param {number} count */
function freeNames(table, name, count) {
  const names = new Set([...table.creatures.values()].map((each) => each.name));
  const isFree = (/** @type {string} */ each) => !names.has(each) && !table.creatures.has(slug(each));
  if (count === 1 && isFree(name)) return [name];
  const found = [];
  for (let number = isFree(name) ? 1 : 2; found.length < count; number++) {
    if (isFree(`${name} ${number}`)) found.push(`${name} ${number}`);
  }
  return found;
}

/** @param {ToolProps} props */
export function AddCreature({ close }) {
  const { table, rulebook } = useTable();
  /** @param {Filled} form */
  function commands(form) {
    const sheet = sheetIn(form);
    const width = rulebook.sizes[sheet.size] ?? 1;
    return freeNames(table, form.text("name") ?? "", form.number("copies") ?? 1).map((name, index) => {
      const at = Array.isArray(sheet.at) ? [sheet.at[0] + index * width, sheet.at[1]] : sheet.at; // copies stand in a row
      return { do: "add", creature: slug(name), sheet: { ...sheet, name, at } };
    });
  }
  return html`<${CommandForm} commands=${commands} action="Add to the table" close=${close}>
    <${TextField} label="Name" name="name" autocapitalize="words" pattern=".*\\S.*" required data-first />
    <${Row}>
      <${NumberField} label="HP" name="hp" min="1" required />
      <${NumberField} label="AC" name="ac" required />
      <${NumberField} label="Copies" name="copies" placeholder="1" min="1" max=${MOST_COPIES} />
    <//>
    <${Row}><${Tick} label="Player character" name="pc" /><${Tick} label="Unnoticed" name="unnoticed" /><//>
    <p class="hint">That is enough to fight. The rest is optional.</p>
    <${SheetFields} />
  <//>`;
}
