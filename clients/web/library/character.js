import { builder } from "../builder/doors.js";
import { newId } from "../connection/outbox.js";
import { useTable } from "../table/context.js";
import { allows } from "../table/edition.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { Gaps } from "./card.js";
import { upload } from "./files.js";
/** @import { Frame } from "../protocol.js" */

/** Without `id`, it is the seat's first character. A `chosen` file is sent at once. @param {{id?: string, chosen?: File | "build"}} props */
export function CharacterFile({ id, chosen }) {
  const { live, rulebook, open } = useTable();
  const [share, setShare] = useState(/** @type {number | null} */ (null));
  const [answer, setAnswer] = useState(/** @type {Frame | null} */ (null));
  /** @param {File} file */
  async function send(file) {
    const reply = await upload(live, { type: "character", id: newId(), name: file.name, creature: id }, file, setShare);
    if (reply.type === "brought") live.adopt(reply.creature);
    setShare(null);
    setAnswer(reply);
  }
  /** @param {{currentTarget: HTMLInputElement}} event */
  async function onChange({ currentTarget: input }) {
    if (input.files?.[0]) await send(input.files[0]);
    input.value = "";
  }
  useEffect(() => void (chosen === "build" ? open(builder("new")) : chosen && send(chosen)), []);
  const mayBuild = allows(rulebook, "Weapon.proficiency") && (id ? live.isGm : !live.creatures.length);
  return html`<div class="form">
    <label class="field"><span>An export of the character</span><input type="file" disabled=${share !== null} onChange=${onChange} /></label>
    <p class="hint">Send a new one after levelling. Damage, effects and what is spent stay; the sheet and its gear become the file's.</p>
    ${share !== null && html`<progress value=${share} aria-label="Uploading" />`}
    ${answer?.type === "refused" && html`<p class="slip" role="alert">${answer.message}</p>`}
    ${answer?.card && html`<p role="status">${answer.card.name}, level ${answer.card.level}, is at the table.</p><${Gaps} card=${answer.card} />`}
    ${mayBuild && html`<button onClick=${() => open(builder(id ? "anew" : "new", id))}>Or build it here, step by step</button>`}
  </div>`;
}
