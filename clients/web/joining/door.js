// What a spectator's link shows first. If it is the table's open one, that is a choice of character.
import { tabMemory } from "../connection/memory.js";
import { Splash } from "../home/splash.js";
import { useTable } from "../table/context.js";
import { allows } from "../table/edition.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { carried, takeSeat } from "./claims.js";
/** @import { Character } from "../protocol.js" */
/** @import { Children } from "../widgets/html.js" */

// Another's claim changes nothing that a spectator sees, so no update tells of it.
const ASK_EVERY_MS = 3000;

/** @param {{token: string, children: Children}} props */
export function Door({ token, children }) {
  const { live } = useTable();
  const [watching, setWatching] = useState(Boolean(tabMemory.recall(`watching:${token}`)));
  const [characters, setCharacters] = useState(/** @type {Character[] | "closed" | null} */ (null));
  const closed = characters === "closed";
  useEffect(() => {
    if (watching || closed) return;
    async function ask() {
      const answer = await live.ask({ type: "characters" });
      if (answer.characters) setCharacters(answer.characters);
      else if (answer.code === "forbidden") setCharacters("closed");
    }
    ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [watching, closed, live.version]);

  /** @param {boolean} wanted */
  function watch(wanted) {
    tabMemory.keep(`watching:${token}`, wanted);
    setWatching(wanted);
  }
  if (closed) return children;
  if (watching) return html`<div class="watching"><button onClick=${() => watch(false)}>Pick a character</button>${children}</div>`;
  if (!characters) return html`<${Splash} title="Joining the table…" />`;
  return html`<${Choice} door=${token} characters=${characters} watch=${() => watch(true)} />`;
}

/** @param {{door: string, characters: Character[], watch(): void}} props */
function Choice({ door, characters, watch }) {
  const { live, table, rulebook } = useTable();
  const [busy, setBusy] = useState(false);

  /** @param {string | undefined} creature @param {File | "build" | null} file */
  async function claim(creature, file) {
    setBusy(true);
    const answer = await live.ask({ type: "claim", creature });
    if (answer.type === "invited") {
      carried.file = file;
      return takeSeat(door, answer.token);
    }
    setBusy(false);
    live.notify(answer.message);
  }
  /** @param {{currentTarget: HTMLInputElement}} event */
  const bring = ({ currentTarget: { files } }) => files?.[0] && claim(undefined, files[0]);
  return html`<${Splash} title=${table.title}>
    <section class="panel">
      <h2>Who are you playing?</h2>
      ${characters.map(
        ({ creature, name, taken }) => html`<button key=${creature} class=${taken ? "listed barred" : "listed primary"} disabled=${taken || busy} onClick=${() => claim(creature, null)}>
          <strong>${name}</strong>${taken && html`<small>taken</small>`}
        </button>`,
      )}
      ${!characters.length && html`<p class="hint">The GM has added no characters yet. They appear here as they come.</p>`}
    </section>
    <section class="panel">
      ${allows(rulebook, "Weapon.proficiency") && html`<button disabled=${busy} onClick=${() => claim(undefined, "build")}>Build a new character</button>`}
      <label class="field"><span>Or bring your own, from an exported file</span><input type="file" disabled=${busy} onChange=${bring} /></label>
    </section>
    <button onClick=${watch}>Just watch</button>
  <//>`;
}
