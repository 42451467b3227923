// What is drawn on the map for a moment: squares to choose from, a path, an area, a ping.
import { html } from "../../widgets/html.js";
import { boxOf, fillPath, middleOf, moveTo, outlinePath, padded, SIDE } from "../geometry.js";
import { Label } from "./label.js";
/** @import { Ping, Square } from "../../protocol.js" */
/** @import { Point } from "../geometry.js" */
/** @import { Token } from "./tokens.js" */

/** @param {Point[]} points */
const pointsOf = (points) => points.map(([x, y]) => `${x * SIDE},${y * SIDE}`).join(" ");

/** Each is an element, so that a screen reader can pick one. Speed keeps them few. @param {{squares: Square[], pick(square: Square): void}} props */
export function Reachable({ squares, pick }) {
  return squares.map(([x, y]) => {
    /** @param {Event} event */
    function onClick(event) {
      event.stopPropagation();
      pick([x, y]);
    }
    const box = boxOf(padded([x, y, x + 1, y + 1], -0.06));
    return html`<rect key=${`${x},${y}`} class="reachable" ...${box} rx="5" role="button" aria-label=${`Square ${x}, ${y}`} onClick=${onClick} />`;
  });
}

/** A number marks the end of each action. @param {{token: Token, legs: Square[][]}} props */
export function Route({ token: { at, width }, legs }) {
  const middle = (/** @type {Square} */ square) => middleOf(square, width);
  const [[x, y], ...rest] = [at, ...legs.flat()].map(middle);
  // It begins short of the first square, so as not to cross out the token.
  const start = [(x + rest[0][0]) / 2, (y + rest[0][1]) / 2];
  return html`<g class="route">
    <${Line} points=${[start, ...rest]} />
    ${legs.map((leg, index) => html`<g class="stop" transform=${moveTo(middle(leg[leg.length - 1]))}><circle r="9" /><text>${index + 1}</text></g>`)}
  </g>`;
}

/** It is cased, to show on any background. @param {{points: Point[]}} props */
export const Line = ({ points }) =>
  html`<polyline class="casing" points=${pointsOf(points)} /><polyline class="trace" points=${pointsOf(points)} />`;

/** @param {{squares: Square[]}} props */
export const Area = ({ squares }) =>
  html`<g class="area"><path d=${fillPath(squares)} /><path class="outline" d=${outlinePath(squares)} /></g>`;

/** @param {{point: Point}} props */
export const Spot = ({ point }) => html`<circle class="spot" r="5" transform=${moveTo(point)} />`;

/** @param {{pings: Ping[]}} props */
export const Pings = ({ pings }) =>
  pings.map(
    ({ id, at, by }) => html`<g key=${id} class="ping" role="img" aria-label=${`${by} points at ${at.join(", ")}`} transform=${moveTo(middleOf(at))}>
      <circle class="ripple" r="26" />
      <circle r="17" />
      <${Label} text=${by} y=${-27} />
    </g>`,
  );
