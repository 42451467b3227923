// A search box over a list to pick from.
import { html } from "../widgets/html.js";

/** @typedef {{key: string, title: string, tag?: string, text?: string, pick(): void}} Found */

/** @param {{label: string, text: string, search(text: string): void, found?: Found[], nothing: string, close(): void}} props */
export function Finder({ label, text, search, found, nothing, close }) {
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Enter") {
      event.preventDefault(); // it would submit the form around it
      found?.[0]?.pick();
    } else if (event.key === "Escape" && found) {
      event.stopPropagation(); // it would close the drawer, and lose what is typed there
      close();
    }
  }
  const onSearch = (/** @type {{currentTarget: HTMLInputElement}} */ event) => search(event.currentTarget.value);
  return html`<div class="finder">
    <div class="inline">
      <input type="search" aria-label=${label} placeholder=${`${label}…`} value=${text} onInput=${onSearch} onClick=${onSearch} onKeyDown=${onKeyDown} />
      ${found && html`<button type="button" class="quiet" onClick=${close}>Cancel</button>`}
    </div>
    ${found &&
    html`<div class="finds">
      ${found.map(
        (each) => html`<button type="button" key=${each.key} onClick=${each.pick}>
          <strong>${each.title}</strong>${each.tag && html`<span class="tag">${each.tag}</span>`}${each.text && html`<small>${each.text}</small>`}
        </button>`,
      )}
      ${!found.length && html`<p class="hint">${nothing}</p>`}
    </div>`}
  </div>`;
}
