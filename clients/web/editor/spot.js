import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { html } from "../widgets/html.js";
/** @import { Children } from "../widgets/html.js" */

/** Room for one part of an editor. A fresh one comes into sight and takes the keyboard. @param {{fresh?: boolean, kind?: string, children: Children}} props */
export function Spot({ fresh, kind, children }) {
  const spot = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!fresh) return;
    const first = spot.current?.querySelector(".field :is(input, select, textarea)") ?? spot.current?.querySelector("input");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
    spot.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return html`<div class="spot" data-kind=${kind} ref=${spot}>${children}</div>`;
}
