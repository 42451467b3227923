// The questions that hold the table up: a reaction, heroic recovery, a choice, or a roll of real dice.
import { useAimingOfAnswers } from "../actions/aimed-answers.js";
import { useOffers } from "../actions/use-offers.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { DicePad } from "../widgets/dice-pad.js";
import { Form, NumberField, Optional } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { isTyping } from "../widgets/unsaved.js";
import { useTable } from "./context.js";
/** @import { Prompt, Roll } from "../protocol.js" */
/** @import { Filled } from "../widgets/form.js" */

/** @typedef {(choice: string, more?: object) => void} Answer */

/** @param {Prompt} prompt */
const isAChoice = ({ roll, choices }) => !roll && !choices.includes("pass");

export function Prompts() {
  const { seat, table } = useTable();
  if (!table.waiting) return null;
  const [prompt] = table.prompts;
  if (!prompt && table.round !== null && table.turn === null) return null; // the header says that the GM is acting
  const asked = prompt && table.creatures.get(prompt.actor);
  if (asked && seat.controls(asked)) {
    return html`<${Question} key=${`${prompt.actor}.${prompt.text}`} prompt=${prompt} name=${asked.name} realDice=${asked.real_dice} />`;
  }
  return html`<p class="waiting" role="status">
    ${asked ? `The table is waiting for ${asked.name}. ${prompt.text}` : "The table is waiting for the GM."}
  </p>`;
}

/** @param {{prompt: Prompt, name: string, realDice?: boolean}} props */
function Question({ prompt, name, realDice }) {
  const { seat } = useTable();
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (isTyping()) return;
    (box.current?.querySelector("input") ?? box.current)?.focus();
  }, []);
  /** @type {Answer} */
  const answer = (choice, more) => seat.send({ do: "answer", actor: prompt.actor, choice, ...more });
  const dice = prompt.roll && html`<${RealDice} roll=${prompt.roll} answer=${answer} />`;
  // Someone who only asked to roll their own saves most likely wants the server's dice.
  return html`<section class="prompt" role="alertdialog" aria-label=${`Question for ${name}`} tabindex="-1" ref=${box}>
    <h2>${name}: ${prompt.roll ? "your roll" : isAChoice(prompt) ? "choose one" : "your call"}</h2>
    <p class="question">${prompt.text}</p>
    ${realDice && dice}
    <${Choices} prompt=${prompt} answer=${answer} plain=${Boolean(realDice && dice)} />
    ${!realDice && dice && html`<${Optional} title="I rolled real dice">${dice}<//>`}
  </section>`;
}

/** @param {{roll: Roll, answer: Answer}} props */
function RealDice({ roll: { count, sides, bonus, check }, answer }) {
  if (check) {
    const rolled = (/** @type {number[]} */ faces) => answer("roll", { dice: { [`d${sides}`]: faces } });
    return html`<${DicePad} count=${count} sides=${sides} rolled=${rolled} />`;
  }
  const formula = `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
  const submit = (/** @type {Filled} */ form) => answer("roll", { totals: [form.number("total")] });
  return html`<${Form} class="inline" submit=${submit} action="Enter">
    <${NumberField} label=${`Total of ${formula}`} name="total" inputmode="numeric" required />
  <//>`;
}

/** @param {{prompt: Prompt, answer: Answer, plain: boolean}} props */
function Choices({ prompt, answer, plain }) {
  const offers = useOffers(prompt.roll ? undefined : prompt.actor);
  const aim = useAimingOfAnswers();
  const buttons = prompt.choices.map((choice, index) => {
    if (prompt.roll && choice === "roll") return null;
    const label = prompt.labels[index];
    // Among options of which one must be picked, none is the likely answer.
    const kind = plain || choice === "pass" || isAChoice(prompt) ? "" : "primary";
    const offer = offers?.find(({ group, command }) => group === "answer" && command.choice === choice);
    if (offer?.inputs?.some(({ field }) => field === "to")) {
      return html`<button class=${kind} onClick=${() => aim({ ...offer, label, text: prompt.text })}>${label}…</button>`;
    }
    const weapons = offer?.inputs?.find(({ field }) => field === "with");
    if (!weapons?.choices) return html`<button class=${kind} onClick=${() => answer(choice)}>${label}</button>`;
    return weapons.choices.map(
      (weapon, at) => html`<button class=${kind} onClick=${() => answer(choice, { with: weapon })}>
        ${label}: ${weapons.labels?.[at]}
      </button>`,
    );
  });
  return html`<div class="buttons">${buttons}</div>`;
}
