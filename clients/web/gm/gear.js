// The GM's hold on a creature's items and money.
import { Editor } from "../editor/editor.js";
import { useTable } from "../table/context.js";
import { Form, Slip, TextField } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { freeId, own } from "../widgets/words.js";
import { WithSheet, withChanges } from "./edit-sheet.js";
import { CommandForm } from "./fields.js";
/** @import { Written } from "../editor/editor.js" */
/** @import { Creature, Item } from "../protocol.js" */
/** @import { Filled } from "../widgets/form.js" */

/** @typedef {{target: string, id: string, close(): void}} ItemProps */

/** @param {{creature: Creature}} props */
export function GearTools({ creature: { id: target, name } }) {
  const { open } = useTable();
  return html`<div class="adders">
    <button onClick=${() => open({ title: `An item for ${name}`, Body: AddItem, props: { target } })}>+ Add item</button>
    <button onClick=${() => open({ title: `${name}'s money`, Body: Money, props: { target } })}>Give or take money</button>
  </div>`;
}

/** @param {{target: string, id: string, item: Item}} props */
export function ItemTools({ target, id, item: { name } }) {
  const { seat, open } = useTable();
  return html`<div class="token-buttons">
    <button class="quiet" onClick=${() => open({ title: `Edit ${name}`, Body: EditItem, props: { target, id } })}>Edit item</button>
    <button class="quiet" onClick=${() => open({ title: `Damage ${name}`, Body: DamageItem, props: { target, id } })}>Damage item</button>
    <button class="quiet" onClick=${() => seat.send({ do: "item", target, name: id, quantity: 0 })}>Remove item</button>
  </div>`;
}

/** @param {{target: string, close(): void}} props */
function AddItem({ target, close }) {
  const { seat, table } = useTable();
  /** @param {Written} written */
  function submit({ value: item, id }) {
    if (!id) throw new Slip("Name is needed.");
    const name = freeId(id, (each) => Boolean(own(table.creatures.get(target)?.gear, each)));
    seat.send({ do: "item", target, name, item }, close);
  }
  return html`<${Editor} struct="Item" action="Give the item" submit=${submit} />`;
}

/** @param {ItemProps} props */
function EditItem({ target, id, close }) {
  const { seat } = useTable();
  /** @param {{gear?: Record<string, object>}} sheet */
  function editor(sheet) {
    const opened = own(sheet.gear, id);
    if (!opened) return html`<p>This item is gone.</p>`;
    /** @param {Written} written */
    async function submit({ value }) {
      const now = own((await seat.ask({ type: "sheet", creature: target })).sheet?.gear, id) ?? opened;
      seat.send({ do: "item", target, name: id, item: withChanges(opened, value, now) }, close);
    }
    return html`<${Editor} struct="Item" initial=${opened} action="Save the item" submit=${submit} />`;
  }
  return html`<${WithSheet} id=${target} show=${editor} />`;
}

/** @param {ItemProps} props */
function DamageItem({ target, id, close }) {
  const commands = (/** @type {Filled} */ form) => ({ do: "damage", target, item: id, damage: form.text("amount") });
  return html`<${CommandForm} commands=${commands} action="Deal damage" close=${close}>
    <${TextField} label="Amount, before Hardness" name="amount" placeholder="7 acid, or 2d6" required data-first />
  <//>`;
}

/** @param {{target: string, close(): void}} props */
function Money({ target, close }) {
  const { seat, table } = useTable();
  const submit = (/** @type {Filled} */ form) => seat.send({ do: "money", target, amount: form.text("amount"), take: form.flag("take"), note: form.text("note") }, close);
  return html`<${Form} submit=${submit}>
    <p>Now: ${table.creatures.get(target)?.money ?? "nothing"}</p>
    <${TextField} label="Amount" name="amount" placeholder="150 credits, or 3 gp 5 sp" required data-first />
    <${TextField} label="What for" name="note" maxlength="80" />
    <div class="buttons"><button class="primary">Give</button><button name="take" value="yes">Take</button></div>
  <//>`;
}
