// Conditions, effects and persistent damage: a chip for each, and its explanation one tap away.
import { CausesOf } from "../past/why-of-creature.js";
import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
import { own } from "../widgets/words.js";
/** @import { CommandOf, Creature, Lasting, Rulebook } from "../protocol.js" */

const LONG_LABEL = 28; // characters

/** @param {Lasting} lasting */
const labelOf = ({ label, name }) => label || name;

/** @param {{creature: Creature, brief?: boolean}} props */
export function LastingChips({ creature, brief }) {
  const { open } = useTable();
  // Two conditions can imply the same one.
  const isRepeated = (/** @type {Lasting} */ one) => creature.lasting.find((each) => labelOf(each) === labelOf(one)) !== one;
  const shown = creature.lasting.filter((each) => !each.implied || !(brief || isRepeated(each)));
  if (!shown.length) return null;
  return html`<div class="chips">
    ${shown.map((lasting) => {
      const explain = () => open({ title: labelOf(lasting), Body: Explanation, props: { id: creature.id, lasting } });
      return html`<button class=${labelOf(lasting).length > LONG_LABEL ? "chip long" : "chip"} data-kind=${lasting.kind} onClick=${explain}>
        ${labelOf(lasting)}${!brief && lasting.left && html` <small>${lasting.left}</small>`}
      </button>`;
    })}
  </div>`;
}

/** @param {Lasting} lasting @param {Rulebook} rulebook */
function meaningOf({ kind, name }, rulebook) {
  if (kind === "condition") return own(rulebook.conditions, name)?.summary;
  if (kind === "persistent") return own(rulebook.rules, "persistent-damage")?.text;
  return own(rulebook.rules, name)?.text;
}

/** @param {string} target @param {Lasting} lasting @returns {CommandOf<"lose" | "end_effect">} */
function ending(target, { kind, name, observer }) {
  if (kind === "condition") return { do: "lose", target, condition: name, observer };
  if (kind === "persistent") return { do: "lose", target, condition: "persistent-damage", damage_type: name };
  return { do: "end_effect", target, name };
}

/** @param {{id: string, lasting: Lasting, close(): void}} props */
function Explanation({ id, lasting: tapped, close }) {
  const { seat, table, rulebook } = useTable();
  const creature = table.creatures.get(id);
  const alike = creature?.lasting.filter(({ name, kind }) => name === tapped.name && kind === tapped.kind) ?? [];
  const condition = tapped.kind === "condition" ? own(rulebook.conditions, tapped.name) : undefined;
  const end = ending(id, tapped);
  return html`<div class="form">
    <p class="question">${meaningOf(tapped, rulebook) ?? "The log shows it in each roll that it changes."}</p>
    ${condition && !condition.automated && html`<p class="hint">Not automated: it is tracked, and the GM applies it.</p>`}
    ${alike.map(
      (each) => html`<p>
        <strong>${creature?.name}: ${labelOf(each)}</strong><br />
        ${each.modifiers.length > 0 && html`${each.modifiers.join("; ")}.<br />`}
        ${each.left ? `Lasts: ${each.left}.` : "It has no set duration."}
        ${each.implied && " It comes with another condition, and ends with it."}
      </p>`,
    )}
    ${!alike.length && html`<p>It has ended.</p>`}
    ${seat.isGm && alike.length > 0 &&
    html`<div class="buttons">
      ${condition?.valued && end.do === "lose" && html`<button onClick=${() => seat.send({ ...end, value: 1 }, close)}>Lower by 1</button>`}
      <button class="primary" onClick=${() => seat.send(end, close)}>End it</button>
    </div>`}
    <${CausesOf} id=${id} of=${tapped.name} />
  </div>`;
}
