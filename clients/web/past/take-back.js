// A player's way to take a move back, and the GM's answer.
import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
import { words } from "../widgets/words.js";
import { useInquiry } from "./inquiry.js";
import { gistOf } from "./trial.js";
/** @import { Replayed, TakeBackRequest } from "../protocol.js" */

/** Undo where the table lets this player, and otherwise a request. @param {{what?: string, done?(): void}} props */
export function TakeBack({ what = "", done }) {
  const { live, table, rulebook } = useTable();
  const allowed = live.role === "player" && (table.house_rules.players_undo ?? rulebook.rulesets[table.ruleset].players_undo);
  const { reply } = useInquiry(allowed ? { type: "preview", command: { do: "undo" } } : null, live.version);
  if (live.role !== "player") return null;
  if (reply?.preview && !reply.preview.why_not) return html`<button onClick=${() => live.send({ do: "undo" }, done)}>Undo${what}</button>`;
  const asked = live.table?.take_backs.some(({ seat }) => seat === live.seatId);
  return html`<button title="Ask the GM to take back your last move" disabled=${asked} onClick=${() => live.send({ do: "take_back" }, done)}>
    ${asked ? "Asked" : `Take back${what}`}
  </button>`;
}

/** @param {{request: TakeBackRequest}} props */
export function TakeBackAsked({ request: { seat, by, verb, command } }) {
  const { live } = useTable();
  const grant = live.isGm && command;
  /** @type {Replayed[] | undefined} Granting it also takes back whatever others have done since. */
  const moves = useInquiry(grant ? { type: "foresee", command } : null, live.version).reply?.trial?.moves;
  const first = moves?.length ? gistOf(moves[0]) : words(verb);
  return html`<div class="matter" role="group" aria-label="Take-back">
    <p role="status">
      <strong>${by} asks to take back:</strong> ${first}
      ${moves && moves.length > 1 && html`<span class="warning">and the ${moves.length - 1} after it</span>`}
    </p>
    ${grant &&
    html`<div class="buttons">
      <button class="primary" onClick=${() => live.send(command)}>Grant</button>
      <button onClick=${() => live.send({ do: "decline", seat })}>Decline</button>
    </div>`}
  </div>`;
}
