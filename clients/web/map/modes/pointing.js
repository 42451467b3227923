// The two tools that everyone has: the ruler and the ping.
import { useTable } from "../../table/context.js";
import { useLiveAnswer } from "../../table/use-live-answer.js";
import { useLayoutEffect } from "../../vendor/hooks.js";
import { html } from "../../widgets/html.js";
import { middleOf, squareAt } from "../geometry.js";
import { Line, Spot } from "../layers/marks.js";
import { usePlace } from "./use-place.js";
/** @import { Square } from "../../protocol.js" */
/** @import { Point } from "../geometry.js" */
/** @import { Mode } from "./mode.js" */

/** @param {boolean} inUse @returns {Mode} */
export function useMeasuring(inUse) {
  const [ends, setEnds] = usePlace(/** @type {Square[]} */ ([]));
  useLayoutEffect(() => setEnds([]), [inUse]);
  const [start, end] = ends;
  const feet = useLiveAnswer(end ? { type: "measure", start, end } : null)?.feet;
  const points = ends.map((each) => middleOf(each));
  return {
    picks: true,
    tap: (point) => setEnds(ends.length === 1 ? [start, squareAt(point)] : [squareAt(point)]),
    grab(from) {
      const stretch = (/** @type {Point} */ to) => setEnds([from, to].map(squareAt));
      return { move: stretch, drop: stretch, cancel: () => setEnds([]) };
    },
    over: html`<${Line} points=${points} />${points.map((point) => html`<${Spot} point=${point} />`)}`,
    readout: feet === undefined ? "Drag between two squares, or tap each." : html`<strong>${feet} feet</strong>`,
  };
}

/** @param {() => void} done @returns {Mode} */
export function usePinging(done) {
  const { seat } = useTable();
  return {
    picks: true,
    tap(point) {
      seat.point(squareAt(point));
      done();
    },
    readout: "Tap a square to show it to everyone.",
  };
}
