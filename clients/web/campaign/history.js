// Sessions of play: a recap, the ledger, and a way into each encounter.
import { Unanswered, useInquiry } from "../past/inquiry.js";
import { useTable } from "../table/context.js";
import { useState } from "../vendor/hooks.js";
import { Form, Row, TextField } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { Choice } from "./party.js";
/** @import { Chronicle } from "../protocol.js" */
/** @import { Filled } from "../widgets/form.js" */

const QUIET_MS = 100;
/** @param {number} session */
const sessionName = (session) => (session ? `Session ${session}` : "Before the first session");

export function History() {
  const { live, table } = useTable();
  const [session, choose] = useState(/** @type {number | undefined} */ (undefined));
  const { reply } = useInquiry({ type: "chronicle", session }, live.version, QUIET_MS);
  const present = table.campaign.session;
  // The table begins by hearing what happened last time.
  const begin = (/** @type {Filled} */ form) => live.send({ do: "session", title: form.text("title") }, () => choose(present));
  const options = Array.from({ length: present + 1 }, (_, back) => [String(present - back), sessionName(present - back)]);
  return html`${live.isGm &&
    html`<${Form} key=${present} submit=${begin}>
      <${Row}><${TextField} label="Title" name="title" maxlength="80" placeholder="if you like" /><button class="primary">Start session ${present + 1}</button><//>
    <//>`}
    ${present > 0 && html`<${Choice} label="Session" value=${String(session ?? present)} options=${options} choose=${(/** @type {string} */ each) => choose(Number(each))} />`}
    ${reply?.type === "chronicle" ? html`<${Told} chronicle=${reply} />` : html`<${Unanswered} reply=${reply} />`}`;
}

/** @param {{chronicle: Chronicle}} props */
function Told({ chronicle: { title, recap, ledger, encounters, cut_short: cutShort } }) {
  const { visit } = useTable();
  return html`<div class="columns">
      <section class="form" aria-label="Recap">
        <h3>${title || "Recap"}</h3>
        ${recap.length ? html`<ul class="recap">${recap.map((line) => html`<li>${line}</li>`)}</ul>` : html`<p class="hint">Nothing has happened yet.</p>`}
      </section>
      <section class="form" aria-label="Encounters">
        <h3>The campaign's encounters</h3>
        <ul class="wares">
          ${[...encounters].reverse().map(
            ({ encounter, session, at, told }) => html`<li key=${at}>
              <span>No. ${encounter} <small class="hint">${told || sessionName(session)}</small></span>
              <button aria-label=${`Replay encounter ${encounter}`} onClick=${() => visit(at)}>Replay</button>
            </li>`,
          )}
        </ul>
        ${!encounters.length && html`<p class="hint">None yet.</p>`}
      </section>
    </div>
    ${cutShort && html`<p class="caution">This session is too long to show whole; these are its latest lines.</p>`}
    ${ledger.length > 0 &&
    html`<table class="tally">
      <caption><h3>Ledger</h3></caption>
      <thead><tr>${["Who, and what for", "Change", "Left"].map((each) => html`<th scope="col">${each}</th>`)}</tr></thead>
      <tbody>
        ${ledger.map(({ day, who, why, change, left }) => html`<tr><td><strong>${who}</strong> ${why} <small class="hint">day ${day}</small></td><td>${change}</td><td>${left}</td></tr>`)}
      </tbody>
    </table>`}`;
}
