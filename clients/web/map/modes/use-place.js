import { useState } from "../../vendor/hooks.js";

/**
 * State that a moving pointer sets. The map is drawn again only when the value differs, not at every pixel.
 * @template T
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function usePlace(initial) {
  const [value, set] = useState(initial);
  return [value, (next) => set((before) => (JSON.stringify(before) === JSON.stringify(next) ? before : next))];
}
