// Sets of squares, each drawn as a path or two however many squares it has.
import { useMemo } from "../../vendor/hooks.js";
import { html } from "../../widgets/html.js";
import { fillPath, membership, outlinePath, SIDE } from "../geometry.js";
import { textured } from "./textures.js";
/** @import { Square } from "../../protocol.js" */

const MOST_LABELS = 60;

/** A label is written in the top-left squares. @param {{kind: string, squares: Square[], outlined?: boolean, label?: string}} props */
export function Patch({ kind, squares, outlined, label }) {
  return useMemo(() => {
    if (!squares.length) return null;
    const has = membership(label ? squares : []);
    const corners = label ? squares.filter(([x, y]) => !has(x - 1, y) && !has(x, y - 1)) : [];
    return html`<g class="patch" data-layer=${kind}>
      <path d=${fillPath(squares)} fill=${textured(kind)} />
      ${outlined && html`<path class="outline" d=${outlinePath(squares)} />`}
      ${corners.slice(0, kind === "zone" ? 1 : MOST_LABELS).map(([x, y]) => html`<text class="note" x=${x * SIDE + 5} y=${y * SIDE + 13}>${label}</text>`)}
    </g>`;
  }, [kind, squares, label]);
}

/**
 * Squares that each carry a value: one patch for each value.
 * @template {{at: Square}} Item
 * @param {{kind: string, items: Item[], labelOf(item: Item): string}} props
 */
export function LabelledPatches({ kind, items, labelOf }) {
  return useMemo(() => {
    /** @type {Map<string, Square[]>} */
    const groups = new Map(items.map((item) => [labelOf(item), []]));
    for (const item of items) groups.get(labelOf(item))?.push(item.at);
    return [...groups].map(([label, squares]) => html`<${Patch} key=${label} kind=${kind} squares=${squares} label=${label} outlined />`);
  }, [items]);
}
