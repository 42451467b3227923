// The table as another seat sees it. The server builds that view; nothing is filtered here.
import { standIn } from "../connection/stand-in.js";
import { patched } from "../connection/updates.js";
import { asEntry } from "../past/accounts.js";
import { useAnswer, useTable } from "../table/context.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { words } from "../widgets/words.js";
/** @import { Sitting } from "../connection/seat.js" */
/** @import { Account, Entry, SeatSummary, Table } from "../protocol.js" */

/** @typedef {SeatSummary & {label: string}} Viewed */

const ENTRIES_SHOWN = 60;

/** @param {Account} account */
const isTold = ({ log, replaced }) => log.length > 0 && !replaced;

/** @param {{close(): void}} props */
export function ViewAs({ close }) {
  const { table, viewAs } = useTable();
  /** @type {SeatSummary[] | undefined} */
  const seats = useAnswer({ type: "seats" })?.seats;
  const others = seats?.filter(({ role }) => role !== "gm");
  /** @param {SeatSummary} seat */
  function button(seat) {
    const label = seat.name || seat.creatures.map((id) => table.creatures.get(id)?.name ?? id).join(", ") || words(seat.role);
    function choose() {
      viewAs({ ...seat, label });
      close();
    }
    return html`<button key=${seat.seat} class="listed" onClick=${choose}>${label} <small>${seat.role}</small></button>`;
  }
  return html`<div class="form">
    <p class="hint">${others?.length === 0 ? "Nobody else has a seat yet. Links makes them." : "See the map, the creatures and the log as this seat does."}</p>
    ${others?.map(button)}
  </div>`;
}

/** A stand-in for the viewed seat, which can look and nothing else. @param {Sitting} gm @param {Viewed | null} viewed @returns {Sitting | undefined} */
export function useStandIn(gm, viewed) {
  const [seen, setSeen] = useState(/** @type {{by: Viewed, table: Table, log: Entry[]} | null} */ (null));
  useEffect(() => {
    if (!viewed || !gm.online) return;
    const asked = [{ type: "look", seat: viewed.seat }, { type: "history", as: viewed.seat, limit: ENTRIES_SHOWN }];
    Promise.all(asked.map((each) => gm.ask(each))).then(([{ state }, { entries = [] }]) => {
      if (!state) return;
      // The fogged copy of the background is served only to the players; the fog drawn here covers the same squares.
      const map = { ...state.map, picture: gm.table?.map.picture ?? null };
      setSeen({ by: viewed, table: patched(null, { ...state, map }), log: entries.filter(isTold).map(asEntry) });
    });
  }, [viewed, viewed && gm.version]);
  if (!viewed || seen?.by !== viewed) return undefined;
  const { role, creatures } = viewed;
  return standIn(gm, "This view is for looking only.", { table: seen.table, log: seen.log, role, creatures, secrets: false });
}

/** @param {{viewed: Viewed}} props */
export function ViewingBanner({ viewed }) {
  const { viewAs } = useTable();
  return html`<div class="viewing" role="status">
    <p><strong>Viewing as ${viewed.label}</strong> <span>Read-only</span></p>
    <button onClick=${() => viewAs(null)}>Back to the GM's view</button>
  </div>`;
}
