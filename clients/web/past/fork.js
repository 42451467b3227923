import { browserMemory } from "../connection/memory.js";
import { newId } from "../connection/outbox.js";
import { useTable } from "../table/context.js";
import { useState } from "../vendor/hooks.js";
import { Form, TextField } from "../widgets/form.js";
import { html } from "../widgets/html.js";
/** @import { Filled } from "../widgets/form.js" */

/** A new table that begins as this one stood at an entry, or stands now. @param {{at?: string}} props */
export function Fork({ at }) {
  const { live, table } = useTable();
  const [busy, setBusy] = useState(false);
  const [id] = useState(newId); // a second try, after a lost answer, finds the same fork
  const [token, setToken] = useState("");
  /** @param {Filled} form */
  async function submit(form) {
    if (busy) return;
    setBusy(true);
    const answer = await live.ask({ type: "fork", id, at, title: form.text("title") });
    setBusy(false);
    if (answer.type !== "created") return live.notify(answer.message);
    browserMemory.keep(`gm:${answer.table}`, answer.token);
    setToken(answer.token);
  }
  if (token) {
    return html`<div class="form">
      <p role="status">The fork is ready, and is in the host's list of tables. Its players need new links.</p>
      <a class="button" href=${`#seat=${encodeURIComponent(token)}`} target="_blank">Open the fork</a>
    </div>`;
  }
  return html`<${Form} submit=${submit} action=${busy ? "Copying…" : "Make the fork"}>
    <p>A new table begins as this one ${at ? "stood just after that entry" : "stands now"}. This one stays as it is.</p>
    <${TextField} label="Title" name="title" placeholder=${`${table.title} (fork)`} maxlength="80" />
  <//>`;
}
