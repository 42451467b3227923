// Puts the table's creatures on the grid, and turns taps there into targets and moves.
import { inParty } from "../creature/badge.js";
import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
import { Grid } from "./grid.js";
/** @import { Aim } from "../actions/use-aim.js" */
/** @import { Creature } from "../protocol.js" */
/** @import { Token } from "./grid.js" */

/** @param {{shown?: Creature, show(id: string): void, aim: Aim}} props */
export function MapPanel({ shown, show, aim }) {
  const { table, rulebook } = useTable();
  const targeting = Boolean(aim.offer?.pick);
  /** @type {Token[]} */
  const tokens = [];
  for (const creature of table.creatures.values()) {
    const { id, name, at, size, dead } = creature;
    if (!at) continue;
    const marked = targeting ? aim.targets.includes(id) : id === shown?.id;
    const width = rulebook.sizes[size];
    tokens.push({ id, name, at, width, round: inParty(creature), active: id === table.turn, marked, fallen: dead });
  }
  if (!tokens.length && !aim.placing) return null;
  // The living lie on the fallen, and the small on the large.
  tokens.sort((a, b) => Number(b.fallen) - Number(a.fallen) || b.width - a.width);
  return html`<section class="map" aria-label="Map">
    <${Grid}
      tokens=${tokens}
      squares=${aim.offer?.squares ?? (aim.fields.to ? [aim.fields.to] : [])}
      centre=${shown?.at}
      onSquare=${aim.wantsSquare ? aim.square : undefined}
      onToken=${targeting ? aim.target : aim.wantsSquare ? undefined : show}
    />
  </section>`;
}
