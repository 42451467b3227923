import { useContext } from "../vendor/hooks.js";
import { createContext } from "../vendor/preact.js";
/** @import { Draft, Update } from "./draft.js" */
/** @import { Schema } from "./schema.js" */

/** `sheet` is the nearest one that holds the part being edited. @typedef {{schema: Schema, sheet?: {draft: Draft, update: Update}}} Editing */

export const EditingContext = createContext(/** @type {Editing} */ ({}));
export const useEditing = () => useContext(EditingContext);
