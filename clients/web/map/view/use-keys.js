// The keyboard's pointer: a cursor that the arrows move and Enter taps.
import { useRef, useState } from "../../vendor/hooks.js";
import { own } from "../../widgets/words.js";
/** @import { Square } from "../../protocol.js" */
/** @import { Point } from "../geometry.js" */
/** @import { Drag, Mode } from "../modes/mode.js" */
/** @import { Camera } from "./use-camera.js" */

export const ZOOM_STEP = 1.4;
const PAN_PIXELS = 120;
/** @type {Record<string, Square>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A little off the middle, so that the nearest corner is the square's own. @param {Square} square @returns {Point} */
const pointIn = ([x, y]) => [x + 0.45, y + 0.4];

/** @param {Camera} camera @param {Mode} mode @param {Square} start */
export function useKeys(camera, mode, start) {
  const [cursor, setCursor] = useState(/** @type {Square | null} */ (null));
  const stroke = useRef(/** @type {Drag | undefined} */ (undefined));
  const at = cursor ?? start;

  /** @param {Square} arrow */
  function step([across, down]) {
    /** @type {Square} */
    const next = [at[0] + across, at[1] + down];
    setCursor(next);
    if (stroke.current) stroke.current.move(pointIn(next));
    else mode.hover?.(pointIn(next));
    if (!camera.shows(pointIn(next))) camera.centre(pointIn(next));
  }

  function press() {
    const begun = stroke.current;
    stroke.current = !begun && mode.strokes ? mode.grab?.(pointIn(at)) : undefined;
    if (begun) begun.drop(pointIn(at));
    else if (stroke.current) stroke.current.move(pointIn(at));
    else mode.tap?.(pointIn(at));
  }

  function leave() {
    stroke.current?.cancel();
    stroke.current = undefined;
    setCursor(null);
  }

  const zoomIn = () => camera.zoom(ZOOM_STEP);
  const zoomOut = () => camera.zoom(1 / ZOOM_STEP);
  const actions = { Enter: press, " ": press, Escape: leave, "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: camera.fit, c: camera.find };

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const [arrow, action] = [own(ARROWS, event.key), own(actions, event.key)];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || action)) return;
    event.preventDefault();
    if (!arrow) action?.();
    else if (event.shiftKey) camera.pan(-arrow[0] * PAN_PIXELS, -arrow[1] * PAN_PIXELS);
    else step(arrow);
  }

  return { cursor, handlers: { onKeyDown, onBlur: leave } };
}

/** What makes a shape on the map a button. Without an action, taps go through to the floor. @param {(() => void) | undefined} action */
export function pressable(action) {
  if (!action) return { role: "img" };
  /** @param {Event} event */
  function onClick(event) {
    event.stopPropagation();
    event.preventDefault();
    action?.();
  }
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => ["Enter", " "].includes(event.key) && onClick(event);
  return { role: "button", tabindex: 0, onClick, onKeyDown };
}
