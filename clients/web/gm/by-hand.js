// The by-hand cards: sentences of the rules that the server leaves to the GM, with a button for each thing they name.
import { useTable } from "../table/context.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { Tick } from "../widgets/form.js";
import { html } from "../widgets/html.js";
/** @import { HandCard } from "../protocol.js" */

const NARROW = "(max-width: 899.9px)";
const LONG_TEXT = 280; // characters; more would push the buttons out of sight

export function ByHand() {
  const { seat, table, past } = useTable();
  return seat.isGm && !past && table.cards.length > 0 && html`<${Pile} cards=${table.cards} />`;
}

/** @param {{cards: HandCard[]}} props */
function Pile({ cards }) {
  const { seat } = useTable();
  // On a phone the open pile takes a third of the screen, which is too much for cards that only remind.
  const [chosen, fold] = useState(/** @type {boolean | null} */ (null));
  const folded = chosen ?? (matchMedia(NARROW).matches && !cards.some(({ buttons }) => buttons.length));
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const newestSeen = useRef(0);
  const newest = cards[cards.length - 1].id;
  useLayoutEffect(() => {
    // Of several that arrive together, the first is the one to read next.
    const arrived = list.current?.children[cards.findIndex(({ id }) => id > newestSeen.current)];
    if (arrived instanceof HTMLElement) list.current?.scrollTo(0, arrived.offsetTop);
    newestSeen.current = newest;
  }, [newest]);
  const finishAll = () => seat.send({ do: "together", label: "All by-hand cards done", commands: cards.map(({ id }) => ({ do: "card", card: id })) });
  return html`<section class="by-hand" aria-label="By hand">
    <header>
      <button class="fold" aria-expanded=${!folded} onClick=${() => fold(!folded)}>By hand <span class="tag now">${cards.length}</span></button>
      ${cards.length > 1 && !folded && html`<button class="quiet" onClick=${finishAll}>All done</button>`}
    </header>
    <div class="pile" hidden=${folded} ref=${list}>${cards.map((card) => html`<${Card} key=${`${card.id}:${card.text}`} card=${card} />`)}</div>
  </section>`;
}

/** @param {{card: HandCard}} props */
export function Card({ card }) {
  const { seat, table } = useTable();
  const [picked, pick] = useState(/** @type {string[] | null} */ (null));
  const [picking, setPicking] = useState(false);
  const [whole, showWhole] = useState(false);
  const long = card.text.length > LONG_TEXT;
  const nameOf = (/** @type {string} */ id) => table.creatures.get(id)?.name ?? id;
  const targets = (picked ?? card.targets).filter((id) => table.creatures.has(id));
  const turn = (/** @type {string} */ id) => pick(targets.includes(id) ? targets.filter((each) => each !== id) : [...targets, id]);
  /** @param {number} button */
  function press(button) {
    if (!targets.length) {
      setPicking(true);
      return seat.notify("Tick whom that is for, and then press it again.");
    }
    seat.send({ do: "card", card: card.id, button, ...(picked && { targets }) }, () => setPicking(false));
  }
  return html`<div class="hand-card" role="group" aria-label=${card.label}>
    <header>
      <h3>${card.label} <small>${nameOf(card.actor)}</small></h3>
      <button class="primary" onClick=${() => seat.send({ do: "card", card: card.id })}>Done</button>
    </header>
    <p class=${long && !whole ? "clipped" : ""}>${card.text}</p>
    ${long && html`<button class="quiet more" aria-expanded=${whole} onClick=${() => showWhole(!whole)}>${whole ? "Show less" : "Read it all"}</button>`}
    ${card.buttons.length > 0
      ? html`<button class="quiet aimed" aria-expanded=${picking} onClick=${() => setPicking(!picking)}>
          <span>${targets.length ? `On ${targets.map(nameOf).join(", ")}` : "No target"}</span> ${picking ? "Close" : "Change"}
        </button>`
      : targets.length > 0 && html`<p class="hint">On ${targets.map(nameOf).join(", ")}</p>`}
    ${picking &&
    html`<div class="ticks" role="group" aria-label="Targets">
      ${[...table.creatures.values()].map(({ id, name }) => html`<${Tick} key=${id} label=${name} checked=${targets.includes(id)} onChange=${() => turn(id)} />`)}
    </div>`}
    <div class="buttons">
      ${card.buttons.map(({ label, pressed }, index) => html`<button class=${pressed ? "pressed" : ""} onClick=${() => press(index)}>${pressed && "✓ "}${label}</button>`)}
    </div>
  </div>`;
}
