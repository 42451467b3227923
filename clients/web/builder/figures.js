import { useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
/** @import { Figure } from "./shapes.js" */

const IN_TILES = ["Attributes", "Statistics"];

/** A character's statistics. Tapping one shows its working. @param {{figures: Record<string, Figure[]>}} props */
export function Figures({ figures }) {
  const [opened, open] = useState("");
  return html`<div class="figures">
    ${Object.entries(figures).map(([group, members]) => {
      const keyOf = (/** @type {number} */ index) => `${group}:${index}`;
      const asked = members.find((_, index) => keyOf(index) === opened);
      const tiled = IN_TILES.includes(group);
      const working = asked && html`<ul class="reasons" aria-label=${`Why: ${asked.label}`}>${asked.working.map((line) => html`<li>${line}</li>`)}</ul>`;
      return html`<section key=${group}>
        <h4>${group}</h4>
        <div class=${tiled ? `tiles of-${members.length}` : "lines"}>
          ${members.map(
            (figure, index) => html`<button aria-expanded=${figure === asked} onClick=${() => open(figure === asked ? "" : keyOf(index))}>
                <span>${figure.label}</span> <b>${figure.value}</b>
              </button>
              ${!tiled && figure === asked && working}`,
          )}
        </div>
        ${tiled && working}
      </section>`;
    })}
  </div>`;
}

/** What a narrow screen has room for, beside the questions. @param {{figures: Record<string, Figure[]>}} props */
export function Glance({ figures }) {
  const shown = [...(figures.Attributes ?? []), ...(figures.Statistics ?? []).slice(0, 2)];
  return html`<dl class="glance">${shown.map(({ label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;
}
