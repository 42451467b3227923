// In an encounter's summary: what each creature's modifiers made, and the by-hand cards that nobody resolved.
import { Card } from "../gm/by-hand.js";
import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
/** @import { Fighter, Frame } from "../protocol.js" */

const HEADINGS = ["Creature", "Hits", "Misses", "Other", "Damage"];

/** @param {{creatures: Fighter[]}} props */
export function Credits({ creatures }) {
  const rows = creatures
    .map((each) => ({
      name: each.name,
      made: [each.hits_made, each.misses_made, each.checks_turned, each.damage_added],
    }))
    .filter(({ made }) => made.some(Boolean));
  if (!rows.length) return null;
  return html`<table class="tally">
    <caption><strong>What mattered.</strong> <span class="hint">The hits, foes' misses, other rolls and damage that their bonuses, penalties and flanking made.</span></caption>
    <thead><tr>${HEADINGS.map((each) => html`<th scope="col">${each}</th>`)}</tr></thead>
    <tbody>${rows.map(({ name, made }) => html`<tr><th scope="row">${name}</th>${made.map((each) => html`<td>${each}</td>`)}</tr>`)}</tbody>
  </table>`;
}

/** @param {{cards: Frame[]}} props */
export function Unresolved({ cards }) {
  const { seat, live, doors, openOver } = useTable();
  const waiting = cards.flatMap((each) => {
    const card = live.table?.cards.find(({ id }) => id === each.card);
    return card ? [{ at: each.at, round: each.round, card }] : [];
  });
  if (!waiting.length) return null;
  return html`<section class="form" aria-label="Never resolved">
    <h3>By hand, and never resolved</h3>
    ${waiting.map(
      ({ at, round, card }) => html`<div key=${card.id}>
        ${seat.isGm ? html`<${Card} card=${card} />` : html`<p><strong>${card.label}.</strong> ${card.text}</p>`}
        <button class="quiet" onClick=${() => openOver(doors.entry(at))}>Round ${round}: undo or correct it</button>
      </div>`,
    )}
  </section>`;
}
