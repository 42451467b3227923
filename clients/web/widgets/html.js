import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

/** Markup as a template literal. Whatever is put into it is shown as text, never parsed. */
export const html = htm.bind(h);

/** @typedef {import("../vendor/preact.js").ComponentChildren} Children */
