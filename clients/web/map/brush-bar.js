import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
import { squaresIn } from "./geometry.js";
import { Swatch } from "./layers/textures.js";
import { BRUSHES } from "./modes/brushes.js";
import { hintFor } from "./modes/drawing.js";
/** @import { Pen } from "./modes/brushes.js" */

/** @param {{pen: Pen, setPen(pen: Pen): void}} props */
export function BrushBar({ pen, setPen }) {
  const { brush, erasing } = pen;
  return html`<div class="brush-bar">
    <div class="brushes" role="group" aria-label="Brushes">
      ${BRUSHES.map(
        (each) => html`<button aria-pressed=${each === brush} onClick=${() => setPen({ brush: each, erasing: false })}>
          <${Swatch} name=${each.name} />${each.label}
        </button>`,
      )}
    </div>
    <div class="pen">
      <button aria-pressed=${erasing} onClick=${() => setPen({ ...pen, erasing: !erasing })}>Erase</button>
      ${!erasing && html`<${Setting} key=${brush.name} pen=${pen} setPen=${setPen} />`}
      ${brush.layer === "fog" && html`<${WholeFog} />`}
      <small>${hintFor(pen)}</small>
    </div>
  </div>`;
}

/** @param {{pen: Pen, setPen(pen: Pen): void}} props */
function Setting({ pen, setPen }) {
  const { setting } = pen.brush;
  if (!setting) return null;
  const numeric = typeof setting.initial === "number";
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onInput = ({ currentTarget: { value } }) => setPen({ ...pen, value: numeric && value ? Number(value) : value || undefined });
  return html`<label>
    ${setting.label}
    <input type=${numeric ? "number" : "text"} min="0" step="5" defaultValue=${pen.value ?? setting.initial} placeholder=${setting.initial} onInput=${onInput} />
  </label>`;
}

function WholeFog() {
  const { seat, table } = useTable();
  const { size, fog } = table.map;
  function cover() {
    if (size) seat.send({ do: "draw", add: { fog: squaresIn([0, 0, ...size]) } });
    else seat.notify("This map has no edge. Give it a size under Map setup first.");
  }
  return html`<button onClick=${cover}>Cover all</button>
    <button aria-disabled=${!fog.length} onClick=${() => fog.length && seat.send({ do: "draw", erase: { fog } })}>Reveal all</button>`;
}
