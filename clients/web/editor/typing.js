// One value as a line of text, and back. The server judges the value; this only gives it its shape.
import { Slip } from "../widgets/form.js";
import { nameAndValue, words } from "../widgets/words.js";
/** @import { Shape } from "./schema.js" */

/** @param {string | boolean} choice */
export const choiceName = (choice) => (typeof choice === "boolean" ? (choice ? "Yes" : "No") : words(choice));

/** @param {any} value @returns {string} */
export function written(value) {
  if (value === undefined || value === null) return "";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(written).join(", ");
  if (typeof value !== "object") return String(value);
  return Object.entries(value)
    .map(([name, each]) => (each === true ? name : `${name} ${written(each)}`))
    .join(", ");
}

/** @param {string} text */
const partsOf = (text) => text.split(",").map((part) => part.trim()).filter(Boolean);

/** Undefined for a blank. @param {Shape} shape @param {string} typed @param {string} label @returns {unknown} */
export function parsed(shape, typed, label) {
  const text = typed.trim();
  if (!text) return undefined;
  switch (shape.kind) {
    case "number":
    case "mixed": {
      if (/^[-+]?\d+$/.test(text)) return Number(text);
      const choices = shape.kind === "mixed" ? shape.choices : [];
      const choice = choices.find((each) => written(each).toLowerCase() === text.toLowerCase());
      if (choice !== undefined) return choice;
      throw new Slip(`${label} takes ${["a whole number", ...choices.map(written)].join(" or ")}, not “${text}”.`);
    }
    case "words":
      return partsOf(text).map((part) => parsed(shape.of, part, label));
    case "pairs":
      return Object.fromEntries(
        partsOf(text).map((part) => {
          const [name, value] = nameAndValue(part);
          if (value === undefined && shape.of.kind === "number") throw new Slip(`${label}: “${part}” needs a number after it.`);
          return [name.toLowerCase(), value ?? true];
        }),
      );
    default:
      return text;
  }
}
