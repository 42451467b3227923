import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
import { Pips } from "../widgets/pips.js";
import { plural, words } from "../widgets/words.js";
/** @import { Creature } from "../protocol.js" */

const USUAL_ACTIONS = 3;

/** What is left of a creature's turn. @param {{creature: Creature}} props */
export function Economy({ creature: { actions = 0, action_types: left, reaction, conditions } }) {
  const { rulebook } = useTable();
  const ready = reaction && !("unconscious" in conditions);
  const typed = left && html`<span class="action-types" role="img" aria-label=${`Actions left: ${left.join(", ") || "none"}`}>
    ${rulebook.action_types.map((type) => html`<span class=${left.includes(type) ? "tag now" : "tag spent"}>${words(type)}</span>`)}
  </span>`;
  return html`<p class="economy">
    ${typed ??
    html`<${Pips} count=${actions} of=${USUAL_ACTIONS} label=${`${plural(actions, "action")} left`} />
      <span aria-hidden="true">${plural(actions, "action")}</span>`}
    <span class=${ready ? "tag ready" : "tag"}>${ready ? "Reaction ready" : "No reaction"}</span>
  </p>`;
}
