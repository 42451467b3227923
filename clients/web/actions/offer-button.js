// One offer, as a button or as a row of a list.
import { useMemo, useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { Cost, Tally } from "../widgets/pips.js";
import { signed } from "../widgets/words.js";
import { RulesText } from "./rules-text.js";
/** @import { Offer } from "../protocol.js" */
/** @import { Children } from "../widgets/html.js" */

/** @typedef {(offer: Offer) => void} Take */

/** What a fallen creature can still do. It is in the dock, not the list. @param {Offer} offer */
export const isLifeline = ({ handy, cost }) => handy && cost === "free";

/** The modifier against the likeliest target, which the server lists first. @param {Offer} offer */
function modifierOf({ targets = {} }) {
  const previews = Object.values(targets).filter(({ modifier }) => modifier !== undefined);
  return (previews.find((each) => !each.why_not) ?? previews[0])?.modifier;
}

/** @param {{offer: Offer, label?: string | false, note?: string | false, cost?: Children, take: Take}} props */
export function OfferButton({ offer, label, note, cost, take }) {
  return useMemo(() => drawButton({ offer, label, note, cost, take }), [offer, label, note, cost, take]);
}

/** @param {Parameters<typeof OfferButton>[0]} props */
function drawButton({ offer, label, note, cost, take }) {
  const modifier = modifierOf(offer);
  return html`<button class=${offer.why_not ? "offer barred" : "offer"} onClick=${() => take(offer)}>
    <span class="label">${label || offer.label}</span>
    ${cost ?? html`<${Cost} cost=${offer.cost} />`}
    ${note && html`<small>${modifier !== undefined && html`<b>${signed(modifier)}</b> `}${note}</small>`}
  </button>`;
}

/**
 * With its text a tap away. `costs` are the fewest and the most actions of a spell that can take several.
 * @param {{offer: Offer, note?: string, costs?: Offer["cost"][], take: Take, children?: Children}} props
 */
export function OfferRow({ offer, note = offer.gist, costs, take, children }) {
  const [reading, setReading] = useState(false);
  const copies = offer.place?.copies;
  const price = () => html`<span class="price">
    ${copies && html`<${Tally} ...${copies} />`}
    ${costs ? html`<${Cost} cost=${costs[0]} />–<${Cost} cost=${costs[1]} />` : html`<${Cost} cost=${offer.cost} />`}
  </span>`;
  const cost = useMemo(price, [offer, costs?.[0], costs?.[1]]);
  const about = `About ${offer.label}`;
  return html`<div class=${offer.place?.spent ? "offer-row spent" : "offer-row"}>
    <${OfferButton} offer=${offer} note=${note} cost=${cost} take=${take} />
    ${children}
    ${offer.has_text && html`<button class="icon about" aria-label=${about} aria-expanded=${reading} onClick=${() => setReading(!reading)}><i>i</i></button>`}
    ${reading && html`<${RulesText} offer=${offer} />`}
  </div>`;
}

/** A toggle's gist is its plain name. @param {{offer: Offer, take: Take}} props */
export function OfferSwitch({ offer, take }) {
  return html`<button class="switch" role="switch" aria-checked=${!offer.command.on} onClick=${() => take(offer)}>
    <span>${offer.gist}</span><i />
  </button>`;
}
