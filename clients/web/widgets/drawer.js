// Not a modal dialog: a prompt or a refusal must stay within reach while a drawer is open.
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { html } from "./html.js";
/** @import { Children } from "./html.js" */

/** @param {{title: string, wide?: boolean, close(): void, back?(): void, children: Children}} props */
export function Drawer({ title, wide, close, back, children }) {
  const drawer = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const first = drawer.current?.querySelector("[data-first]") ?? drawer.current;
    if (first instanceof HTMLElement) first.focus();
    return () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
  }, []);
  return html`<section class=${wide ? "drawer wide" : "drawer"} role="dialog" aria-label=${title} tabindex="-1" ref=${drawer}>
    <header>
      ${back && html`<button class="quiet" aria-label="Back" onClick=${back}>←</button>`}
      <h2>${title}</h2>
      <button class="quiet" aria-label="Close" onClick=${close}>✕</button>
    </header>
    <div class="drawer-body">${children}</div>
  </section>`;
}
