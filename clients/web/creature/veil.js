import { html } from "../widgets/html.js";
/** @import { Creature } from "../protocol.js" */

const WORST_FIRST = ["unnoticed", "undetected", "hidden", "invisible", "concealed"];

/** Why it is hard to see, in a word. The GM observes everyone, so there its conditions say it. @param {Creature} creature */
export const veilOf = ({ detection, conditions }) =>
  detection === "observed" ? WORST_FIRST.find((name) => name in conditions) : detection;

/** @param {{creature: Creature}} props */
export function Veil({ creature }) {
  const veil = veilOf(creature);
  // A condition has a chip of its own.
  return veil && !(veil in creature.conditions) ? html`<span class="tag veil">${veil}</span>` : null;
}
