import { sendInParts } from "../connection/parts.js";
import { useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
/** @import { Frame } from "../protocol.js" */

/** @param {{ask(request: Frame): Promise<Frame>, created(answer: Frame): void}} props */
export function Restore({ ask, created }) {
  const [share, setShare] = useState(/** @type {number | null} */ (null));
  const [failure, setFailure] = useState(/** @type {{message: string, duplicate?: File} | null} */ (null));

  /** @param {File} file @param {boolean} copy */
  async function restore(file, copy) {
    setFailure(null);
    try {
      const answer = await sendInParts(file, (part) => ask({ type: "restore", ...part, copy }), setShare);
      if (answer.type === "created") return created(answer);
      setFailure({ message: answer.message, duplicate: answer.code === "duplicate" ? file : undefined });
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      setFailure({ message: "That file cannot be read. Choose it again." });
    } finally {
      setShare(null);
    }
  }
  /** @param {{currentTarget: HTMLInputElement}} event */
  function chosen({ currentTarget: input }) {
    if (input.files?.[0]) restore(input.files[0], false);
    input.value = ""; // so that the same file can be chosen again
  }

  const duplicate = failure?.duplicate;
  return html`<section class="panel">
    <h2>Restore a table</h2>
    <label class="field"><span>An export, from this server or another</span><input type="file" disabled=${share !== null} onChange=${chosen} /></label>
    ${share !== null && html`<progress aria-label="Restoring" value=${share} /><p class="hint">Sending it, then checking every line…</p>`}
    ${failure && html`<p class="slip" role="alert">${failure.message}</p>`}
    ${duplicate && html`<button class="primary" onClick=${() => restore(duplicate, true)}>Restore it as a copy</button>`}
  </section>`;
}
