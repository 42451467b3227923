// What a creature can do, with the likeliest first: Strikes, moves, starred spells, abilities, and then the rest folded.
import { useState } from "../vendor/hooks.js";
import { Fold } from "../widgets/fold.js";
import { html } from "../widgets/html.js";
import { OfferButton, OfferRow, OfferSwitch } from "./offer-button.js";
import { SpellRow } from "./spell-list.js";
import { grouped, rowOf } from "./spell-offers.js";
import { keyOf, useEveryAction } from "./use-offers.js";
/** @import { Offer } from "../protocol.js" */
/** @import { Children } from "../widgets/html.js" */
/** @import { Take } from "./offer-button.js" */

// More would push Stride off a phone's first screen.
const FIRST_STRIKES = 4;

/** @param {Offer} offer */
function partOf({ group, command, item, handy, place, cost, by_hand: byHand }) {
  if (place) return "spell";
  if (command.do === "toggle") return "switch";
  if (group === "strike" || group === "move") return group;
  if (handy || group === "spell" || (cost === "reaction" && group === "turn")) return "everyday";
  if (group === "turn") return group;
  if (item !== undefined) return "item";
  if (group !== "ability") return "more";
  return cost === "reaction" || (byHand && !cost) ? "feature" : "ability";
}

/** A weapon that is not in hand comes after those that are. @param {Offer} offer */
const isUnready = ({ targets = {} }) => Object.values(targets).some(({ code }) => code === "cannot-act");

/** @param {{actor: string, offers: Offer[], starred: string[], take: Take, taken?: number, children?: Children}} props The children are its spells, if they are few. Its folds close whenever `taken` grows. */
export function ActionList({ actor, offers, starred, take, taken, children }) {
  const parts = new Map(grouped(offers, partOf));
  const part = (/** @type {ReturnType<typeof partOf>} */ name) => parts.get(name) ?? [];
  // What stops a Stride usually stops everything, and is said once. A tap on any barred offer gives its own reason.
  const sharedReason = part("move")[0]?.why_not;
  const strikes = [...part("strike")].sort((a, b) => Number(isUnready(a)) - Number(isUnready(b)));
  const favourites = grouped(
    part("spell").filter((each) => starred.includes(rowOf(each))),
    rowOf,
  );

  /** @param {Offer[]} some @param {string} kind */
  const buttons = (some, kind) =>
    some.length > 0 &&
    html`<div class=${`offers ${kind}`}>
      ${some.map((offer) => html`<${OfferButton} key=${keyOf(offer)} offer=${offer} note=${kind === "strikes" && offer.gist} take=${take} />`)}
    </div>`;
  /** @param {Offer} offer */
  const row = (offer) =>
    html`<${OfferRow} key=${keyOf(offer)} offer=${offer} note=${(!sharedReason && offer.why_not) || offer.gist || offer.text} take=${take} />`;

  return html`${sharedReason && html`<p class="hint">${sharedReason}</p>`}
    ${buttons(strikes.slice(0, FIRST_STRIKES), "strikes")}
    ${buttons([...part("move"), ...part("everyday")], "everyday")}
    ${
      favourites.length > 0 &&
      html`<div class="offer-rows" role="group" aria-label="Favourite spells">
      ${favourites.map(([key, ways]) => html`<${SpellRow} key=${key} ways=${ways} take=${take} withItsShelf />`)}
    </div>`
    }
    ${children}
    ${buttons(part("turn"), "everyday")}
    ${part("ability").length > 0 && html`<div class="offer-rows" role="group" aria-label="Abilities">${part("ability").map(row)}</div>`}
    ${buttons(strikes.slice(FIRST_STRIKES), "strikes")}
    ${part("switch").map((offer) => html`<${OfferSwitch} key=${offer.command.name} offer=${offer} take=${take} />`)}
    <div key=${taken}>
      <${Fold} title="More actions"><${Search} actor=${actor} offers=${offers} rest=${part("more")} take=${take} /><//>
      ${part("feature").length > 0 && html`<${Fold} title="Reactions and features"><div class="offer-rows">${part("feature").map(row)}</div><//>`}
    </div>`;
}

/** @param {{actor: string, offers: Offer[], rest: Offer[], take: Take}} props */
function Search({ actor, offers, rest, take }) {
  const complete = useEveryAction(actor);
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const matches = (/** @type {Offer} */ { label, text, place }) =>
    !place && `${label} ${text ?? ""}`.toLowerCase().includes(wanted);
  const found = wanted ? offers.filter(matches) : rest;
  const onInput = (/** @type {{currentTarget: HTMLInputElement}} */ event) => setSearch(event.currentTarget.value);
  return html`<input type="search" aria-label="Search actions" placeholder="Search: trip, hide, aid…" value=${search} onInput=${onInput} />
    <div class="offer-rows found">
      ${found.map((offer) => html`<${OfferRow} key=${keyOf(offer)} offer=${offer} note=${offer.text || offer.gist} take=${take} />`)}
    </div>
    ${complete && !found.length && html`<p class="hint">No action matches that.</p>`}`;
}
