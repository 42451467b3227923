import { Badge } from "../creature/badge.js";
import { Health } from "../creature/health.js";
import { LastingChips } from "../creature/lasting.js";
import { Veil } from "../creature/veil.js";
import { html } from "../widgets/html.js";
import { useTable } from "./context.js";
/** @import { Creature, Table } from "../protocol.js" */

/** @param {Table} table */
const inOrder = (table) => table.order.flatMap((id) => table.creatures.get(id) ?? []);

/** @param {Table} table */
export function upNext(table) {
  if (table.turn === null) return undefined; // where the GM is in the order is a secret
  const order = inOrder(table);
  const now = order.findIndex(({ id }) => id === table.turn);
  const coming = [...order.slice(now + 1), ...order.slice(0, Math.max(0, now))];
  return coming.find(({ id, dead }) => !dead && !table.delaying.includes(id));
}

/** @param {{shown?: string, show(id: string): void}} props */
export function Order({ shown, show }) {
  const { table } = useTable();
  const next = upNext(table);
  const others = [...table.creatures.values()].filter(({ id }) => !table.order.includes(id));

  /** @param {Creature} creature */
  function place(creature) {
    const { id, name, dead } = creature;
    const now = id === table.turn;
    const note = now ? "now" : table.delaying.includes(id) ? "delaying" : creature === next && "next";
    return html`<li key=${id} class=${dead ? "place dead" : "place"} aria-current=${now}>
      <button aria-pressed=${id === shown} onClick=${() => show(id)}>
        <${Badge} creature=${creature} />
        <span class="name"><strong>${name}</strong><${Veil} creature=${creature} />${note && html` <span class=${`tag ${note}`}>${note}</span>`}</span>
        <${Health} creature=${creature} />
      </button>
      ${!dead && html`<${LastingChips} creature=${creature} brief />`}
    </li>`;
  }

  return html`<section class="order" aria-label="Order">
    ${table.order.length > 0 && html`<h2>Initiative</h2><ol>${inOrder(table).map(place)}</ol>`}
    ${others.length > 0 &&
    html`<h2>${table.order.length ? "Outside the order" : "At the table"}</h2><ul>${others.map(place)}</ul>`}
    ${!table.creatures.size && html`<h2>Initiative</h2><p class="hint">Creatures line up here as the GM adds them.</p>`}
  </section>`;
}
