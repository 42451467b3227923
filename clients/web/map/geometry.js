// Places on the drawing. Nothing here is a rule: distances and areas come from the server.
/** @import { BattleMap, Segment, Square } from "../protocol.js" */

/**
 * @typedef {[number, number]} Point In squares, with fractions.
 * @typedef {[number, number, number, number]} Bounds Left, top, right and bottom, in squares.
 */

/** Of a square, in the drawing's own units. */
export const SIDE = 40;

/** @param {Point} point @returns {Square} */
export const squareAt = ([x, y]) => [Math.floor(x), Math.floor(y)];

/** @param {Point} point @returns {Square} */
export const cornerAt = ([x, y]) => [Math.floor(x + 0.5), Math.floor(y + 0.5)];

/** @param {Square} square @returns {Point} */
export const middleOf = ([x, y], width = 1) => [x + width / 2, y + width / 2];

/** @param {unknown} a @param {unknown} b Squares or segments. */
export const same = (a, b) => String(a) === String(b);

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {Point} point */
export const moveTo = ([x, y]) => `translate(${x * SIDE} ${y * SIDE})`;

/** @param {Bounds} bounds */
export const boxOf = ([left, top, right, bottom]) => ({
  x: left * SIDE, y: top * SIDE, width: (right - left) * SIDE, height: (bottom - top) * SIDE,
});

/** @param {Bounds} bounds @param {number} margin @returns {Bounds} */
export const padded = ([left, top, right, bottom], margin) => [left - margin, top - margin, right + margin, bottom + margin];

/** @param {Square[]} squares At least one. @returns {Bounds} */
export const boundsOf = (squares) =>
  squares.reduce(
    ([left, top, right, bottom], [x, y]) => [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)],
    /** @type {Bounds} */ ([Infinity, Infinity, -Infinity, -Infinity]),
  );

/** @param {Bounds} bounds @returns {Square[]} */
export function squaresIn([left, top, right, bottom]) {
  const [columns, rows] = [Math.max(0, right - left), Math.max(0, bottom - top)];
  return Array.from({ length: columns * rows }, (_, index) => [left + (index % columns), top + Math.floor(index / columns)]);
}

/** What a layer's item is told apart by. @param {number[] | {at: number[]}} item */
export const placeOf = (item) => (Array.isArray(item) ? item : item.at);

/** A square of everything that is drawn, and both ends of each wall. @param {BattleMap} map @returns {Square[]} */
export function drawnPlaces({ size, ...layers }) {
  const places = Object.values(layers).flatMap((layer) => (Array.isArray(layer) ? layer.map(placeOf) : []));
  return /** @type {Square[]} */ (places.flatMap((place) => (place.length > 2 ? [place.slice(0, 2), place.slice(2)] : [place])));
}

/** @param {Segment[]} segments */
export const linesPath = (segments) =>
  segments.map(([x1, y1, x2, y2]) => `M${x1 * SIDE} ${y1 * SIDE}L${x2 * SIDE} ${y2 * SIDE}`).join("");

/** @param {Bounds} bounds */
export function boxPath(bounds) {
  const { x, y, width, height } = boxOf(bounds);
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** @param {Square[]} squares */
export function membership(squares) {
  const keys = new Set(squares.map(String));
  return (/** @type {number} */ x, /** @type {number} */ y) => keys.has(`${x},${y}`);
}

/** One box for each run along a row, so that a whole layer is one short path. @param {Square[]} squares */
export function fillPath(squares) {
  const has = membership(squares);
  const runs = squares.filter(([x, y]) => !has(x - 1, y)).map(([x, y]) => {
    let end = x + 1;
    while (has(end, y)) end++;
    return boxPath([x, y, end, y + 1]);
  });
  return runs.join("");
}

/** The edges that have a square on one side only. @param {Square[]} squares */
export function outlinePath(squares) {
  const has = membership(squares);
  /** @type {Segment[]} */
  const edges = [];
  for (const [x, y] of squares) {
    if (!has(x, y - 1)) edges.push([x, y, x + 1, y]);
    if (!has(x, y + 1)) edges.push([x, y + 1, x + 1, y + 1]);
    if (!has(x - 1, y)) edges.push([x, y, x, y + 1]);
    if (!has(x + 1, y)) edges.push([x + 1, y, x + 1, y + 1]);
  }
  return linesPath(edges);
}
