// Every tool of the GM's, in the groups in which the toolbar shows them.
import { DRAFTS } from "../builder/doors.js";
import { LIBRARY, SCENES } from "../library/doors.js";
import { REHEARSAL } from "../rehearsal/doors.js";
import { lazy } from "../widgets/lazy.js";
import { Air, Damage, Fall, Heal, TemporaryHp } from "./health.js";
import { END_ENCOUNTER, PALETTE } from "./palette.js";
import { NOTE } from "./pin-form.js";
import { ViewAs } from "./view-as.js";
/** @import { Opened } from "../table/context.js" */

/**
 * @typedef {object} Terms
 * @property {true | "preparing"} [frequent] It is on the toolbar itself, and not under More tools.
 * @property {string} [label] A shorter title, for the toolbar.
 * @property {"fighting" | "resting"} [when]
 * @property {boolean} [live] It has no use where a scene is prepared.
 * @property {string} [sends] A command that not every edition has.
 * @property {string} [shortcut]
 * @typedef {Opened & Terms} Tool
 */

/** @template Module @param {() => Promise<Module>} load @param {keyof Module} name */
const from = (load, name) => lazy(async () => /** @type {() => unknown} */ ((await load())[name]));
const afflictions = () => import("./afflictions.js");
const checks = () => import("./checks.js");
const encounter = () => import("./encounter.js");
const lasting = () => import("./lasting.js");
const roster = () => import("./roster.js");

export const START = { title: "Initiative", Body: from(() => import("./initiative.js"), "Initiative") };
export const RENAME = { title: "Rename", Body: from(() => import("./rename.js"), "Rename") };

/** @type {{name: string, tools: Tool[]}[]} */
export const GROUPS = [
  {
    name: "Set up",
    tools: [
      { ...LIBRARY, frequent: true, shortcut: "l" },
      {
        title: "Add creature",
        Body: from(() => import("./add-creature.js"), "AddCreature"),
        frequent: true,
        shortcut: "a",
      },
      { ...SCENES, frequent: true, live: true },
      { ...REHEARSAL, title: "Rehearse this fight", live: true },
      { title: "Map setup", Body: from(() => import("./map-setup.js"), "MapSetup"), frequent: "preparing" },
      { title: "Hold back", Body: from(roster, "HoldBack") },
      { title: "Remove a creature", Body: from(roster, "Remove") },
    ],
  },
  {
    name: "Apply",
    tools: [
      { title: "Damage", Body: Damage, frequent: true, shortcut: "d" },
      { title: "Healing", Body: Heal, frequent: true, shortcut: "h" },
      { title: "Condition", Body: from(lasting, "Condition"), frequent: true, shortcut: "c" },
      { title: "Effect", Body: from(lasting, "Effect"), shortcut: "e" },
      { title: "Temporary HP", Body: TemporaryHp },
      { title: "Affliction", Body: from(afflictions, "Expose") },
      { title: "Counteract", Body: from(afflictions, "Counteract"), sends: "counteract" },
      { title: "Fall", Body: Fall },
      { title: "Air", Body: Air, sends: "air" },
      { title: "Adjust a creature", Body: from(() => import("./adjust.js"), "Adjust") },
    ],
  },
  {
    name: "Run",
    tools: [
      { title: "Ask for a check", label: "Check", Body: from(checks, "AskForCheck"), frequent: true, live: true },
      { title: "Pass time", Body: from(encounter, "PassTime"), frequent: true, when: "resting", live: true },
      { ...END_ENCOUNTER, frequent: true, when: "fighting" },
      { title: "Rest", Body: from(encounter, "Rest"), when: "resting", live: true },
      { title: "Reorder", Body: from(encounter, "Reorder"), when: "fighting" },
      { title: "Hero Points", Body: from(checks, "Award"), sends: "award", live: true },
      { title: "Overrule a check", Body: from(checks, "Overrule"), live: true },
    ],
  },
  {
    name: "Table",
    tools: [
      { title: "Links", Body: from(() => import("../joining/links.js"), "Links"), frequent: true, live: true },
      { title: "View as", Body: ViewAs, live: true },
      { ...DRAFTS, sends: "build", live: true },
      { title: "House rules", Body: from(() => import("./house-rules.js"), "HouseRules"), live: true },
      RENAME,
      { title: "Fork the table", Body: from(() => import("../past/fork.js"), "Fork"), live: true },
    ],
  },
];

/** @type {Tool[]} */
export const KEYED_TOOLS = [
  { ...PALETTE, shortcut: "/" },
  ...GROUPS.flatMap(({ tools }) => tools).filter(({ shortcut }) => shortcut),
  { ...NOTE, shortcut: "r" },
];
