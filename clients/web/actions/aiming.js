// The inputs and targets that an offer asks for.
import { Badge } from "../creature/badge.js";
import { useAnswer, useTable } from "../table/context.js";
import { allows, term } from "../table/edition.js";
import { DicePad } from "../widgets/dice-pad.js";
import { Fold } from "../widgets/fold.js";
import { NumberField, Optional, Row, SelectField, TextField, Tick } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { own, plural, signed, words } from "../widgets/words.js";
import { aimedAt, takesSeveral } from "./aim.js";
import { AreaSummary } from "./area.js";
import { RulesText } from "./rules-text.js";
import { Summons } from "./summon.js";
import { inOrderOfSense } from "./target-order.js";
import { Ways } from "./ways.js";
/** @import { Creature, Input, Offer, Preview, Rulebook } from "../protocol.js" */
/** @import { Aim } from "./use-aim.js" */

// The server previews no more at once.
const MOST_PREVIEWS = 40;

/** @param {{actor: Creature, offer: Offer, offers: Offer[], aim: Aim}} props */
export function Aiming({ actor, offer, offers, aim }) {
  const { seat } = useTable();
  if (offer.command.do === "reroll") {
    const rolled = (/** @type {number[]} */ faces) => aim.confirm({ dice: { d20: faces } });
    return html`<${DicePad} count=${1} sides=${20} rolled=${rolled} />`;
  }
  const inputs = offer.inputs?.filter((input) => input.kind !== "square") ?? [];
  const multiplier = offer.group === "strike" && html`<${Multiplier} aim=${aim} />`;
  const fields = html`<${Row}>${inputs.map((input) => html`<${Field} input=${input} offer=${offer} aim=${aim} />`)}${multiplier}<//>`;
  const unknown = offer.squares?.length === 0 && !seat.online;
  const asked = unknown ? "Its squares cannot be shown offline. Tap one, and it is checked when the server is back." : `Tap a ${offer.squares ? "highlighted " : ""}square on the map.`;
  const chosen = aim.fields.to ? "The square is chosen." : asked;
  const targets = offer.pick && html`<${Targets} actor=${actor} offer=${offer} aim=${aim} />`;
  const where = !offer.aim && ["to", "origin"].includes(aim.squareField ?? "") && html`<strong>${chosen}</strong>`;
  return html`${offer.place && html`<${Ways} offer=${offer} offers=${offers} aim=${aim} />`}
    ${offer.group !== "strike" && offer.gist && html`<p class="gist-line">${offer.gist}</p>`}
    ${(offer.text || where) && html`<p class="hint">${offer.text} ${where}</p>`}
    ${offer.summons && html`<${Summons} actor=${actor} offer=${offer} aim=${aim} />`}
    ${offer.aim && html`<${AreaSummary} how=${offer.aim} aim=${aim} />`}
    ${inputs.length > 0 && offer.group !== "strike" && fields}
    ${targets && (offer.aim ? html`<${Fold} title="Or pick targets from a list">${targets}<//>` : targets)}
    ${offer.group === "strike" && html`<${Optional} title="Cover, flanking and more">${fields}<//>`}
    ${offer.has_text && html`<${Fold} title="Read its text"><${RulesText} offer=${offer} /><//>`}
    ${offer.saved_against && html`<${Willing} actor=${actor} aim=${aim} />`}
    ${aim.squareField === "square" && html`<p class="hint">To guess at a foe that you cannot place, tap its square on the map.</p>`}
    <${Confirm} offer=${offer} aim=${aim} />`;
}

/** @param {{aim: Aim}} props */
function Multiplier({ aim }) {
  if (!allows(useTable().rulebook, "Strike.multipliers")) return null;
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onInput = ({ currentTarget: { value } }) => aim.set("multipliers", Number(value) > 1 ? [Number(value)] : undefined);
  return html`<${NumberField} label="Multiply damage by" min="1" placeholder="1" onInput=${onInput} />`;
}

/** A seat speaks only for its own creatures. @param {{actor: Creature, aim: Aim}} props */
function Willing({ actor, aim }) {
  const { seat, table } = useTable();
  const willing = /** @type {string[]} */ (aim.fields.willing ?? []);
  const friends = [...table.creatures.values()].filter((each) => seat.controls(each) && each.side === actor.side && !each.dead);
  const turnOver = (/** @type {string} */ id) => aim.set("willing", willing.includes(id) ? willing.filter((each) => each !== id) : [...willing, id]);
  return html`<${Optional} title="Forgo a save">
    <${Row}>${friends.map(({ id, name }) => html`<${Tick} key=${id} label=${`${name} is willing`} onChange=${() => turnOver(id)} />`)}<//>
  <//>`;
}

