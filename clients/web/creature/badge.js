import { html } from "../widgets/html.js";
import { initials } from "../widgets/words.js";
/** @import { Creature } from "../protocol.js" */

/** The party is drawn round and everyone else square, so sides never differ by colour alone. @param {Creature} creature */
export const inParty = (creature) => creature.pc || creature.side === "party";

/** @param {{creature: Creature}} props */
export function Badge({ creature }) {
  return html`<span class=${inParty(creature) ? "badge party" : "badge"} aria-hidden="true">${initials(creature.name)}</span>`;
}
