// The server gives a seat's token only once, so this browser remembers the links that it has made.
import { browserMemory } from "../connection/memory.js";
import { useTable } from "../table/context.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";

/** @typedef {{role: string, creatures?: string[], secrets?: boolean, name?: string}} Invitation */

const ONLY_THIS_COMPUTER = ["127.0.0.1", "localhost", "[::1]"];

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy"); // over plain HTTP there is no navigator.clipboard
  }
}

/** @param {{label: string, invitation: Invitation, atOnce?: boolean}} props */
function Link({ label, invitation, atOnce }) {
  const { seat } = useTable();
  const key = `link:${seat.tableId}:${JSON.stringify(invitation)}`;
  const [token, setToken] = useState(/** @type {string | null} */ (browserMemory.recall(key)));
  const [copied, setCopied] = useState(false);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  async function make() {
    const answer = await seat.ask({ type: "invite", ...invitation, name: label });
    if (answer.type !== "invited") return seat.notify(answer.message);
    browserMemory.keep(key, answer.token);
    setToken(answer.token);
  }
  useEffect(() => void (atOnce && !token && make()), []);
  if (!token) {
    return html`<div class="link"><strong>${label}</strong><button aria-label=${`Make a link: ${label}`} onClick=${make}>Make a link</button></div>`;
  }
  const address = new URL(`#seat=${encodeURIComponent(token)}`, location.href).href;
  return html`<div class="link made">
    <strong>${label}</strong>
    <input readonly value=${address} aria-label=${`Link: ${label}`} ref=${field} />
    <button onClick=${async () => setCopied(Boolean(field.current && (await copy(field.current))))}>${copied ? "Copied ✓" : "Copy"}</button>
    <a class="button" href=${address} target="_blank">Open</a>
  </div>`;
}

export function Links() {
  const { seat, table } = useTable();
  const [newcomers, setNewcomers] = useState(Number(browserMemory.recall(`newcomers:${seat.tableId}`)));
  function addNewcomer() {
    browserMemory.keep(`newcomers:${seat.tableId}`, newcomers + 1);
    setNewcomers(newcomers + 1);
  }
  const heroes = [...table.creatures.values()].filter(({ pc, master }) => pc && !master);
  return html`<div class="form">
    <p class="hint">Whoever has a link has its seat. This browser remembers the links; the server cannot show them again.</p>
    ${ONLY_THIS_COMPUTER.includes(location.hostname) &&
    html`<p class="caution">
      These links work only on this computer. For phones, start the server with <code>--host 0.0.0.0</code> and open the link that it prints.
    </p>`}
    <h3>Players</h3>
    ${heroes.map(({ id, name }) => html`<${Link} key=${id} label=${name} invitation=${{ role: "player", creatures: [id] }} atOnce />`)}
    ${!heroes.length && html`<p class="hint">Add a creature with “Player character” ticked, and its link appears here.</p>`}
    ${Array.from({ length: newcomers }, (_, index) => `New player ${index + 1}`).map((name) => html`<${Link} key=${name} label=${name} invitation=${{ role: "player", name }} atOnce />`)}
    <button onClick=${addNewcomer}>Invite a player who brings a character file</button>
    <h3>Others</h3>
    <${Link} label="Spectator or TV" invitation=${{ role: "spectator" }} atOnce />
    <${Link} label="Auditor" invitation=${{ role: "auditor" }} />
    <${Link} label="Auditor, with secrets" invitation=${{ role: "auditor", secrets: true }} />
    <p class="hint">An auditor reads the whole log and commands nothing. With secrets, they also see all that you do: hidden creatures, foes' numbers and the export.</p>
    <${Link} label="Co-GM" invitation=${{ role: "gm" }} />
    <h3>This table's ID</h3>
    <p>To save its whole log: <strong>Audit</strong>, then <strong>Files</strong>; or <code>turnlog export ${seat.tableId}</code></p>
  </div>`;
}