/** @param {{input: Input, offer: Offer, aim: Aim}} props */
function Field({ input: { field, label, kind, choices = [], labels }, offer, aim }) {
  /** @param {(control: HTMLInputElement) => unknown} read */
  const setting = (read) => (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    aim.set(field, read(event.currentTarget));
  if (kind === "flag") return html`<${Tick} label=${label} onChange=${setting(({ checked }) => checked || undefined)} />`;
  if (kind === "number") {
    return html`<${NumberField} label=${label} onInput=${setting(({ value }) => (value ? Number(value) : undefined))} />`;
  }
  if (kind === "text") return html`<${TextField} label=${label} onInput=${setting(({ value }) => value.trim() || undefined)} />`;
  const preset = offer.command[field];
  return html`<${SelectField}
    label=${label}
    options=${choices.map((choice, index) => [String(choice), labels?.[index] ?? words(choice)])}
    initial=${String(preset)}
    blank=${preset === undefined && (offer.group === "gear" ? "Choose…" : field.startsWith("second_") ? "Same" : "As usual")}
    onChange=${setting(({ value }) => choices.find((choice) => String(choice) === value))}
  />`;
}

/** @param {{actor: Creature, offer: Offer, aim: Aim}} props */
function Targets({ actor, offer, aim }) {
  const { table } = useTable();
  const candidates = inOrderOfSense(offer, actor, table.creatures.values());
  const tried = aim.readying || offer.aim ? [] : candidates.filter(({ detection }) => detection !== "undetected").slice(0, MOST_PREVIEWS);
  const commands = tried.map(({ id }) => ({ ...offer.command, ...aim.fields, square: undefined, ...aimedAt(offer, id) }));
  const previews = useAnswer(commands.length ? { type: "previews", commands } : null)?.previews;
  /** @param {Creature} target */
  const previewOf = (target) => (aim.readying ? undefined : (previews?.[tried.indexOf(target)] ?? own(offer.targets, target.id)));
  return html`<div class="targets" role="group" aria-label="Targets">
    ${candidates.map((target) => html`<${Target} key=${target.id} target=${target} offer=${offer} aim=${aim} preview=${previewOf(target)} />`)}
  </div>`;
}

/** @param {{target: Creature, offer: Offer, aim: Aim, preview?: Preview}} props */
function Target({ target, offer, aim, preview }) {
  const { rulebook } = useTable();
  const lost = target.detection === "undetected";
  const chosen = takesSeveral(offer) ? aim.targets.includes(target.id) : undefined;
  return html`<button
    class=${preview?.why_not || lost ? "target barred" : "target"}
    aria-pressed=${chosen}
    title=${preview?.working?.join("\n")}
    onClick=${() => aim.target(target.id)}
  >
    <${Badge} creature=${target} />
    <span><strong>${target.name}</strong> <small>${preview?.why_not ?? (lost ? target.detection : [target.hp === undefined ? target.health : `${target.hp}/${target.max_hp} HP`, ...oddsOf(rulebook, preview)].join(" · "))}</small></span>
    <b>${chosen && "✓ "}${preview?.modifier !== undefined && signed(preview.modifier)}</b>
  </button>`;
}

/** What the map says about a Strike. @param {Rulebook} rulebook @param {Preview} [preview] */
function oddsOf({ covers }, { distance, flanking, cover, flat_dc: flat, miss_chance: miss } = {}) {
  const odds = [distance !== undefined && `${distance} feet`, flanking && "flanking", cover && `${covers[cover]} cover`, miss ? `${miss}% miss chance` : flat && `flat check DC ${flat}`];
  return odds.filter(Boolean);
}

/** @param {{offer: Offer, aim: Aim}} props */
function Confirm({ offer, aim }) {
  const { rulebook } = useTable();
  const several = takesSeveral(offer);
  const endsWithATap = !several && (offer.pick === "one" || offer.pick === "many" || offer.squares || offer.inputs?.some(({ needed }) => needed));
  if (aim.fields.square) {
    return html`<div class="buttons confirm"><button class="primary" onClick=${() => aim.confirm()}>${term(rulebook, "Strike")} that square</button></div>`;
  }
  if (offer.aim ? !aim.laid && !aim.targets.length : endsWithATap) return null;
  const verb = offer.command.do === "cast" ? "Cast" : offer.label;
  const unaimed = offer.pick ? " with no target" : aim.squareField ? " on the spot" : "";
  const on = aim.laid ? "" : several ? ` on ${plural(aim.targets.length, "target")}` : unaimed;
  const rank = offer.command.rank ? ` at ${term(rulebook, "rank")} ${offer.command.rank}` : "";
  return html`<div class="buttons confirm"><button class="primary" onClick=${() => aim.confirm()}>${verb}${on}${rank}</button></div>`;
}
