// The inputs and targets that an offer asks for.
import { Badge } from "../creature/badge.js";
import { usePreview, useTable } from "../table/context.js";
import { DicePad } from "../widgets/dice-pad.js";
import { NumberField, Optional, Row, SelectField, Tick } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { own, plural, signed, words } from "../widgets/words.js";
import { aimedAt, takesSeveral } from "./use-aim.js";
/** @import { Creature, Input, Offer } from "../protocol.js" */
/** @import { Aim } from "./use-aim.js" */

// Each preview is a request after every update, and a socket may send only so many.
const MOST_PREVIEWS = 40;

/** @param {{actor: Creature, offer: Offer, aim: Aim}} props */
export function Aiming({ actor, offer, aim }) {
  if (offer.command.do === "reroll") {
    const rolled = (/** @type {number[]} */ faces) => aim.confirm({ dice: { d20: faces } });
    return html`<${DicePad} count=${1} sides=${20} rolled=${rolled} />`;
  }
  // With several targets there is a button to confirm anyway, so there is one for each rank.
  const ranks = takesSeveral(offer) ? offer.inputs?.find(({ field }) => field === "rank") : undefined;
  const inputs = offer.inputs?.filter((input) => input.kind !== "square" && input !== ranks) ?? [];
  const fields = html`<${Row}>${inputs.map((input) => html`<${Field} input=${input} offer=${offer} aim=${aim} />`)}<//>`;
  const chosen = aim.fields.to ? "The square is chosen." : `Tap a ${offer.squares ? "highlighted " : ""}square on the map.`;
  return html`<p class="hint">${offer.text} ${aim.wantsSquare && html`<strong>${chosen}</strong>`}</p>
    ${inputs.length > 0 && (offer.group === "strike" ? html`<${Optional} title="Cover, flanking and more">${fields}<//>` : fields)}
    ${offer.pick && html`<${Targets} actor=${actor} offer=${offer} aim=${aim} />`}
    <${Confirm} offer=${offer} aim=${aim} ranks=${ranks} />`;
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
  const preset = offer.command[field];
  return html`<${SelectField}
    label=${label}
    options=${choices.map((choice, index) => [String(choice), labels?.[index] ?? words(choice)])}
    initial=${String(preset)}
    blank=${preset === undefined && "As usual"}
    onChange=${setting(({ value }) => choices.find((choice) => String(choice) === value))}
  />`;
}

/** @param {{actor: Creature, offer: Offer, aim: Aim}} props */
function Targets({ actor, offer, aim }) {
  const { table } = useTable();
  /** Foes first, and those in reach before the rest. @param {Creature} creature */
  const rank = ({ id, side }) => 2 * Number(side === actor.side) + Number(Boolean(own(offer.targets, id)?.why_not));
  const candidates = [...table.creatures.values()]
    .filter(({ id, dead }) => !dead && (id !== actor.id || offer.group !== "strike"))
    .sort((a, b) => rank(a) - rank(b));
  return html`<div class="targets" role="group" aria-label="Targets">
    ${candidates.map(
      (target, index) => html`<${Target} key=${target.id} target=${target} offer=${offer} aim=${aim} previewed=${index < MOST_PREVIEWS} />`,
    )}
  </div>`;
}

/** @param {{target: Creature, offer: Offer, aim: Aim, previewed: boolean}} props */
function Target({ target, offer, aim, previewed }) {
  const command = { ...offer.command, ...aim.fields, ...aimedAt(offer, target.id) };
  const asked = usePreview(previewed && !aim.readying ? command : null);
  const preview = aim.readying ? undefined : (asked ?? own(offer.targets, target.id));
  const chosen = takesSeveral(offer) ? aim.targets.includes(target.id) : undefined;
  return html`<button
    class=${preview?.why_not ? "target barred" : "target"}
    aria-pressed=${chosen}
    title=${preview?.working?.join("\n")}
    onClick=${() => aim.target(target.id)}
  >
    <${Badge} creature=${target} />
    <span><strong>${target.name}</strong> <small>${preview?.why_not ?? target.health}</small></span>
    <b>${chosen && "✓ "}${preview?.modifier !== undefined && signed(preview.modifier)}</b>
  </button>`;
}

/** @param {{offer: Offer, aim: Aim, ranks?: Input}} props */
function Confirm({ offer, aim, ranks }) {
  const several = takesSeveral(offer);
  const endsWithATap = !several && (offer.pick === "one" || offer.pick === "many" || offer.squares);
  if (endsWithATap) return null;
  const verb = offer.command.do === "cast" ? "Cast" : offer.label;
  const on = several ? ` on ${plural(aim.targets.length, "target")}` : offer.pick ? " with no target" : "";
  const byRank = ranks?.choices?.map(
    (rank) => html`<button class="primary" onClick=${() => aim.confirm({ rank })}>${verb} at ${ranks.label.toLowerCase()} ${rank}</button>`,
  );
  return html`<div class="buttons confirm">
    ${byRank ?? html`<button class="primary" onClick=${() => aim.confirm()}>${verb}${on}</button>`}
  </div>`;
}
