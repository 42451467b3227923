// A caster's spells, by rank.
import { useTable } from "../table/context.js";
import { useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { lazy } from "../widgets/lazy.js";
import { Tally } from "../widgets/pips.js";
import { plural } from "../widgets/words.js";
import { OfferRow } from "./offer-button.js";
import { grouped, rowOf, usualWay } from "./spell-offers.js";
/** @import { Offer, Place } from "../protocol.js" */
/** @import { Favourites } from "./favourites.js" */
/** @import { Take } from "./offer-button.js" */

// A rank folds its heightened spells away when it has more than these.
const FEW_HEIGHTENED = 2;
const Prepare = lazy(async () => (await import("./prepare.js")).Prepare);

/** @param {Offer} offer */
const placeOf = ({ place }) => /** @type {Place} */ (place);

/** @param {{ways: Offer[], take: Take, favourites?: Favourites, withItsShelf?: boolean}} props */
export function SpellRow({ ways, take, favourites, withItsShelf }) {
  const offer = usualWay(ways);
  const [row, { shelf }] = [rowOf(offer), placeOf(offer)];
  const costs = ways.length > 1 ? [ways[0].cost, ways[ways.length - 1].cost] : undefined;
  const note = [withItsShelf && offer.command.rank && shelf.title, offer.gist].filter(Boolean).join(" · ");
  const starred = favourites?.rows.includes(row);
  return html`<${OfferRow} offer=${offer} note=${note} costs=${costs} take=${take}>
    ${favourites && html`<button class="icon star" aria-label=${`Favourite: ${offer.label}`} aria-pressed=${starred} onClick=${() => favourites.turnOver(row)}>${starred ? "★" : "☆"}</button>`}
  <//>`;
}

/** @param {{spells: Offer[], whole: boolean, take: Take, favourites?: Favourites}} props */
function Shelf({ spells, whole, take, favourites }) {
  const [unfolded, setUnfolded] = useState(false);
  const { title, source, slots } = placeOf(spells[0]).shelf;
  const rows = grouped(spells, rowOf);
  const own = rows.filter(([, [way]]) => !placeOf(way).heightened);
  const folds = !whole && own.length > 0 && rows.length - own.length > FEW_HEIGHTENED;
  const more = `${plural(rows.length - own.length, "spell")} of lower ranks`;
  return html`<section class="spell-shelf" aria-label=${[title, source].filter(Boolean).join(", ")}>
    <h3>${title} ${source && html`<small>${source}</small>`}${slots && html`<${Tally} ...${slots} />`}</h3>
    <div class="offer-rows">
      ${(folds && !unfolded ? own : rows).map(([row, ways]) => html`<${SpellRow} key=${row} ways=${ways} take=${take} favourites=${favourites} />`)}
      ${folds && html`<button class="fold" aria-expanded=${unfolded} onClick=${() => setUnfolded(!unfolded)}>${more}</button>`}
    </div>
  </section>`;
}

/** With `whole`, nothing is folded. @param {{spells: Offer[], whole?: boolean, take: Take, favourites?: Favourites}} props */
export function Shelves({ spells, whole = false, take, favourites }) {
  return grouped(spells, (each) => `${placeOf(each).shelf.title}:${placeOf(each).shelf.source}`).map(
    ([key, own]) => html`<${Shelf} key=${key} spells=${own} whole=${whole} take=${take} favourites=${favourites} />`,
  );
}

/** @param {{actor: string}} props */
export function PrepareButton({ actor }) {
  const { open } = useTable();
  const prepare = () => open({ title: "Prepare spells", key: `prepare:${actor}`, Body: Prepare, props: { actor } });
  return html`<button class="prepare" onClick=${prepare}>Prepare spells</button>`;
}

/** @param {{spells: Offer[], search: string, setSearch(text: string): void, take: Take, favourites: Favourites, children: unknown}} props */
export function SpellList({ spells, search, setSearch, take, favourites, children }) {
  const wanted = search.trim().toLowerCase().replaceAll("’", "'"); // as a phone types it
  const found = spells.filter(({ label, gist }) => `${label} ${gist ?? ""}`.toLowerCase().includes(wanted));
  const onInput = (/** @type {{currentTarget: HTMLInputElement}} */ event) => setSearch(event.currentTarget.value);
  return html`<div class="spell-search">
      <input type="search" aria-label="Search spells" placeholder="Search: a name, fire, Will…" value=${search} onInput=${onInput} />
      ${children}
    </div>
    <${Shelves} spells=${found} whole=${Boolean(wanted)} take=${take} favourites=${favourites} />
    ${!found.length && html`<p class="hint">No spell matches that.</p>`}`;
}
