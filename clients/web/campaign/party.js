import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
/** @import { Creature } from "../protocol.js" */
/** @import { Children } from "../widgets/html.js" */

/** The living player characters whose numbers this seat knows, its own first. */
export function useParty() {
  const { seat, table } = useTable();
  const party = [...table.creatures.values()].filter(({ pc, dead, hp }) => pc && !dead && hp !== undefined);
  return party.sort((a, b) => Number(seat.controls(b)) - Number(seat.controls(a)));
}

/** @param {{doing(creature: Creature): string, Controls: (props: {creature: Creature}) => Children}} props */
export function Members({ doing, Controls }) {
  const { seat } = useTable();
  const party = useParty();
  if (!party.length) return html`<p class="hint">No player character is here yet.</p>`;
  return html`<div class="members">
    ${party.map(
      (creature) => html`<section key=${creature.id} class="member form" role="group" aria-label=${creature.name}>
        <p><strong>${creature.name}</strong> <span class="hint">${doing(creature)}</span></p>
        ${seat.controls(creature) && html`<${Controls} creature=${creature} />`}
      </section>`,
    )}
  </div>`;
}

/** A select that shows what the table holds, until someone changes it.
 * @param {{label: string, value: string, options: [string, string][], choose(value: string): void}} props */
export function Choice({ label, value, options, choose }) {
  return html`<select aria-label=${label} value=${value} onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => choose(event.currentTarget.value)}>
    ${options.map(([each, text]) => html`<option key=${each} value=${each}>${text}</option>`)}
  </select>`;
}
