// Everything that lies under the walls and the tokens.
import { useBackground } from "../../table/use-picture.js";
import { useMemo } from "../../vendor/hooks.js";
import { html } from "../../widgets/html.js";
import { boxOf, boxPath, fillPath, linesPath, moveTo, SIDE } from "../geometry.js";
import { LabelledPatches, Patch } from "./patches.js";
import { LAMP, textured } from "./textures.js";
/** @import { BattleMap, Hazardous, Raised, Segment, Zone } from "../../protocol.js" */
/** @import { Bounds } from "../geometry.js" */

const FEET_TO_A_SQUARE = 5;

/** @param {{map: BattleMap, zones: Zone[], floor: Bounds}} props */
export function Ground({ map, zones, floor }) {
  const picture = useBackground(map.picture);
  const lines = useMemo(() => gridLines(floor), floor);
  return html`<g class="ground" aria-hidden="true">
    <rect class="floor" ...${boxOf(floor)} />
    ${picture && html`<image class="background" href=${picture} preserveAspectRatio="none" ...${boxOf(floor)} />`}
    <path class="grid-lines" d=${lines} />
    <${Light} map=${map} floor=${floor} />
    <${Patch} kind="water" squares=${map.water} />
    <${Patch} kind="difficult" squares=${map.difficult} />
    <${Patch} kind="greater_difficult" squares=${map.greater_difficult} />
    <${LabelledPatches} kind="raised" items=${map.raised} labelOf=${(/** @type {Raised} */ { feet = 0 }) => `↑${feet} ft`} />
    <${LabelledPatches} kind="hazardous" items=${map.hazardous} labelOf=${(/** @type {Hazardous} */ { damage }) => String(damage ?? "")} />
    ${zones.map(({ label, squares, left }) => html`<${Patch} kind="zone" squares=${squares} label=${left ? `${label}: ${left}` : label} outlined />`)}
    <${Patch} kind="fog" squares=${map.fog} outlined />
  </g>`;
}

/** @param {Bounds} bounds */
function gridLines([left, top, right, bottom]) {
  /** @type {Segment[]} */
  const lines = [];
  for (let x = left; x <= right; x++) lines.push([x, top, x, bottom]);
  for (let y = top; y <= bottom; y++) lines.push([left, y, right, y]);
  return linesPath(lines);
}

/** A lamp's glow only suggests its reach: the server works out who is lit. @param {{map: BattleMap, floor: Bounds}} props */
function Light({ map: { light, bright, dim, dark, lamps }, floor }) {
  return useMemo(() => {
    const unpainted = boxPath(floor) + fillPath([...bright, ...dim, ...dark]);
    const box = boxOf(floor);
    return html`${light !== "bright" && html`<path data-layer=${light} d=${unpainted} fill-rule="evenodd" fill=${textured(light)} />`}
      <${Patch} kind="bright" squares=${bright} />
      <${Patch} kind="dim" squares=${dim} />
      <${Patch} kind="dark" squares=${dark} />
      <svg ...${box} viewBox=${Object.values(box).join(" ")}>
        ${lamps.map(
          ({ at, feet = 20 }) => html`<g data-layer="lamps" transform=${moveTo(at)}>
            <circle cx=${SIDE / 2} cy=${SIDE / 2} r=${(feet / FEET_TO_A_SQUARE + 0.5) * SIDE} fill="url(#glow)" />
            ${LAMP}
            <text class="note centred" x=${SIDE / 2} y=${SIDE + 3}>${feet} ft</text>
          </g>`,
        )}
      </svg>`;
  }, [light, bright, dim, dark, lamps, ...floor]);
}
