// How a fight tends to go, shown as the runs come in.
import { newId } from "../connection/outbox.js";
import { useTable } from "../table/context.js";
import { useState } from "../vendor/hooks.js";
import { Optional } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { plot } from "../widgets/plot.js";
import { plural } from "../widgets/words.js";
import { seatAtARun } from "./run.js";
import { useRehearsal } from "./use-rehearsal.js";
/** @import { Frame } from "../protocol.js" */

const [RUNS, MANY_RUNS] = [100, 500];
const MOST_LISTED = 6;
const percent = (/** @type {number} */ share) => `${Math.round(100 * share)}%`;

/** With no lineup or scene, it is the fight at the table. @param {{lineup?: object[], scene?: string, earlier?: Frame}} props */
export function Results({ lineup, scene, earlier }) {
  const { live, replay } = useTable();
  const [request, setRequest] = useState(() => earlier ?? { type: "rehearse", id: newId(), lineup, scene, runs: RUNS });
  const { reply, stop } = useRehearsal(request);
  if (reply?.type === "refused") return html`<p class="caution" role="alert">${reply.message}</p>`;
  const { odds, over, cut_short: cutShort } = reply ?? /** @type {Frame} */ ({});
  /** @param {string} title @param {number} run */
  const look = (title, run) =>
    replay(seatAtARun(live, request.id, run), {
      title,
      results: { title: "Rehearsal", Body: Results, wide: true, props: { earlier: request } },
    });
  return html`<div class="form rehearsal">
    <div class="buttons">
      <progress aria-label="Runs played" max=${request.runs} value=${odds?.runs} />
      <span role="status">${over ? plural(odds?.runs ?? 0, "run") : "Playing…"}</span>
      ${!over && html`<button onClick=${stop}>Stop</button>`}
      ${over && request.runs < MANY_RUNS && html`<button onClick=${() => setRequest({ ...request, id: newId(), runs: MANY_RUNS })}>Play ${MANY_RUNS}</button>`}
    </div>
    ${cutShort && html`<p class="caution" role="alert">${cutShort}</p>`}
    ${
      odds &&
      html`<${Headline} odds=${odds} />
      <p class="hint">A simple policy played both sides, on a private copy. People will play better, and differently.</p>
      <div class="buttons">
        <button onClick=${() => look("A typical run", odds.typical)}>See a typical run</button>
        <button onClick=${() => look("The worst run", odds.worst)}>See the worst run</button>
      </div>
      <div class="columns plots">
        ${plot(["Endings, with margins of error", reply?.plot])}
        <${Means} title="Most harm to the party" unit="HP a run" means=${odds.harm} />
        <${Means} title="What the party spent" unit="A run" means=${odds.spent} />
      </div>
      <${LeftOut} odds=${odds} />`
    }
  </div>`;
}

/** @param {{odds: Frame}} props */
function Headline({ odds }) {
  const figures = [
    [
      "The party wins",
      percent(odds.party_wins),
      `likely ${percent(Math.max(0, odds.party_wins - odds.margin))} to ${percent(Math.min(1, odds.party_wins + odds.margin))}`,
    ],
    ["Someone drops", percent(odds.a_drop)],
    ["Someone dies", percent(odds.a_death)],
    ["Rounds", odds.rounds.toFixed(1)],
  ];
  return html`<dl class="headline">${figures.map(([name, value, range]) => html`<div><dt>${name}</dt><dd>${value} <small>${range}</small></dd></div>`)}</dl>
    ${odds.stopped > 0 && html`<p class="caution">${percent(odds.stopped)} of the runs could not end, and were stopped.</p>`}`;
}

/** @param {{title: string, unit: string, means: Record<string, number>}} props */
function Means({ title, unit, means }) {
  const rows = Object.entries(means).slice(0, MOST_LISTED);
  if (!rows.length) return null;
  return html`<table class="tally">
    <thead><tr><th scope="col">${title}</th><th scope="col">${unit}</th></tr></thead>
    <tbody>${rows.map(([name, mean]) => html`<tr><td>${name}</td><td>${mean.toFixed(1)}</td></tr>`)}</tbody>
  </table>`;
}

/** @param {{odds: Frame}} props */
function LeftOut({ odds: { by_hand: byHand, left_out: notes } }) {
  /** @type {[string, string[]][]} */
  const unused = Object.entries(byHand);
  const count = unused.reduce((sum, [, things]) => sum + things.length, 0);
  return html`${notes.length > 0 && html`<p class="caution">These reinforcements were left out: ${notes.join(", ")}.</p>`}
    ${
      count > 0 &&
      html`<${Optional} title=${`It could not use ${count} that ${count > 1 ? "are" : "is"} by hand`}>
      <ul>${unused.map(([name, things]) => html`<li><strong>${name}:</strong> ${things.join(", ")}</li>`)}</ul>
    <//>`
    }`;
}
