import { html } from "../widgets/html.js";
/** @import { Creature } from "../protocol.js" */

/** A bar for those who know the creature's numbers, and a word for the rest. @param {{creature: Creature}} props */
export function Health({ creature: { hp, max_hp: most = 1, temp_hp: temporary = 0, health, dead } }) {
  if (hp === undefined || dead) return html`<span class="health word" data-health=${health}>${health}</span>`;
  const whole = Math.max(most, hp + temporary, 1);
  return html`<span class="health" data-health=${health}>
    <svg class="bar" viewBox=${`0 0 ${whole} 1`} preserveAspectRatio="none" aria-hidden="true">
      <rect class="hp" width=${hp} height="1" />
      <rect class="temporary" x=${hp} width=${temporary} height="1" />
    </svg>
    <span class="figures">${hp}/${most} HP${temporary > 0 && ` +${temporary} temp`}</span>
  </span>`;
}
