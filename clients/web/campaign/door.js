import { useTable } from "../table/context.js";
import { html } from "../widgets/html.js";
import { lazy } from "../widgets/lazy.js";
/** @import { Opened } from "../table/context.js" */

/** @type {Opened} */
export const CAMPAIGN = { title: "Campaign", wide: true, Body: lazy(async () => (await import("./campaign.js")).Campaign) };

/** Between fights, it stands above the creature. */
export function CampaignButton() {
  const { table, viewed, past, open } = useTable();
  if (viewed || past || table.round !== null) return null;
  return html`<button class="between" onClick=${() => open(CAMPAIGN)}>Explore, downtime, trade…</button>`;
}
