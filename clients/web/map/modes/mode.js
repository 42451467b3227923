// What taps and drags on the map mean just now. Only the type checker reads this file.
/** @import { Door, Square } from "../../protocol.js" */
/** @import { Children } from "../../widgets/html.js" */
/** @import { Point } from "../geometry.js" */

/** @typedef {{move(point: Point): void, drop(point: Point): void, cancel(): void}} Drag */

/**
 * @typedef {object} Mode
 * @property {(point: Point) => Drag | undefined} [grab] Where it grabs nothing, a drag pans the map.
 * @property {(point: Point) => void} [tap]
 * @property {(point: Point | null) => void} [hover]
 * @property {(id: string) => void} [onToken]
 * @property {(door: Door) => (() => void) | undefined} [doorAction]
 * @property {boolean} [picks] A tap anywhere chooses something.
 * @property {boolean} [strokes] On the keyboard, Enter begins and ends a drag.
 * @property {Square | null} [start] Where the keyboard's cursor begins.
 * @property {string[]} [marked] Tokens to ring.
 * @property {Children} [under] Drawn under the tokens.
 * @property {Children} [over]
 * @property {Children} [readout] A line of words on the map.
 */

export {};
