import { html } from "./html.js";

/** One of a few. @param {{label?: string, options: [unknown, string][], value: unknown, choose(value: unknown): void}} props */
export function Segments({ label, options, value, choose }) {
  return html`<div class="segments" role=${label && "group"} aria-label=${label}>
    ${options.map(([each, text]) => html`<button aria-pressed=${each === value} onClick=${() => choose(each)}>${text}</button>`)}
  </div>`;
}
