// What a creature carries. An item opens to what can be done with it.
import { OfferButton } from "../actions/offer-button.js";
import { keyOf, useItemOffers } from "../actions/use-offers.js";
import { useTable } from "../table/context.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { Fold } from "../widgets/fold.js";
import { html } from "../widgets/html.js";
import { lazy } from "../widgets/lazy.js";
import { Paragraphs } from "../widgets/paragraphs.js";
import { plural, words } from "../widgets/words.js";
/** @import { Creature, Item, Offer } from "../protocol.js" */

const GearTools = lazy(async () => (await import("../gm/gear.js")).GearTools);
const ItemTools = lazy(async () => (await import("../gm/gear.js")).ItemTools);
const PLACES = ["held", "worn", "stowed", "implanted", "dropped"];

/** @param {Item} item */
export const countedName = ({ name, quantity }) => (quantity > 1 ? `${name} ×${quantity}` : name);

/** @param {Creature} creature */
function loadOf({ bulk, free_hands: hands }) {
  const limit = bulk && bulk.encumbered_above !== null ? `, encumbered above ${bulk.encumbered_above}` : "";
  return [hands !== undefined && plural(hands, "free hand"), bulk && `Bulk ${bulk.carried}${limit}`].filter(Boolean).join(" · ");
}

/** @param {{creature: Creature, offers?: Offer[], take(offer: Offer): void}} props */
export function Gear({ creature, offers = [], take }) {
  const { seat } = useTable();
  const [openId, setOpenId] = useState(/** @type {string | null} */ (null));
  const items = Object.entries(creature.gear);
  if (!items.length && !creature.money && !seat.isGm) return null;
  const carried = (/** @type {string} */ place) => items.filter(([, item]) => item.carried === place);
  const held = carried("held").map(([, item]) => item.name).join(", ");
  const gist = [held ? `holding ${held}` : items.length > 0 && plural(items.length, "item"), creature.money].filter(Boolean).join(" · ");

  /** @param {[string, Item]} entry */
  function line([id, item]) {
    const open = id === openId;
    return html`<div key=${id} class="part" role="group" aria-label=${item.name}>
      <button class="fold" aria-expanded=${open} onClick=${() => setOpenId(open ? null : id)}>
        <strong>${countedName(item)}</strong> ${!open && html`<small>${item.details.join(" · ")}</small>`}
      </button>
      ${open && html`<${Opened} creature=${creature} id=${id} offers=${offers} take=${take} />`}
    </div>`;
  }

  return html`<${Fold} class="gear" title=${html`Gear <small>${gist}</small>`}>
    ${loadOf(creature) && html`<p class="hint">${loadOf(creature)}</p>`}
    ${PLACES.filter((place) => carried(place).length).map(
      (place) => html`<section key=${place} class="rows" aria-label=${words(place)}><h3>${place}</h3>${carried(place).map(line)}</section>`,
    )}
    ${seat.isGm && html`<${GearTools} creature=${creature} />`}
  <//>`;
}

/** @param {{creature: Creature, id: string, offers: Offer[], take(offer: Offer): void}} props */
function Opened({ creature, id, offers, take }) {
  const { seat } = useTable();
  const item = creature.gear[id];
  const handling = useItemOffers(seat.controls(creature) && !creature.dead ? creature.id : undefined, id);
  const verbs = [...offers.filter((offer) => offer.item === id && offer.group !== "gear"), ...(handling ?? [])];
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void box.current?.parentElement?.scrollIntoView({ block: "nearest" }), [Boolean(handling)]);
  return html`<div class="form" ref=${box}>
    ${item.details.length > 0 && html`<p class="hint">${item.details.join(" · ")}</p>`}
    ${verbs.length > 0 &&
    html`<div class="offers everyday">${verbs.map((offer) => html`<${OfferButton} key=${keyOf(offer)} offer=${offer} label=${offer.label === item.name && "Use"} take=${take} />`)}</div>`}
    ${item.text && html`<${Paragraphs} text=${item.text} />`}
    ${seat.isGm && html`<${ItemTools} target=${creature.id} id=${id} item=${item} />`}
  </div>`;
}
