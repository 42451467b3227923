// What the GM can draw, and the one `draw` command that a stroke becomes.
import { membership, placeOf } from "../geometry.js";
import { crosses, remainder } from "./segments.js";
/** @import { BattleMap, Layer, Segment, Square } from "../../protocol.js" */

/**
 * @typedef {object} Brush
 * @property {string} name Its swatch.
 * @property {string} label
 * @property {Layer} layer
 * @property {"line" | "box" | "spot"} shape
 * @property {{field: string, label: string, initial: string | number}} [setting] What each of its squares carries.
 */

/** @typedef {{brush: Brush, erasing: boolean, value?: string | number}} Pen */

/** @param {Layer} layer @param {string} label @param {Partial<Brush>} [more] @returns {Brush} */
const brush = (layer, label, more) => ({ name: layer, layer, label, shape: "box", ...more });

export const BRUSHES = [
  brush("walls", "Wall", { shape: "line" }),
  brush("doors", "Door", { shape: "line" }),
  brush("doors", "Secret door", { shape: "line", name: "secret" }),
  brush("fog", "Fog"),
  brush("difficult", "Difficult"),
  brush("greater_difficult", "Greater difficult"),
  brush("water", "Water"),
  brush("hazardous", "Hazardous", { setting: { field: "damage", label: "Damage", initial: "1d6 fire" } }),
  brush("raised", "Raised", { setting: { field: "feet", label: "Feet high", initial: 10 } }),
  brush("bright", "Bright"),
  brush("dim", "Dim"),
  brush("dark", "Dark"),
  brush("lamps", "Lamp", { shape: "spot", setting: { field: "feet", label: "Feet of bright light", initial: 20 } }),
];

/** A new wall or door takes the place of whatever lay along it. @param {BattleMap} map @param {Pen} pen @param {Segment} stroke */
export function alongLine(map, { brush, erasing }, stroke) {
  const along = (/** @type {Segment} */ each) => remainder(each, stroke);
  const crossing = erasing && !map.walls.some(along) && !map.doors.some(({ at }) => along(at));
  const hit = crossing ? (/** @type {Segment} */ each) => crosses(stroke, each) : along;
  const erase = { walls: map.walls.filter(hit), doors: map.doors.filter(({ at }) => hit(at)) };
  const walls = erase.walls.flatMap((wall) => along(wall) ?? []);
  if (erasing) return erase.walls.length + erase.doors.length ? { erase, add: { walls } } : undefined;
  if (brush.layer === "walls") return { erase, add: { walls: [...walls, stroke] } };
  return { erase, add: { walls, doors: [{ at: stroke, secret: brush.name === "secret" }] } };
}

/** @param {BattleMap} map @param {Pen} pen @param {Square[]} squares */
export function overSquares(map, { brush: { layer, setting }, erasing, value }, squares) {
  if (!erasing) {
    const items = setting ? squares.map((at) => ({ at, [setting.field]: value ?? setting.initial })) : squares;
    return items.length ? { add: { [layer]: items } } : undefined;
  }
  const has = membership(squares);
  const places = map[layer].map(placeOf).filter(([x, y]) => has(x, y));
  return places.length ? { erase: { [layer]: setting ? places.map((at) => ({ at })) : places } } : undefined;
}
