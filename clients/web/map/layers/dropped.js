import { countedName } from "../../creature/gear.js";
import { useTable } from "../../table/context.js";
import { html } from "../../widgets/html.js";
import { moveTo } from "../geometry.js";
/** @import { Square } from "../../protocol.js" */

/** One marker for each square where items lie, in a corner so that a token there does not hide it. */
export function DroppedItems() {
  const { table } = useTable();
  /** @type {Map<string, {at: Square, names: string[]}>} */
  const piles = new Map();
  for (const item of [...table.creatures.values()].flatMap(({ gear }) => Object.values(gear))) {
    if (item.carried !== "dropped" || !item.at) continue;
    const place = item.at.join(", ");
    piles.set(place, { at: item.at, names: [...(piles.get(place)?.names ?? []), countedName(item)] });
  }
  return html`<g>
    ${[...piles].map(
      ([place, { at, names }]) => html`<g key=${place} class="dropped" role="img" aria-label=${`${names.join(", ")}, dropped at ${place}`} transform=${moveTo(at)}>
        <title>${names.join(", ")}</title>
        <path d="M3 6h11v8H3zM6 6V3h5v3" />
      </g>`,
    )}
  </g>`;
}
