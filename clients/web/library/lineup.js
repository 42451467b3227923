// The encounter being built. The server weighs it.
import { newId } from "../connection/outbox.js";
import { REHEARSAL } from "../rehearsal/doors.js";
import { useTable } from "../table/context.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { Form, NumberField, Optional, Row, TextField } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { words } from "../widgets/words.js";
import { useRequest } from "./use-request.js";
/** @import { Frame } from "../protocol.js" */
/** @import { Filled } from "../widgets/form.js" */
/** @import { Member } from "./contents.js" */

/** @typedef {{thing: string, count: number, adjustment?: string, unnoticed?: boolean, member?: number}} Choice */
/** @typedef {{key: string, name: string, adjustable: boolean, choice: Choice, editing?: string}} Line `editing` names the saved encounter that it is from. */
/** @typedef {{currentTarget: HTMLInputElement}} Typed */

/** @param {string} thing @param {string} editing @param {Member[]} members @returns {Line[]} */
export const linesOf = (thing, editing, members) =>
  members.map(({ name, count, member, unnoticed, pc }) => ({
    key: newId(), name, editing, adjustable: !pc && !/^(Elite|Weak) /.test(name), choice: { thing, member, count, unnoticed },
  }));

/** @param {{lines: Line[], setLines(lines: Line[]): void, changed(): void, close(): void}} props */
export function Lineup({ lines, setLines, changed, close }) {
  const { live, table, openOver } = useTable();
  const request = useRequest();
  const [party, setParty] = useState({});
  const [saved, setSaved] = useState("");
  const [answer, setAnswer] = useState(/** @type {Frame | null} */ (null));
  const lineup = lines.map(({ choice }) => choice).filter(({ count }) => count > 0);
  const weigh = { type: "weigh", lineup, ...party };
  useEffect(() => void live.ask(weigh).then(setAnswer), [JSON.stringify(weigh), live.version]);
  const threat = answer?.threat;

  const typed = (/** @type {string} */ field) => (/** @type {Typed} */ event) => setParty({ ...party, [field]: Number(event.currentTarget.value) || undefined });
  /** @param {Filled} form */
  async function save(form) {
    const name = form.needed("name");
    const saving = form.text("what") === "party" ? { type: "save_party", name } : { type: "save_encounter", name, lineup };
    const first = await live.ask({ ...saving, replace: false });
    if (first.type !== "refused") kept(name, first);
    else if (first.code !== "duplicate") live.notify(first.message);
    else if (confirm(`${first.message} Replace it?`)) kept(name, await request(saving));
  }
  /** Picks from the saved encounter name its creatures by their places, which have now changed. @param {string} name @param {Frame} [answer] */
  async function kept(name, answer) {
    setSaved(answer ? `${name} is under Saved.` : "");
    changed();
    const thing = answer?.card.id;
    const contents = lineup.some((each) => each.thing === thing) && (await request({ type: "contents", thing }));
    if (contents) setLines(linesOf(thing, name, contents.members));
  }
  const editing = lines.find((each) => each.editing)?.editing;
  const saveChanges = async () => editing && kept(editing, await request({ type: "save_encounter", name: editing, lineup }));
  async function deploy() {
    if (!(await request({ type: "deploy", lineup }))) return;
    setLines([]);
    close();
  }
  return html`<section class="form lineup" aria-label="Encounter">
    <h3>${editing ?? "Encounter"}</h3>
    ${!lines.length && html`<p class="hint">Pick creatures, characters or something saved.</p>`}
    ${lines.map((line) => {
      const change = (/** @type {Partial<Choice>} */ part) => setLines(lines.map((each) => (each === line ? { ...line, choice: { ...line.choice, ...part } } : each)));
      return html`<${Picked} key=${line.key} line=${line} change=${change} drop=${() => setLines(lines.filter((each) => each !== line))} />`;
    })}
    ${answer?.type === "refused" && html`<p class="caution" role="alert">${answer.message}</p>`}
    ${threat && html`<p class="budgets">${Object.entries(threat.budgets).map(([name, xp]) => html`<span class=${threat.xp && name === threat.threat ? "tag now" : "tag"}>${words(name)} ${xp}</span>`)}</p>`}
    <${Row}>
      <${NumberField} label="Party level" min="1" max="30" placeholder=${threat?.party_level} onInput=${typed("party_level")} />
      <${NumberField} label="Characters" min="1" max="50" placeholder=${threat?.party_size} onInput=${typed("party_size")} />
    <//>
    ${editing && html`<button onClick=${saveChanges}>Save the changes to ${editing}</button>`}
    ${saved && html`<p class="hint" role="status">${saved}</p>`}
    <${Optional} title="Save for later">
      <${Form} submit=${save}>
        <${TextField} label="Name" name="name" maxlength="80" required />
        <div class="buttons">
          <button name="what" value="encounter">Save these picks</button>
          <button name="what" value="party">Save the table's party</button>
        </div>
      <//>
    <//>
  </section>
  ${lineup.length > 0 &&
  html`<div class="foot">
    <strong role="status" aria-label="Threat">${threat?.xp > 0 && `${threat.xp} XP · ${words(threat.threat)}`}</strong>
    ${!table.private && html`<button onClick=${() => openOver({ ...REHEARSAL, props: { lineup } })}>Rehearse</button>`}
    <button class="primary submit" onClick=${deploy}>Add to the table</button>
  </div>`}`;
}

/** @param {{line: Line, change(part: Partial<Choice>): void, drop(): void}} props */
function Picked({ line: { name, adjustable, choice }, change, drop }) {
  const adjust = (/** @type {string} */ adjustment) => html`<button aria-pressed=${choice.adjustment === adjustment}
    onClick=${() => change({ adjustment: choice.adjustment === adjustment ? undefined : adjustment })}>${words(adjustment)}</button>`;
  return html`<div class="picked" role="group" aria-label=${name}>
    <input type="number" min="1" max="40" aria-label="How many" value=${choice.count || ""}
      onInput=${(/** @type {Typed} */ event) => change({ count: Number(event.currentTarget.value) })} />
    <strong>${name}</strong>
    <button class="quiet" aria-label=${`Drop ${name}`} onClick=${drop}>✕</button>
    <div class="segments">
      ${adjustable && [adjust("weak"), adjust("elite")]}
      <button aria-pressed=${Boolean(choice.unnoticed)} onClick=${() => change({ unnoticed: !choice.unnoticed })}>Unnoticed</button>
    </div>
  </div>`;
}
