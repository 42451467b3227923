// What a creature can do, or the step that its action has reached.
import { useTable } from "../table/context.js";
import { useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";
import { Fold } from "../widgets/fold.js";
import { html } from "../widgets/html.js";
import { own } from "../widgets/words.js";
import { ActionList } from "./action-list.js";
import { Aiming } from "./aiming.js";
import { useFavourites } from "./favourites.js";
import { isLifeline } from "./offer-button.js";
import { ReadyTrigger } from "./ready.js";
import { PrepareButton, Shelves, SpellList } from "./spell-list.js";
import { rowOf } from "./spell-offers.js";
import { Step } from "./step.js";
import { keyOf } from "./use-offers.js";
/** @import { Creature, Offer } from "../protocol.js" */
/** @import { Aim } from "./use-aim.js" */

// Up to so many stand among the other actions.
const FEW_SPELLS = 6;

/** Whether its spells have a pane of their own. @param {Offer[]} offers */
export function hasManySpells(offers) {
  const rows = new Set();
  return offers.some((each) => each.place && !each.place.heightened && rows.add(rowOf(each)).size > FEW_SPELLS);
}

/** @param {{actor: Creature, offers: Offer[], aim: Aim, casting: boolean, setPane(pane: string): void}} props */
export function ActionPanel({ actor, offers, aim, casting, setPane }) {
  const { table } = useTable();
  const { stepping, take, taken } = aim;
  const list = useReturning(stepping, casting);
  const { id, name, dead } = actor;
  const unconscious = "unconscious" in actor.conditions;
  // A long list is costly to build, so during a step it stays as it was, out of sight.
  const drawn = useRef(/** @type {unknown} */ (null));
  const current = useMemo(
    () => html`<${Choices} ...${{ id, name, unconscious, offers, take, taken, casting, setPane }} />`,
    [id, name, unconscious, offers, taken, casting],
  );
  if (!stepping) drawn.current = current;
  const shown = { class: "actions", "aria-label": "Actions", "aria-busy": table.waiting, tabindex: -1 };
  return html`${stepping && html`<${Steps} actor=${actor} offers=${offers} aim=${aim} />`}
    ${!dead && html`<section ...${stepping ? { class: "actions parked" } : shown} ref=${list}>${drawn.current}</section>`}`;
}

/** @param {{id: string, name: string, unconscious: boolean, offers: Offer[], take: Aim["take"], taken: number, casting: boolean, setPane(pane: string): void}} props */
function Choices({ id, name, unconscious, offers, take, taken, casting, setPane }) {
  const { table } = useTable();
  const favourites = useFavourites(id, offers);
  const [search, setSearch] = useState("");
  const [spells, many] = [offers.filter(({ place }) => place), hasManySpells(offers)];
  const prepare =
    table.round === null && spells.some(({ place }) => place?.shelf.prepares) && html`<${PrepareButton} actor=${id} />`;
  const listed = offers.filter((each) => each.group !== "answer" && each.command.do !== "reroll" && !isLifeline(each));
  const actions = casting
    ? html`<${SpellList} spells=${spells} search=${search} setSearch=${setSearch} take=${take} favourites=${favourites}>${prepare}<//>`
    : html`<${ActionList} actor=${id} offers=${listed} starred=${many ? favourites.rows : []} take=${take} taken=${taken}>
        ${!many && html`<${Shelves} spells=${spells} take=${take} />${prepare}`}
      <//>`;
  /** @param {string} pane @param {string} label */
  const tab = (pane, label) =>
    html`<button aria-pressed=${casting === (pane === "spells")} onClick=${() => setPane(pane)}>${label}</button>`;
  const out = unconscious && !casting;
  return html`${offers.filter(isLifeline).map(({ label, text }) => html`<p class="caution"><strong>${label}:</strong> ${text}</p>`)}
    ${many && !out && html`<div class="tabs">${tab("act", "Actions")}${tab("spells", "Spells")}</div>`}
    ${out ? html`<${OutCold} name=${name}>${actions}<//>` : actions}`;
}

/** The GM can still reach its actions, to override the rules. @param {{name: string, children: unknown}} props */
function OutCold({ name, children }) {
  const { seat } = useTable();
  return html`<p class="out-cold">${name} is unconscious, and cannot act.</p>
    ${seat.isGm && html`<${Fold} title="Its actions, to override that">${children}<//>`}`;
}

/**
 * After a step the card comes back into sight, or the list of spells at the place where it was left.
 * @param {boolean} stepping @param {boolean} casting
 */
function useReturning(stepping, casting) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const left = useRef({ stepping, top: 0 });
  // The list is still in sight while the step is first being drawn.
  if (stepping && !left.current.stepping && list.current) left.current.top = list.current.parentElement?.scrollTop ?? 0;
  useLayoutEffect(() => {
    const [stage, returned] = [list.current?.parentElement, left.current.stepping && !stepping];
    left.current.stepping = stepping;
    if (stepping) return;
    stage?.scrollTo(0, returned && casting ? left.current.top : 0);
    // A step that ends takes the focused button away with it.
    if (returned && document.activeElement === document.body) list.current?.focus({ preventScroll: true });
  }, [stepping, casting]);
  return list;
}

/** @param {{actor: Creature, offers: Offer[], aim: Aim}} props */
function Steps({ actor, offers, aim }) {
  const { offer, readied, cancel } = aim;
  if (aim.placing) {
    return html`<${Step} title=${`Place ${actor.name}`} cancel=${cancel}><p class="hint">Tap any square of the map.</p><//>`;
  }
  if (readied) {
    return html`<${Step} key="trigger" title=${`Ready: ${readied.label}`} cancel=${cancel}>
      <${ReadyTrigger} action=${readied.command} done=${cancel} />
    <//>`;
  }
  if (offer) {
    const item = own(actor.gear, offer.item ?? "")?.name;
    const title = item && !offer.label.includes(item) ? `${offer.label}: ${item}` : offer.label;
    return html`<${Step} key=${offer.place ? offer.command.spell : keyOf(offer)} title=${title} cost=${offer.cost} cancel=${cancel}>
      <${Aiming} actor=${actor} offer=${offer} offers=${offers} aim=${aim} />
    <//>`;
  }
  const readiable = offers
    .filter(({ readiable, place }) => readiable && !place?.spent)
    .map((each) => ({ ...each, why_not: undefined, item: undefined }));
  return html`<${Step} key="ready" title="Ready which action?" cancel=${cancel}>
    <${ActionList} actor=${actor.id} offers=${readiable} starred=${[]} take=${aim.take}>
      <${Shelves} spells=${readiable.filter(({ place }) => place)} take=${aim.take} />
    <//>
  <//>`;
}
