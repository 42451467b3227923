// Editing walls. The server erases a wall only whole, so a gap is made by putting back what is left of it.
/** @import { Segment } from "../../protocol.js" */
/** @import { Point } from "../geometry.js" */

/** Which side of the segment's line a point is on; 0 if it is on the line. @param {Segment} segment @param {number} x @param {number} y */
const sideOf = ([x1, y1, x2, y2], x, y) => Math.sign((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1));

/** @param {Segment} a @param {Segment} b */
const straddles = (a, b) => sideOf(a, b[0], b[1]) * sideOf(a, b[2], b[3]);

/** Whether the stroke meets the wall anywhere but at the wall's ends. @param {Segment} stroke @param {Segment} wall */
export const crosses = (stroke, wall) => straddles(stroke, wall) < 0 && straddles(wall, stroke) <= 0;

/** What is left of a wall that the cut runs along; undefined if it does not. @param {Segment} wall @param {Segment} cut */
export function remainder(wall, cut) {
  if (sideOf(wall, cut[0], cut[1]) || sideOf(wall, cut[2], cut[3])) return undefined;
  const axis = wall[0] === wall[2] ? 1 : 0;
  const ends = (/** @type {Segment} */ segment) => [segment.slice(0, 2), segment.slice(2)].sort((a, b) => a[axis] - b[axis]);
  const [[first, last], [from, to]] = [ends(wall), ends(cut)];
  if (to[axis] <= first[axis] || from[axis] >= last[axis]) return undefined;
  const pieces = [[first, from], [to, last]].filter(([a, b]) => a[axis] < b[axis]);
  return /** @type {Segment[]} */ (pieces.map((piece) => piece.flat()));
}

/** The side of a square that a tap is nearest to. @param {Point} point @returns {Segment} */
export function edgeNear([x, y]) {
  const [column, row, nearX, nearY] = [Math.floor(x), Math.floor(y), Math.round(x), Math.round(y)];
  return Math.abs(x - nearX) < Math.abs(y - nearY) ? [nearX, row, nearX, row + 1] : [column, nearY, column + 1, nearY];
}
