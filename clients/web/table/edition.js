// The rulebook as a table of one edition reads it.
import { own, words } from "../widgets/words.js";
/** @import { Rulebook, Rulebooks } from "../protocol.js" */

/** @param {Rulebooks} all @param {string} edition @returns {Rulebook} */
export const rulebookOf = (all, edition) => ({ ...all, ...all.editions[edition] });

/** Whether a command, or a field written as `Sheet.eac`, is of this edition. @param {Rulebook} rulebook @param {string} name */
export const allows = ({ foreign }, name) => !foreign.includes(name);

/** This edition's word for one of second edition's. @param {Rulebook} rulebook @param {string} word */
export const term = ({ terms }, word) => own(terms, word) ?? word;

/** @param {Rulebook} rulebook @param {string} rank */
export const slotsName = (rulebook, rank) => `${words(term(rulebook, "rank"))} ${rank} slots`;

/** For a select; with an edition, only its own. @param {Rulebooks} all @param {string} [edition] */
export const rulesetOptions = ({ rulesets, ruleset_names: names }, edition) =>
  Object.entries(names).filter(([id]) => !edition || rulesets[id].edition === edition);
