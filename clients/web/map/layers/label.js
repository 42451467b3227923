import { html } from "../../widgets/html.js";

const LETTER_WIDTH = 5.6; // near enough, as measuring text would lay the page out again

/** A few words that must be read on any background. @param {{text: string, x?: number, y?: number}} props */
export function Label({ text, x = 0, y = 0 }) {
  const width = [...text].length * LETTER_WIDTH + 8;
  return html`<g transform=${`translate(${x} ${y})`}>
    <g class="map-label"><rect x=${-width / 2} y="-6.5" width=${width} height="13" rx="6.5" /><text>${text}</text></g>
  </g>`;
}
