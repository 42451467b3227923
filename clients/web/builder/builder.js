// The guided form. The server sends its steps, choices, problems and statistics.
import { newId } from "../connection/outbox.js";
import { useTable } from "../table/context.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { Figures, Glance } from "./figures.js";
import { Asking } from "./question.js";
import { useForm } from "./use-form.js";
/** @import { Proposal, Purpose, Step } from "./shapes.js" */

const LAST = 99; // a step beyond all of them
const ACTIONS = { new: "Join the table", level: "Level up", anew: "Save the character", sheet: "", retrain: "Set the plan" };

/** @param {Step} step */
const stateOf = ({ questions }) => (questions.some((each) => each.problems) ? "illegal" : questions.some((each) => each.unfinished) ? "unfinished" : "done");

/** @param {{purpose: Purpose, creature?: string, proposal?: Proposal, close(): void, done?(): void}} props */
export function Builder({ purpose, creature, proposal, close, done = close }) {
  const { live, table, open, doors } = useTable();
  const [wanted, setStep] = useState(proposal ? LAST : 0);
  const { form, refusal, answers, search, current, answer, find, forget, startOver } = useForm(purpose, creature, wanted, proposal);
  const [slip, setSlip] = useState("");
  const top = useRef(/** @type {HTMLElement | null} */ (null));
  const sending = useRef({ id: newId(), busy: false }).current;
  useEffect(() => void top.current?.closest(".drawer-body")?.scrollTo(0, 0), [wanted]);
  useEffect(() => setSlip(""), [answers]);
  // The GM's allowing of a draft shows as a new character, a new level or a new plan.
  const standing = JSON.stringify([live.creatures, table.creatures.get(creature ?? "")?.level, table.campaign.plans[creature ?? ""]?.label]);
  const [whenAsked, setWhenAsked] = useState("");
  useEffect(() => void (whenAsked && whenAsked !== standing && (forget(), done())), [whenAsked, standing]);
  const again = Object.keys(answers).length > 0 && html`<button class="quiet" onClick=${() => confirm("Forget these choices?") && (startOver(), setStep(0))}>Start over</button>`;
  if (!form) return refusal ? html`<p class="caution" role="alert">${refusal}</p>${again}` : html`<p class="hint">Opening… With a large library, the first time takes some seconds.</p>`;
  if (purpose === "sheet") {
    return html`<div class="whole-character">
      <header><h3>${form.title}</h3>${live.isGm && html`<button onClick=${() => open(doors.builder("anew", creature))}>Build anew</button>`}</header>
      <p class="hint">Tap anything to see why.</p>
      <${Figures} figures=${form.figures} />
    </div>`;
  }

  /** @param {string} [override] */
  async function commit(override) {
    if (sending.busy) return;
    sending.busy = true;
    const reply = await live.ask({ type: "build", id: sending.id, purpose, creature, answers, override, seat: proposal?.seat });
    sending.busy = false;
    if (reply.type === "refused") return setSlip(reply.message);
    forget();
    live.adopt(reply.creature);
    done();
  }
  const { steps, obstacle } = form;
  const at = Math.min(wanted, steps.length - 1);
  const [step, last] = [steps[at], at === steps.length - 1];
  if (wanted > at) setStep(at);
  const outstanding = new Map(steps.flatMap(({ questions }, index) => questions.flatMap((each) => [...(each.problems ?? []), each.unfinished ?? []].flat().map((text) => /** @type {[string, number]} */ ([text, index])))));
  const amiss = outstanding.size > 0 || Boolean(obstacle);
  return html`<div class="builder" ref=${top} aria-busy=${!current}>
    ${steps.length > 1 &&
    html`<nav class="steps" aria-label="Steps">
      ${steps.map((each, index) => html`<button class=${stateOf(each)} aria-current=${index === at && "step"} title=${each.title}
        aria-label=${`${each.title}${stateOf(each) === "done" ? "" : `: ${stateOf(each)}`}`} onClick=${() => setStep(index)}>${index + 1}</button>`)}
    </nav>`}
    <div class="questions">
      <header><h3>${step.title}</h3>${again}</header>
      ${step.hint && html`<p class="hint">${step.hint}</p>`}
      ${step.questions.map(
        (question) => html`<${Asking} key=${question.key} question=${question} chosen=${answers[question.key] ?? form.answers[question.key] ?? []} sought=${search[question.key]}
          choose=${(/** @type {string[]} */ chosen) => answer(question.key, chosen)} find=${(/** @type {string} */ text) => find(question.key, text)} />`,
      )}
      ${step.shows_figures && html`<${Figures} figures=${form.figures} />`}
      ${last && amiss &&
      html`<section class="outstanding" aria-label="Still amiss">
        <h4>Still amiss</h4>
        ${obstacle && html`<p>${obstacle}</p>`}
        ${[...outstanding].map(([text, index]) => (index === at ? html`<p>${text}</p>` : html`<button onClick=${() => setStep(index)}><b>${steps[index].title}</b> ${text}</button>`))}
        ${live.isGm ? html`<${Allow} allow=${commit} />` : html`<${AskTheGm} key=${JSON.stringify(answers)} draft=${{ purpose, creature, answers }} asked=${() => setWhenAsked(standing)} />`}
      </section>`}
    </div>
    ${!step.shows_figures && html`<aside aria-label="The character so far"><h3>${form.title}</h3><${Figures} figures=${form.figures} /></aside>`}
    <footer>
      ${(refusal || slip) && html`<p class="wrong" role="alert">${refusal || slip}</p>`}
      <${Glance} figures=${form.figures} />
      <div class="buttons">
        ${at > 0 && html`<button onClick=${() => setStep(at - 1)}>Back</button>`}
        ${last
          ? html`<button class=${amiss ? "barred" : "primary"} onClick=${() => commit()}>${ACTIONS[purpose]}</button>`
          : html`<button class="primary" onClick=${() => setStep(at + 1)}>Next: ${steps[at + 1].title}</button>`}
      </div>
    </footer>
  </div>`;
}

/** @param {{allow(reason: string): void}} props */
function Allow({ allow }) {
  const [reason, setReason] = useState("");
  return html`<div class="inline">
    <label class="field"><span>Reason, for the log</span>
      <input maxlength="200" placeholder="The GM allows it" onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setReason(event.currentTarget.value)} />
    </label>
    <button onClick=${() => allow(reason.trim() || "The GM allows it")}>Allow</button>
  </div>`;
}

/** @param {{draft: object, asked(): void}} props */
function AskTheGm({ draft, asked }) {
  const { live } = useTable();
  const [told, tell] = useState("");
  const [id] = useState(newId);
  async function ask() {
    const reply = await live.ask({ type: "propose", id, ...draft });
    if (reply.type !== "refused") asked();
    tell(reply.type === "refused" ? reply.message : "The GM has your draft, and can allow it as it is.");
  }
  return html`<button onClick=${ask}>Ask the GM to allow it</button>${told && html`<p class="hint" role="status">${told}</p>`}`;
}
