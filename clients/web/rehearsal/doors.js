// The ways into what the policy does, which is no part of the first load.
import { browserMemory } from "../connection/memory.js";
import { signal } from "../vendor/signals.js";
import { html } from "../widgets/html.js";
import { lazy } from "../widgets/lazy.js";

export const REHEARSAL = {
  title: "Rehearsal",
  Body: lazy(async () => (await import("./results.js")).Results),
  wide: true,
};

const Proposal = lazy(async () => (await import("./proposal.js")).Proposal);
// Each proposal costs the server some thought, so a GM asks for them once, and the browser remembers that.
const wanted = signal(Boolean(browserMemory.recall("proposals")));
/** @param {boolean} on */
function want(on) {
  browserMemory.keep("proposals", on);
  wanted.value = on;
}
export const Suggest = () =>
  !wanted.value && html`<button aria-label="Suggest foes' turns" onClick=${() => want(true)}>Suggest</button>`;
export const Suggested = () => wanted.value && html`<${Proposal} dismiss=${() => want(false)} />`;
