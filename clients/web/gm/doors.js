// The GM's parts of the page that are no part of a player's first load.
import { lazy } from "../widgets/lazy.js";

export const CreatureStatBlock = lazy(async () => (await import("./stat-block.js")).CreatureStatBlock);
export const EditSheet = lazy(async () => (await import("./edit-sheet.js")).EditSheet);
export const Workshop = lazy(async () => (await import("./workshop.js")).Workshop);
