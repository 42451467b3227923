// Each kind of square has a pattern of its own, so none is told by colour alone.
import { html } from "../../widgets/html.js";
import { SIDE } from "../geometry.js";

/** The marks on one square. */
const TEXTURES = {
  difficult: "M13 26l7-12 7 12z",
  greater_difficult: "M5 19l7-12 7 12zM21 19l7-12 7 12zM13 35l7-12 7 12z",
  water: "M0 12q5-6 10 0t10 0t10 0t10 0M0 30q5-6 10 0t10 0t10 0t10 0",
  hazardous: "M14 16l12 12M26 16l-12 12",
  raised: "M30 34l4-4M24 34l10-10",
  bright: "M32 4v8M28 8h8",
  dim: "M10 10h.1M30 30h.1",
  dark: "M10 10h.1M30 30h.1M30 10h.1M10 30h.1M20 20h.1",
  fog: "M-2 2l4-4M-2 22l24-24M-2 42l44-44M18 42l24-24M38 42l4-4",
  zone: "M-2 38l4 4M-2 18l24 24M-2-2l44 44M18-2l24 24M38-2l4 4",
};

/** @param {string} name @param {string} marks */
const tile = (name, marks) => html`<g class="texture" data-texture=${name}>
  <rect width=${SIDE} height=${SIDE} /><path class="halo" d=${marks} /><path d=${marks} />
</g>`;

export const TEXTURE_DEFINITIONS = html`<defs>
  ${Object.entries(TEXTURES).map(
    ([name, marks]) => html`<pattern id=${`texture-${name}`} width=${SIDE} height=${SIDE} patternUnits="userSpaceOnUse">${tile(name, marks)}</pattern>`,
  )}
  <radialGradient id="glow"><stop offset="0.45" class="glow" /><stop offset="1" class="glow" stop-opacity="0" /></radialGradient>
  <clipPath id="round" clipPathUnits="objectBoundingBox"><circle cx="0.5" cy="0.5" r="0.5" /></clipPath>
  <clipPath id="square" clipPathUnits="objectBoundingBox"><rect width="1" height="1" rx="0.14" /></clipPath>
</defs>`;

/** @param {string} name */
export const textured = (name) => `url(#texture-${name})`;

export const LAMP = html`<path class="lamp" d="M14 20a6 6 0 1 0 12 0a6 6 0 1 0-12 0M20 7v3M20 30v3M7 20h3M30 20h3M11 11l2 2M27 27l2 2M29 11l-2 2M13 27l-2 2" />`;

/** @type {Record<string, unknown>} */
const SAMPLES = {
  ...Object.fromEntries(Object.entries(TEXTURES).map(([name, marks]) => [name, tile(name, marks)])),
  walls: html`<path class="walls" d="M4 20h32" />`,
  doors: html`<g class="door"><rect class="leaf" x="4" y="14" width="32" height="12" /></g>`,
  secret: html`<g class="door secret"><rect class="leaf" x="4" y="14" width="32" height="12" /><text x="20" y="20">S</text></g>`,
  lamps: LAMP,
};

/** How a layer looks, for the key and the brushes. @param {{name: string}} props */
export const Swatch = ({ name }) => html`<svg class="swatch" viewBox=${`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">${SAMPLES[name]}</svg>`;
