import { EditSheet } from "../gm/doors.js";
import { QuickDamage } from "../gm/health.js";
import { TokenButtons } from "../gm/token.js";
import { AskWhy } from "../past/why-of-creature.js";
import { useTable } from "../table/context.js";
import { allows } from "../table/edition.js";
import { html } from "../widgets/html.js";
import { lazy } from "../widgets/lazy.js";
import { factName, signed, words } from "../widgets/words.js";
import { Badge } from "./badge.js";
import { Economy } from "./economy.js";
import { GrowthButtons } from "./growth.js";
import { Health } from "./health.js";
import { LastingChips } from "./lasting.js";
import { Veil } from "./veil.js";
/** @import { Growth } from "../builder/shapes.js" */
/** @import { Creature, KnownCreature } from "../protocol.js" */

const LONG_NAME = 20; // characters
const Settings = lazy(async () => (await import("./settings.js")).Settings);

/** @param {{creature: Creature & Growth, place(): void}} props */
export function CreatureCard({ creature, place }) {
  const { seat, table, open } = useTable();
  const { id, name, level, size, side, height, detection } = creature;
  const known = creature.hp !== undefined;
  const traits = [known && `Level ${level}`, creature.built, detection !== "undetected" && words(size), side, height && `${height} feet up`];
  const settings = () => open({ title: `${name}'s settings`, Body: Settings, props: { id } });
  const edit = () => open({ title: `${name}'s sheet`, Body: EditSheet, props: { id } });
  return html`<article class="card">
    <header>
      <${Badge} creature=${creature} />
      <div>
        <h2 class=${name.length > LONG_NAME ? "long" : ""}>${name}</h2>
        <small>${traits.filter(Boolean).join(" · ")}</small>
      </div>
      <${Veil} creature=${creature} />
      ${seat.isGm && html`<button class="quiet" onClick=${edit}>Edit</button>`}
      ${seat.controls(creature) && html`<button class="quiet" onClick=${settings}>Settings</button>`}
    </header>
    <div class="asked"><${Health} creature=${creature} />${known && html`<${AskWhy} creature=${creature} of="hp" label="HP" />`}</div>
    ${known && table.round !== null && html`<${Economy} creature=${creature} />`}
    ${known && html`<${Statistics} creature=${creature} />`}
    <div class="holdings">${known && html`<${Resources} creature=${creature} />`}<${LastingChips} creature=${creature} /></div>
    <${GrowthButtons} creature=${creature} />
    <${Facts} facts=${creature.facts} />
    ${seat.isGm && !creature.dead && html`<${QuickDamage} target=${id} />`}
    ${seat.isGm && html`<${TokenButtons} creature=${creature} place=${place} />`}
  </article>`;
}

/** @param {{facts: Creature["facts"]}} props */
function Facts({ facts }) {
  const known = Object.entries(facts);
  if (!known.length) return null;
  return html`<section class="facts" aria-label="Revealed">
    <h3>Revealed</h3>
    <dl class="resources">${known.map(([fact, value]) => html`<div><dt>${factName(fact)}</dt><dd>${value}</dd></div>`)}</dl>
  </section>`;
}

/** @param {{creature: KnownCreature & Growth}} props */
function Statistics({ creature }) {
  const { rulebook } = useTable();
  const statistics = [
    ...rulebook.armor_classes.map((name) => [name.toUpperCase(), creature[name] ?? null, name]),
    ["Fort", signed(creature.fortitude), "fortitude"],
    ["Ref", signed(creature.reflex), "reflex"],
    ["Will", signed(creature.will), "will"],
    ["Perc", signed(creature.perception), "perception"],
    ["Speed", creature.speed, "speed"],
  ];
  /** @param {(string | number | null)[]} figure */
  const item = ([label, value, of]) => html`<div><dt>${label}</dt><dd>${value}<${AskWhy} creature=${creature} of=${of} label=${label} /></dd></div>`;
  return html`<dl class="statistics">${statistics.map(item)}</dl>`;
}

/** Its slots and Focus Points are with its spells. @param {{creature: KnownCreature & Growth}} props */
function Resources({ creature }) {
  const { table, rulebook } = useTable();
  const heroic = creature.pc && allows(rulebook, "Sheet.hero_points");
  const resources = [
    ["Hero Points", heroic ? creature.hero_points : creature.hero_points || null],
    ["XP", table.round === null ? creature.xp || (creature.built ? 0 : null) : null],
    ["Rerolls", creature.rerolls || null],
    ["Shield HP", creature.shield_hp],
    ["Rounds of air", creature.air],
    ...Object.entries(creature.counters).map(([name, count]) => [words(name), count]),
    ...Object.entries(creature.ammo).map(([weapon, left]) => [`${words(weapon)} ammo`, left]),
  ].filter(([, left]) => left !== null);
  return resources.length > 0 && html`<dl class="resources">${resources.map(([label, left]) => html`<div><dt>${label}</dt><dd>${left}</dd></div>`)}</dl>`;
}
