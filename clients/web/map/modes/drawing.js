// The GM's strokes. Each is one command, and so one Undo.
import { useTable } from "../../table/context.js";
import { html } from "../../widgets/html.js";
import { boundsOf, boxPath, clamp, cornerAt, same, squareAt, squaresIn } from "../geometry.js";
import { Line, Spot } from "../layers/marks.js";
import { alongLine, overSquares } from "./brushes.js";
import { edgeNear } from "./segments.js";
import { usePlace } from "./use-place.js";
/** @import { Square } from "../../protocol.js" */
/** @import { Point } from "../geometry.js" */
/** @import { Pen } from "./brushes.js" */
/** @import { Mode } from "./mode.js" */

// A larger box of squares would not fit in one message.
const LONGEST_BOX = 120;
const HINTS = {
  line: ["Drag from corner to corner, or tap a square's side.", "Drag along a wall or door to cut it, or across to remove it."],
  box: ["Drag a box, or tap a square.", "Drag a box over what is to go."],
  spot: ["Tap a square.", "Drag a box over what is to go."],
};

/** @param {Pen} pen @returns {Mode} */
export function useDrawing(pen) {
  const { seat, table } = useTable();
  const [ends, setEnds] = usePlace(/** @type {Square[]} */ ([]));
  const { shape } = pen.brush;
  const { size } = table.map;

  /** @param {Point} point @returns {Square} */
  function snap(point) {
    const [x, y] = shape === "line" ? cornerAt(point) : squareAt(point);
    const inset = shape === "line" ? 0 : 1;
    return size ? [clamp(x, 0, size[0] - inset), clamp(y, 0, size[1] - inset)] : [x, y];
  }

  /** @param {Point} from @param {Point} to @returns {Square[]} */
  function endsOf(from, to) {
    const [start, end] = [snap(from), snap(to)];
    if (shape === "spot" && !pen.erasing) return [end, end];
    const near = (/** @type {number} */ axis) => clamp(end[axis], start[axis] - LONGEST_BOX + 1, start[axis] + LONGEST_BOX - 1);
    return [start, shape === "line" ? end : [near(0), near(1)]];
  }

  /** @param {Square[]} stroke */
  function finish([start, end]) {
    const { map } = seat.table ?? table; // it may have changed since the stroke began
    setEnds([]);
    const change =
      shape === "line"
        ? !same(start, end) && alongLine(map, pen, [...start, ...end])
        : overSquares(map, pen, squaresIn(boundsOf([start, end])));
    if (change) seat.send({ do: "draw", ...change });
  }

  const line = html`<${Line} points=${ends} />${ends.map((point) => html`<${Spot} point=${point} />`)}`;
  return {
    picks: true,
    strokes: true,
    grab: (from) => ({ move: (to) => setEnds(endsOf(from, to)), drop: (to) => finish(endsOf(from, to)), cancel: () => setEnds([]) }),
    tap(point) {
      if (size && point.some((value, axis) => value < -0.5 || value > size[axis] + 0.5)) return;
      const [x1, y1, x2, y2] = edgeNear(point);
      finish(shape === "line" ? endsOf([x1, y1], [x2, y2]) : endsOf(point, point));
    },
    hover: (point) => setEnds(point && shape === "line" ? [snap(point)] : []),
    over: ends.length > 0 && (shape === "line" ? line : html`<path class="selection" d=${boxPath(boundsOf(ends))} />`),
  };
}

/** @param {Pen} pen */
export const hintFor = ({ brush, erasing }) => HINTS[brush.shape][Number(erasing)];
