// What part of the map is in sight. It frames things by itself until someone pans or zooms.
import { useLayoutEffect, useState } from "../../vendor/hooks.js";
import { clamp } from "../geometry.js";
/** @import { Bounds, Point } from "../geometry.js" */

/**
 * @typedef {{x: number, y: number, scale: number}} Shot The point in the middle, and pixels to a square.
 * @typedef {{width: number, height: number}} Size
 * @typedef {ReturnType<typeof useCamera>} Camera
 */

/**
 * @typedef {object} Framing
 * @property {Bounds} whole
 * @property {Bounds} subject What matters now: the active creature, or the squares to choose from.
 * @property {boolean} choosing A square is about to be tapped.
 * @property {string} cue When it changes, the subject is brought into sight.
 */

const SCALES = { least: 3, legible: 19, finger: 32, usual: 40, fitted: 64, most: 160 };
const MARGIN = 0.25;

/** @param {Bounds} bounds @param {Size} size @returns {Shot} */
function fitting([left, top, right, bottom], { width, height }) {
  const scale = Math.min(width / (right - left + 2 * MARGIN), height / (bottom - top + 2 * MARGIN), SCALES.fitted);
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}

/** On the subject, but showing as little as it can of what lies beyond the map. @param {Framing} framing @param {Size} size @param {number} scale */
function closeUp({ whole, subject }, { width, height }, scale) {
  const [x, y] = [width, height].map((pixels, axis) => {
    const [low, high, half] = [whole[axis] - MARGIN, whole[axis + 2] + MARGIN, pixels / scale / 2];
    return high - low < 2 * half ? (low + high) / 2 : clamp((subject[axis] + subject[axis + 2]) / 2, low + half, high - half);
  });
  return { x, y, scale };
}

/** @param {Size} size @param {Framing} framing */
export function useCamera(size, framing) {
  const { whole, subject, choosing, cue } = framing;
  const [held, hold] = useState(/** @type {Shot | null} */ (null));
  const smallest = choosing && matchMedia("(pointer: coarse)").matches ? SCALES.finger : SCALES.legible;
  const overview = fitting(whole, size);
  const near = closeUp(framing, size, clamp(fitting(subject, size).scale, SCALES.finger, SCALES.usual));
  const automatic = overview.scale >= smallest ? overview : near;
  const shot = held ?? automatic;

  /** Several moves can come between two drawings, so each builds on the last. @param {(shot: Shot) => Shot} move */
  const change = (move) =>
    hold((before) => {
      const { x, y, scale } = move(before ?? automatic);
      return { x: clamp(x, whole[0], whole[2]), y: clamp(y, whole[1], whole[3]), scale };
    });

  /** @param {Point} point */
  const shows = ([x, y]) =>
    Math.abs(x - shot.x) * shot.scale < size.width / 2 && Math.abs(y - shot.y) * shot.scale < size.height / 2;

  useLayoutEffect(() => {
    if (!held) return;
    if (choosing && held.scale < smallest) hold(null);
    else if (!shows([subject[0], subject[1]]) || !shows([subject[2], subject[3]])) hold(closeUp(framing, size, held.scale));
  }, [cue, choosing]);

  return {
    shot,
    shows,
    fit: () => hold(overview),
    find: () => hold(closeUp(framing, size, Math.max(shot.scale, SCALES.usual))),
    /** Nothing may shift under a stroke. */
    steady: () => hold((before) => before ?? automatic),
    /** @param {Point} point */
    centre: ([x, y]) => change(({ scale }) => ({ x, y, scale })),
    /** In pixels. @param {number} across @param {number} down */
    pan: (across, down) => change(({ x, y, scale }) => ({ x: x - across / scale, y: y - down / scale, scale })),
    /** What lies `across` and `down` pixels from the middle stays where it is. @param {number} factor */
    zoom: (factor, across = 0, down = 0) =>
      change(({ x, y, scale: before }) => {
        const scale = clamp(before * factor, Math.min(SCALES.least, overview.scale), SCALES.most);
        return { x: x + across / before - across / scale, y: y + down / before - down / scale, scale };
      }),
  };
}
