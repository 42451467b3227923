// Mouse and fingers. One pointer drags what the mode lets it grab, or else pans; two always pan and pinch.
import { useRef } from "../../vendor/hooks.js";
import { useEscape } from "../../widgets/use-escape.js";
/** @import { Point } from "../geometry.js" */
/** @import { Drag, Mode } from "../modes/mode.js" */
/** @import { Camera } from "./use-camera.js" */

/** @typedef {{currentTarget: SVGSVGElement}} OnMap */

const TAP_PIXELS = 6;
const ZOOM_PER_PIXEL = 0.002;
const PIXELS_PER_LINE = 30;

/** Pixels from the middle of the map's frame. @param {MouseEvent & OnMap} event @returns {Point} */
function offsetOf({ clientX, clientY, currentTarget }) {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [clientX - left - width / 2, clientY - top - height / 2];
}

/** @param {Point} a @param {Point} b */
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** The handlers for the map's element. @param {Camera} camera @param {Mode} mode */
export function usePointers(camera, mode) {
  const gesture = useRef({
    down: /** @type {Map<number, Point>} */ (new Map()),
    drag: /** @type {Drag | undefined} */ (undefined),
    moved: false,
  }).current;
  const { x, y, scale } = camera.shot;
  /** @param {Point} offset @returns {Point} */
  const pointAt = ([across, down]) => [x + across / scale, y + down / scale];

  function abandon() {
    gesture.drag?.cancel();
    gesture.drag = undefined;
  }
  useEscape(abandon);

  /** @param {Point} from @param {Point} to @param {Point} other The finger that stayed. */
  function pinch(from, to, other) {
    camera.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
    camera.zoom((apart(to, other) || 1) / (apart(from, other) || 1), (to[0] + other[0]) / 2, (to[1] + other[1]) / 2);
  }

  return {
    /** @param {PointerEvent & OnMap} event */
    onPointerDown(event) {
      if (event.isPrimary) gesture.down.clear(); // one may have been lifted outside the frame
      gesture.down.set(event.pointerId, offsetOf(event));
      gesture.moved = gesture.down.size > 1;
      abandon();
    },

    /** @param {PointerEvent & OnMap} event */
    onPointerMove(event) {
      const [from, to] = [gesture.down.get(event.pointerId), offsetOf(event)];
      if (!from || !event.buttons) return mode.hover?.(pointAt(to));
      if (!gesture.moved) {
        if (apart(from, to) < TAP_PIXELS) return;
        gesture.moved = true;
        // Only now, as a captured pointer's click would not reach a token or a door.
        event.currentTarget.setPointerCapture(event.pointerId);
        gesture.drag = event.buttons === 1 ? mode.grab?.(pointAt(from)) : undefined;
        camera.steady();
      }
      const other = [...gesture.down].find(([id]) => id !== event.pointerId);
      gesture.down.set(event.pointerId, to);
      if (other) pinch(from, to, other[1]);
      else if (gesture.drag) gesture.drag.move(pointAt(to));
      else camera.pan(to[0] - from[0], to[1] - from[1]);
    },

    /** @param {PointerEvent & OnMap} event */
    onPointerUp(event) {
      gesture.down.delete(event.pointerId);
      gesture.drag?.drop(pointAt(offsetOf(event)));
      gesture.drag = undefined;
    },

    /** @param {PointerEvent} event */
    onPointerCancel(event) {
      gesture.down.delete(event.pointerId);
      abandon();
    },

    onPointerLeave: () => mode.hover?.(null),
    /** The click that ends a drag is no tap. @param {MouseEvent} event */
    onClickCapture: (event) => gesture.moved && event.detail > 0 && event.stopPropagation(),
    /** @param {MouseEvent & OnMap} event */
    onClick: (event) => mode.tap?.(pointAt(offsetOf(event))),
    /** @param {MouseEvent} event */
    onContextMenu: (event) => event.preventDefault(),

    /** @param {WheelEvent & OnMap} event */
    onWheel(event) {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1);
      camera.zoom(Math.exp(-pixels * ZOOM_PER_PIXEL), ...offsetOf(event));
    },
  };
}
