import { AWARD_XP, builder } from "../builder/doors.js";
import { CHARACTER } from "../library/doors.js";
import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
/** @import { Growth } from "../builder/shapes.js" */
/** @import { Creature } from "../protocol.js" */

/** A character's ways into the builder. A fight has no room for them. @param {{creature: Creature & Growth}} props */
export function GrowthButtons({ creature }) {
  const { seat, table, open } = useTable();
  const { id, built, level_due } = creature;
  if (built === undefined || table.round !== null || !seat.controls(creature)) return null;
  const levelUp = () => open(built ? builder("level", id) : { ...CHARACTER, props: { id } });
  return html`<div class="buttons">
    ${level_due && html`<button class="primary" onClick=${levelUp}>Level up</button>`}
    ${built && html`<button onClick=${() => open(builder("sheet", id))}>Skills and feats</button>`}
    ${seat.isGm && html`<button onClick=${() => open(AWARD_XP)}>Award XP</button>`}
  </div>`;
}
