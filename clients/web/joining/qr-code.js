import { html } from "../widgets/html.js";

// Scanners need this many blank squares around a code.
const MARGIN = 4;

/** @param {{rows: string[], label: string}} props */
export function QrCode({ rows, label }) {
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")));
  const side = rows.length + 2 * MARGIN;
  return html`<svg class="qr" role="img" aria-label=${label} viewBox=${`0 0 ${side} ${side}`}><path d=${squares.join("")} /></svg>`;
}
