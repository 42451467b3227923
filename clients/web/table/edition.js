// The rulebook as a table of one edition reads it.
import { own, words } from "../widgets/words.js";
/** @import { Rulebook, Rulebooks } from "../protocol.js" */

/** @param {Rulebooks} all @param {string} edition @returns {Rulebook} */
export const rulebookOf = (all, edition) => ({ ...all, ...all.editions[edition], rules: rulesOf(all, edition) });

/** An edition's own citations are keyed as `first:cover`, and stand in for the common ones. @param {Rulebooks} all @param {string} edition */
function rulesOf({ rules }, edition) {
  const cited = Object.entries(rules);
  const ours = cited.filter(([key]) => key.startsWith(`${edition}:`));
  const renamed = ours.map(([key, citation]) => [key.slice(edition.length + 1), citation]);
  return Object.fromEntries([...cited.filter(([key]) => !key.includes(":")), ...ours, ...renamed]);
}

/** Whether a command, or a field written as `Sheet.eac`, is of this edition. @param {Rulebook} rulebook @param {string} name */
export const allows = ({ foreign }, name) => !foreign.includes(name);

/** This edition's word for one of second edition's. @param {Rulebook} rulebook @param {string} word */
export const term = ({ terms }, word) => own(terms, word) ?? word;

/** @param {Rulebook} rulebook @param {string} rank */
export const slotsName = (rulebook, rank) => `${words(term(rulebook, "rank"))} ${rank} slots`;

/** For a select; with an edition, only its own. @param {Rulebooks} all @param {string} [edition] */
export const rulesetOptions = ({ rulesets, ruleset_names: names }, edition) =>
  Object.entries(names).filter(([id]) => !edition || rulesets[id].edition === edition);
