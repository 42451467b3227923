// A grid of squares with tokens on it. It knows nothing of the table: it draws what it is given, and reports taps.
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { initials } from "../widgets/words.js";
/** @import { Square } from "../protocol.js" */

/**
 * @typedef {object} Token
 * @property {string} id
 * @property {string} name
 * @property {Square} at Its top-left square.
 * @property {number} width In squares.
 * @property {boolean} round
 * @property {boolean} active
 * @property {boolean} marked
 * @property {boolean} fallen
 */

const SIDE = 44; // of a square, in the drawing's units, and in pixels where the grid is not scaled
const SMALLEST = [12, 8];
const LONGEST_NAME = 14;
/** @type {Record<string, Square | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The first square and the count of squares on each axis. @param {Token[]} tokens @param {Square[]} squares @param {number} margin */
function extent(tokens, squares, margin) {
  return [0, 1].map((axis) => {
    const edges = [
      ...tokens.flatMap(({ at, width }) => [at[axis] - margin, at[axis] + width + margin]),
      ...squares.flatMap((square) => [square[axis], square[axis] + 1]),
    ];
    if (!edges.length) return [0, SMALLEST[axis]];
    const first = Math.min(...edges);
    const count = Math.max(...edges) - first;
    const spare = Math.max(0, SMALLEST[axis] - count);
    return [first - Math.floor(spare / 2), count + spare];
  });
}

/** @param {() => void} action */
const onEnter = (action) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  action();
};

/**
 * With `onSquare`, any square can be tapped; `squares` are the ones to highlight. Without `onToken`, taps go through tokens.
 * @param {{tokens: Token[], squares: Square[], centre?: Square | null, onSquare?(square: Square): void,
 *   onToken?(id: string): void}} props
 */
export function Grid({ tokens, squares, centre, onSquare, onToken }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const choosing = Boolean(onSquare);
  const [[left, columns], [top, rows]] = extent(tokens, squares, choosing && !squares.length ? 3 : 1);
  const box = { x: left * SIDE, y: top * SIDE, width: columns * SIDE, height: rows * SIDE };

  // On a phone the grid grows to finger size while a square is chosen, and so must be scrolled to the mover.
  useLayoutEffect(() => {
    const view = frame.current;
    if (!choosing || !view) return;
    view.scrollIntoView({ block: "nearest" });
    if (!centre) return;
    view.scrollLeft = (centre[0] - left + 0.5) * SIDE - view.clientWidth / 2;
    view.scrollTop = (centre[1] - top + 0.5) * SIDE - view.clientHeight / 2;
  }, [choosing]);

  /** @param {MouseEvent & {currentTarget: SVGGraphicsElement}} event */
  function tapFloor({ clientX, clientY, currentTarget }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    onSquare?.([Math.floor(x / SIDE), Math.floor(y / SIDE)]);
  }

  return html`<div class=${choosing ? "grid choosing" : "grid"} ref=${frame}>
    <svg viewBox=${Object.values(box).join(" ")} width=${box.width} height=${box.height} role="group" aria-label="Grid">
      <pattern id="squares" width=${SIDE} height=${SIDE} patternUnits="userSpaceOnUse">
        <rect class="floor-square" width=${SIDE} height=${SIDE} />
      </pattern>
      <rect class="floor" ...${box} fill="url(#squares)" onClick=${tapFloor} />
      <${Highlights} squares=${squares} onSquare=${onSquare} />
      ${tokens.map((token) => html`<${Piece} key=${token.id} token=${token} onToken=${onToken} />`)}
      ${tokens.map((token) => html`<${Caption} key=${`name.${token.id}`} token=${token} />`)}
    </svg>
  </div>`;
}

/** One stop for Tab, and the arrow keys from there. @param {{squares: Square[], onSquare(square: Square): void}} props */
function Highlights({ squares, onSquare }) {
  /** @param {KeyboardEvent & {currentTarget: SVGElement}} event @param {Square} square */
  function onKey(event, [x, y]) {
    const arrow = ARROWS[event.key];
    if (!arrow) return onEnter(() => onSquare([x, y]))(event);
    event.preventDefault();
    const ahead = [1, 2, 3, 4, 5].map((steps) => `${x + steps * arrow[0]},${y + steps * arrow[1]}`); // over tokens
    const index = ahead.map((each) => squares.findIndex((square) => String(square) === each)).find((at) => at >= 0);
    const next = event.currentTarget.parentElement?.children[index ?? -1];
    if (next instanceof SVGElement) next.focus();
  }
  return html`<g>
    ${squares.map(
      ([x, y], index) => html`<rect
        key=${`${x},${y}`}
        class="reachable"
        x=${x * SIDE + 2} y=${y * SIDE + 2} width=${SIDE - 4} height=${SIDE - 4} rx="6"
        role="button"
        tabindex=${index ? -1 : 0}
        aria-label=${`Square ${x}, ${y}`}
        onClick=${() => onSquare([x, y])}
        onKeyDown=${(/** @type {KeyboardEvent & {currentTarget: SVGElement}} */ event) => onKey(event, [x, y])}
      />`,
    )}
  </g>`;
}

/** @param {{token: Token, onToken?(id: string): void}} props */
function Piece({ token: { id, name, at, width, round, active, marked, fallen }, onToken }) {
  const side = width * SIDE;
  const tap = () => onToken?.(id);
  /** @param {number} inset */
  const shape = (inset) => ({
    x: inset, y: inset, width: side - 2 * inset, height: side - 2 * inset, rx: round ? side : 12 - inset,
  });
  return html`<g
    class=${["token", round && "party", fallen && "fallen", !onToken && "inert"].filter(Boolean).join(" ")}
    transform=${`translate(${at[0] * SIDE} ${at[1] * SIDE})`}
    role="button"
    tabindex=${onToken ? 0 : -1}
    aria-label=${`${name}, at ${at.join(", ")}`}
    onClick=${tap}
    onKeyDown=${onEnter(tap)}
  >
    ${(active || marked) && html`<rect class=${active ? "ring active" : "ring"} ...${shape(1)} />`}
    <rect class="body" ...${shape(5)} />
    <text x=${side / 2} y=${side / 2}>${fallen ? "✕" : initials(name)}</text>
  </g>`;
}

/** Drawn after every piece, so that none covers a name. @param {{token: Token}} props */
function Caption({ token: { name, at, width, fallen } }) {
  if (fallen) return null;
  const letters = [...name];
  const short = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
  return html`<text class="caption" x=${(at[0] + width / 2) * SIDE} y=${(at[1] + width) * SIDE + 5} aria-hidden="true">${short}</text>`;
}
