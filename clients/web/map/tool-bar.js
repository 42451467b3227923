import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
import { words } from "../widgets/words.js";
import { Swatch } from "./layers/textures.js";
import { BRUSHES } from "./modes/brushes.js";

/** @typedef {"move" | "measure" | "ping" | "arrange" | "seat" | "draw"} Tool */

/** @param {{tool: Tool, choose(tool: Tool): void}} props */
export function ToolBar({ tool, choose }) {
  const { seat, table, open } = useTable();
  /** @type {Tool[]} */
  const tools = seat.isGm ? ["move", "measure", "ping", "arrange", "draw"] : ["move", "measure", "ping"];
  const { light, zero_gravity: adrift } = table.map;
  const everywhere = [light === "dim" && "Dim light", light === "dark" && "Darkness", adrift && "Zero gravity"].filter(Boolean);
  return html`<div class="map-tools">
    <div role="group" aria-label="Map tools">
      ${tools.map((each) => html`<button aria-pressed=${each === tool} onClick=${() => choose(each === tool ? "move" : each)}>${words(each)}</button>`)}
    </div>
    <button class="quiet" onClick=${() => open({ title: "Key to the map", Body: Key })}>Key</button>
    ${everywhere.length > 0 && html`<small>${everywhere.join(" · ")}</small>`}
  </div>`;
}

function Key() {
  const { seat } = useTable();
  const entries = [...BRUSHES.filter(({ name }) => seat.isGm || name !== "secret"), { name: "zone", label: "Lasting area" }];
  return html`<div class="form">
    <ul class="key">${entries.map(({ name, label }) => html`<li><${Swatch} name=${name} />${label}</li>`)}</ul>
    <p class="hint">
      The party's tokens are round, and the others square. A solid ring marks whose turn it is. A hollow token is hard to see, and says why.
    </p>
    <p class="hint">Drag the floor to pan, and pinch or scroll to zoom. With a tool in hand, pan with two fingers or the right button.</p>
  </div>`;
}
