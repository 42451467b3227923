import { useState } from "../vendor/hooks.js";
import { html } from "./html.js";

/** One tap for each real die. @param {{count: number, sides: number, rolled(faces: number[]): void}} props */
export function DicePad({ count, sides, rolled }) {
  const [faces, setFaces] = useState(/** @type {number[]} */ ([]));
  /** @param {number} face */
  function tap(face) {
    const all = [...faces, face];
    setFaces(all.length < count ? all : []);
    if (all.length === count) rolled(all);
  }
  const which = count > 1 ? `die ${faces.length + 1} of ${count}` : `your d${sides}`;
  return html`<p class="hint">Tap the number on ${which}, with nothing added.</p>
    <div class="dice-pad" role="group" aria-label=${`d${sides}`}>
      ${Array.from({ length: sides }, (_, index) => html`<button onClick=${() => tap(index + 1)}>${index + 1}</button>`)}
    </div>`;
}
