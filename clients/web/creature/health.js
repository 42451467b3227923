import { html } from "../widgets/html.js";
/** @import { Creature } from "../protocol.js" */

/** A bar for those who know the creature's numbers, and a word for the rest. @param {{creature: Creature}} props */
export function Health({ creature }) {
  const { hp, max_hp: most = 1, temp_hp: temporary = 0, sp = 0, max_sp: mostSp = 0, rp, max_rp: mostRp, health, dead } = creature;
  if (hp === undefined || dead) return html`<span class="health word" data-health=${health}>${health}</span>`;
  const whole = Math.max(most + mostSp, hp + sp + temporary, 1);
  const stamina = mostSp > 0 && html`<span class="stamina">${sp}/${mostSp} SP</span>${" · "}`;
  const resolve = mostRp ? ` · ${rp}/${mostRp} RP` : "";
  // Damage eats the bar from the right: temporary HP, then Stamina, then Hit Points.
  return html`<span class=${stamina || resolve ? "health pooled" : "health"} data-health=${health}>
    <svg class="bar" viewBox=${`0 0 ${whole} 1`} preserveAspectRatio="none" aria-hidden="true">
      <rect class="hp" width=${hp} height="1" />
      <rect class="stamina" x=${hp} width=${sp} height="1" />
      <rect class="temporary" x=${hp + sp} width=${temporary} height="1" />
    </svg>
    <span class="figures">${stamina}${hp}/${most} HP${temporary > 0 && ` +${temporary} temp`}${resolve}</span>
  </span>`;
}
