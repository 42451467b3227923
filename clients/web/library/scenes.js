// The campaign's prepared scenes.
import { browserMemory } from "../connection/memory.js";
import { REHEARSAL } from "../rehearsal/doors.js";
import { useTable } from "../table/context.js";
import { useLiveAnswer } from "../table/use-live-answer.js";
import { useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { Contents } from "./contents.js";
import { ExportButtons } from "./export.js";
import { useRequest } from "./use-request.js";
/** @import { Frame, Table } from "../protocol.js" */
/** @import { Card } from "./files.js" */

const MOST_NAMED = 6;

/** What opening a scene would sweep away, if that is worth a question. @param {Table} table */
function atStake(table) {
  const everyone = [...table.creatures.values()];
  const sides = new Set(everyone.filter(({ pc }) => pc).map(({ side }) => side));
  const names = everyone.filter(({ dead, side }) => !dead && !sides.has(side)).map(({ name }) => name);
  const who = names.length > MOST_NAMED ? `${names.length} creatures` : names.join(", ");
  return [table.round !== null && "ends this encounter", who && `removes ${who}`].filter(Boolean).join(" and ");
}

/** @param {{close(): void}} props */
export function Scenes({ close }) {
  const { table } = useTable();
  const request = useRequest();
  const [changes, setChanges] = useState(0);
  const [text, setText] = useState("");
  const answer = useLiveAnswer({ type: "browse", kinds: ["scene"], text }, changes);
  const changed = () => setChanges(changes + 1);

  /** @param {Partial<Frame>} which */
  async function prepare(which) {
    const workshop = await request({ ...which, type: "prepare_scene" });
    if (!workshop) return;
    browserMemory.keep(`came to:${workshop.table}`, location.hash);
    location.hash = `seat=${encodeURIComponent(workshop.token)}`;
  }
  /** @param {Card} card */
  async function open({ id, name }) {
    const loss = atStake(table);
    if (loss && !confirm(`Opening ${name} ${loss}. Go on?`)) return;
    if (await request({ type: "open_scene", thing: id })) close();
  }
  /** @param {Card} card */
  const remove = ({ id, name }) =>
    confirm(`Remove the scene ${name}?`) && request({ type: "forget", thing: id }).then(changed);
  const keep = () =>
    request({ type: "prepare_scene", from_table: true, name: `${table.title.slice(0, 60)}, as it stood` }).then(
      changed,
    );

  return html`<div class="form">
    <p class="hint">A scene is a map with its foes, fog, notes and reinforcements, built where no player can see it.
      Opening one replaces the map and the foes here, and one Undo brings them back.</p>
    ${(text || answer?.total > answer?.cards.length) && html`<input type="search" aria-label="Search by name" onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setText(event.currentTarget.value)} />`}
    <ul class="shelf">
      ${answer?.cards.map(
        (/** @type {Card} */ card) =>
          html`<${Scene} key=${card.id} card=${card} open=${() => open(card)} edit=${() => prepare({ thing: card.id })} remove=${() => remove(card)} />`,
      )}
    </ul>
    <div class="buttons">
      <button class="primary" onClick=${() => prepare({})}>New scene</button>
      <button onClick=${keep}>Keep this table as one</button>
    </div>
  </div>`;
}

/** @param {{card: Card, open(): void, edit(): void, remove(): void}} props */
function Scene({ card: { id, name }, open, edit, remove }) {
  const { openOver } = useTable();
  const [unfolded, unfold] = useState(false);
  return html`<li class="scene">
    <button class="fold" aria-expanded=${unfolded} onClick=${() => unfold(!unfolded)}>${name}</button>
    <button aria-label=${`Edit ${name}`} onClick=${edit}>Edit</button>
    <button aria-label=${`Rehearse ${name}`} onClick=${() => openOver({ ...REHEARSAL, props: { scene: id } })}>Rehearse</button>
    <button aria-label=${`Open ${name}`} onClick=${open}>Open</button>
    ${
      unfolded &&
      html`<div class="form">
        <${Contents} thing=${id} />
        <div class="buttons"><${ExportButtons} thing=${id} /><button onClick=${remove}>Remove</button></div>
      </div>`
    }
  </li>`;
}
