// Entries as the history gives them: with who sent each, and when.
import { useTable } from "../table/context.js";
import { LogEntry } from "../table/log-entry.js";
import { useMemo } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
/** @import { Account, Entry } from "../protocol.js" */

/** @param {Account} account */
export function bylineOf({ number, round, by, at }) {
  const today = new Date(at).toDateString() === new Date().toDateString();
  const time = new Date(at).toLocaleString([], { dateStyle: today ? undefined : "medium", timeStyle: "medium" });
  return [number && `Entry ${number}`, round && `Round ${round}`, by, time].filter(Boolean).join(" · ");
}

/** Of an entry that is no longer on the line of play. @param {Account} account */
export const fateOf = ({ replaced, now }) => (replaced ? "decided again" : now ? "changed later" : "taken back");

/** @param {Account} account */
export const isTakenBack = ({ undone = false, replaced }) => undone && !replaced;

/** @param {Account} account @returns {Entry} */
export function asEntry(account) {
  const { cursor, log } = account;
  return { cursor, undone: isTakenBack(account), lines: log.length ? log : [{ text: "The table changes" }] };
}

/** @param {{accounts: Account[], label: string}} props */
export function Accounts({ accounts, label }) {
  const { openOver } = useTable();
  const entries = useMemo(() => accounts.map((each) => ({ ...asEntry(each), byline: bylineOf(each) + (each.now ? ` · ${fateOf(each)}` : "") })), [accounts]);
  return html`<ol class="accounts" aria-label=${label}>
    ${entries.map((entry) => html`<${LogEntry} key=${entry.cursor} entry=${entry} open=${openOver} />`)}
  </ol>`;
}
