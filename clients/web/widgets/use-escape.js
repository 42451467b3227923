import { useLayoutEffect, useRef } from "../vendor/hooks.js";

/** @param {() => void} action */
export function useEscape(action) {
  // One listener for good: another's Escape can redraw the page, and a listener replaced then would miss the key.
  const latest = useRef(action);
  latest.current = action;
  useLayoutEffect(() => {
    const listen = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && latest.current();
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
