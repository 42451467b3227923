// The timeline's controls, with what is going on at the live table meanwhile.
import { bylineOf, isTakenBack } from "../past/accounts.js";
import { useTable } from "../table/context.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
/** @import { Reel, Unit } from "./reel.js" */

const PLAY_MS = 1200;
const UNITS = ["command", "turn", "round"];

/** Drawn, as a phone would make emoji of the characters. @param {string} path */
const icon = (path) => html`<svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true"><path d=${path} fill="currentColor" /></svg>`;

/** @param {Reel} reel @param {Unit} unit */
function usePlaying(reel, unit) {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    const advance = async () => (await reel.step("after", unit)) || setPlaying(false);
    const timer = setInterval(advance, PLAY_MS);
    return () => clearInterval(timer);
  }, [playing, unit]);
  return /** @type {const} */ ([playing, setPlaying]);
}

/** @param {{reel: Reel, myTurn: boolean}} props */
export function TimelineBar({ reel, myTurn }) {
  const { live, past, open, backToLive } = useTable();
  const [unit, setUnit] = useState(/** @type {Unit} */ ("command"));
  const [playing, setPlaying] = usePlaying(reel, unit);
  const { stops, index, more } = reel;
  const [entry, rehearsed] = [stops[index], past?.rehearsed];
  const [atStart, atEnd] = [index <= 0 && !more.before, index === stops.length - 1 && !more.after];
  const active = live.table?.creatures.get(live.table.turn ?? "");

  /** @param {"before" | "after"} side */
  function step(side) {
    setPlaying(false);
    reel.step(side, unit);
  }
  /** @param {{currentTarget: HTMLInputElement}} event */
  function scrub(event) {
    setPlaying(false);
    reel.show(stops[event.currentTarget.valueAsNumber].cursor);
  }
  /** Only once the slider is let go, or its scale would change under the finger. */
  function loadBeyond() {
    if (reel.index === 0 && more.before) reel.extend("before");
    if (reel.index === reel.stops.length - 1 && more.after) reel.extend("after");
  }
  const chooseUnit = (/** @type {{currentTarget: {value: Unit}}} */ event) => setUnit(event.currentTarget.value);

  return html`<section class="timeline" aria-label="Timeline">
    <p class="when">${rehearsed
      ? html`<strong>${rehearsed.title}</strong> <small>Only a rehearsal${entry?.round && ` · Round ${entry.round}`}</small>`
      : html`<strong>${entry && isTakenBack(entry) ? "The past, taken back" : "The past"}</strong> <small>${entry && bylineOf(entry)}</small>`}</p>
    <button class=${myTurn ? "to-live primary" : "to-live"} aria-label="Back to live" onClick=${backToLive}>
      Back to live <small role="status">${myTurn ? "It is your turn!" : active && `${active.name}'s turn`}</small>
    </button>
    <div class="transport">
      <button aria-label="Step back" disabled=${atStart} onClick=${() => step("before")}>${icon("M2 2h2v12H2zM14 2v12L5 8z")}</button>
      <button aria-label=${playing ? "Pause" : "Play"} disabled=${atEnd && !playing} onClick=${() => setPlaying(!playing)}>
        ${icon(playing ? "M3 2h4v12H3zM9 2h4v12H9z" : "M4 2v12l10-6z")}
      </button>
      <button aria-label="Step on" disabled=${atEnd} onClick=${() => step("after")}>${icon("M12 2h2v12h-2zM2 2v12l9-6z")}</button>
      <select aria-label="Step by" value=${unit} onChange=${chooseUnit}>${UNITS.map((each) => html`<option value=${each}>By ${each}</option>`)}</select>
    </div>
    <div class="scrubber">
      <input type="range" aria-label="Point in the log" aria-valuetext=${entry?.log[0]?.text} min="0" max=${stops.length - 1} value=${index} onInput=${scrub} onChange=${loadBeyond} />
      ${rehearsed
        ? html`<button onClick=${() => open(rehearsed.results)}>Results</button>`
        : html`<label class="tick">
            <input type="checkbox" checked=${reel.abandoned} onChange=${() => reel.showAbandoned(!reel.abandoned)} /><span>Undone moves</span>
          </label>`}
    </div>
  </section>`;
}
