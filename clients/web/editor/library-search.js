import { useLiveAnswer } from "../table/use-live-answer.js";
import { useState } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
import { Finder } from "./finder.js";
/** @import { LibraryEntry } from "../protocol.js" */

const LONGEST_SEARCH = 200;

/** @param {{kind: string, pick(entry: LibraryEntry): void}} props */
export function LibrarySearch({ kind, pick }) {
  const [text, search] = useState(/** @type {string | null} */ (null));
  const answer = useLiveAnswer(text === null ? null : { type: "library", kind, text: text.slice(0, LONGEST_SEARCH) });
  const found = /** @type {LibraryEntry[]} */ (answer?.entries ?? []).map((entry) => ({
    key: entry.id,
    title: entry.name,
    tag: [entry.genre !== "both" && entry.genre, kind !== "effect" && `${kind === "spell" ? "rank" : "level"} ${entry.level}`].filter(Boolean).join(" · "),
    text: entry.text,
    pick() {
      search(null);
      pick(entry);
    },
  }));
  return html`<${Finder}
    label="Search the library"
    text=${text ?? ""}
    search=${search}
    found=${text !== null && found}
    nothing=${answer ? `No ${kind} matches that.` : "Opening the library…"}
    close=${() => search(null)}
  />`;
}
