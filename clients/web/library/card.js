import { Fold } from "../widgets/fold.js";
import { html } from "../widgets/html.js";
/** @import { Card } from "./files.js" */

const LEVELLESS = ["ancestry", "heritage", "background", "class"];

/** @param {Card} card */
export function about({ kind, level, cr, pc, ruleset, mended, origin, traits = [] }) {
  const grade = cr ? `CR ${cr}` : level !== undefined && !LEVELLESS.includes(kind) && `${["spell", "effect"].includes(kind) ? "rank" : "level"} ${level}`;
  return [mended && "mended", pc ? "character" : kind !== "creature" && kind, grade, origin, ruleset, traits.join(", ")].filter(Boolean).join(" · ");
}

/** @param {{card: Card}} props */
export function Gaps({ card: { unautomated = [], wanted = [] } }) {
  const parts = html`<ul class="hint">${unautomated.map((each) => html`<li>${each}</li>`)}</ul>`;
  const left = unautomated.length > 1 ? html`<${Fold} title=${`${unautomated.length} parts are left to the GM`}>${parts}<//>` : html`<p class="hint">Left to the GM: ${unautomated[0]}</p>`;
  return html`${unautomated.length > 0 && left}
  ${wanted.length > 0 && html`<p class="hint">Not in the library yet: ${wanted.join(", ")}</p>`}`;
}
