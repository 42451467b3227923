// Between the fights.
import { useTable } from "../table/context.js";
import { allows } from "../table/edition.js";
import { useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { Segments } from "../widgets/segments.js";
import { Downtime } from "./downtime.js";
import { Exploration } from "./exploration.js";
import { History } from "./history.js";
import { Trade } from "./trade.js";

const PARTS = [
  { name: "Explore", sends: "explore", Body: Exploration },
  { name: "Downtime", sends: "downtime", Body: Downtime },
  { name: "Trade", sends: "buy", Body: Trade },
  { name: "History", Body: History },
];

/** @param {{part?: string}} props */
export function Campaign({ part }) {
  const { seat, table, rulebook } = useTable();
  const parts = PARTS.filter(({ sends }) => !sends || (table.round === null && allows(rulebook, sends)));
  const [chosen, choose] = useState(part);
  const { name, Body } = parts.find((each) => each.name === chosen) ?? parts[0];
  const last = seat.log.at(-1);
  const [before] = useState(last?.cursor); // only what comes of this visit is worth repeating
  const latest = last && last.cursor !== before ? last.lines.filter(({ kind }) => kind !== "turn") : [];
  return html`<div class="form campaign">
    ${parts.length > 1
      ? html`<${Segments} label="Part" options=${parts.map((each) => [each.name, each.name])} value=${name} choose=${choose} />`
      : html`<p class="hint">Exploration, downtime and trade open when the encounter ends.</p>`}
    <${Body} key=${name} />
    ${name !== "History" && html`<p class="hint outcome" role="status">${(latest.filter(({ kind }) => kind === "action").at(-1) ?? latest.at(-1))?.text}</p>`}
  </div>`;
}
