import { useMemo } from "../../vendor/hooks.js";
import { html } from "../../widgets/html.js";
import { linesPath, moveTo, SIDE } from "../geometry.js";
import { pressable } from "../view/use-keys.js";
/** @import { BattleMap, Door } from "../../protocol.js" */
/** @import { Mode } from "../modes/mode.js" */

/** @param {{map: BattleMap, mode: Mode}} props */
export function Walls({ map: { walls, doors, picture }, mode }) {
  const path = useMemo(() => linesPath(walls), [walls]);
  return html`${picture && html`<path class="wall-casing" d=${path} />`}
    <path class="walls" d=${path} />
    ${doors.map((door) => html`<${Doorway} key=${String(door.at)} door=${door} work=${mode.doorAction?.(door)} />`)}`;
}

/** A shut door fills its gap, and an open one stands ajar. @param {{door: Door, work?(): void}} props */
function Doorway({ door: { at, open, secret }, work }) {
  const [x1, y1, x2, y2] = at;
  const length = Math.hypot(x2 - x1, y2 - y1) * SIDE;
  const angle = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const label = `${open ? "Open" : "Shut"} ${secret ? "secret " : ""}door at ${x1}, ${y1}`;
  return html`<g class=${secret ? "door secret" : "door"} transform=${`${moveTo([x1, y1])} rotate(${angle})`} aria-label=${label} ...${pressable(work)}>
    <title>${label}</title>
    <rect class="handle" y="-15" width=${length} height="30" rx="6" />
    ${open && html`<path class="threshold" d=${`M0 0h${length}`} />`}
    <rect class="leaf" x="2" y=${open ? -3 : -5} width=${open ? SIDE * 0.7 : length - 4} height=${open ? 6 : 10} transform=${open ? "rotate(-60)" : undefined} />
    ${secret && html`<text transform=${`translate(${length / 2} 0) rotate(${-angle})`}>S</text>`}
  </g>`;
}
