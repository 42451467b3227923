// From the fields of sheet-fields.js to a sheet. The server judges it; this only gives it its shape.
import { Slip } from "../widgets/form.js";
import { slug } from "../widgets/words.js";
import { squareIn } from "./adjust.js";
import { nameAndValue } from "./fields.js";
import { modifiersIn } from "./lasting.js";
/** @import { Filled } from "../widgets/form.js" */

const NUMBERS = [
  "hp", "ac", "level", "perception", "initiative", "fortitude", "reflex", "will", "class_dc", "hero_points",
  "speed", "reach", "spell_attack", "spell_dc", "focus", "hardness", "light",
];

/** @param {Filled} form @param {string[]} names */
const numbersIn = (form, names) => Object.fromEntries(names.map((name) => [name, form.number(name)]));

/** `fire 5, cold 2` as pairs. @param {Filled} form @param {string} field */
function pairsIn(form, field) {
  return form.list(field).map((text) => {
    const [name, value] = nameAndValue(text);
    if (value === undefined) throw new Slip(`“${text}” needs a number after it, as in “${text} 5”.`);
    return /** @type {const} */ ([name.toLowerCase(), value]);
  });
}

/** @param {Filled[]} rows @param {(row: Filled) => object} read */
function byName(rows, read) {
  const entries = rows.map((row) => /** @type {const} */ ([slug(row.text("name") ?? ""), read(row)]));
  if (new Map(entries).size < entries.length) throw new Slip("Each Strike and spell needs a name of its own.");
  return Object.fromEntries(entries);
}

/** @param {Filled} row */
const strikeIn = (row) => ({
  name: row.text("name"),
  damage: row.text("damage"),
  traits: row.list("traits"),
  ...numbersIn(row, ["attack", "range", "magazine"]),
});

/** @param {Filled} row */
function spellIn(row) {
  const roll = row.choice("roll");
  return {
    name: row.text("name"),
    damage: row.text("damage"),
    heal: row.text("heal"),
    lasts: row.text("lasts"),
    traits: row.list("traits"),
    modifiers: modifiersIn(row.rows("modifiers")),
    ...numbersIn(row, ["rank", "actions", "range", "targets"]),
    ...(roll === "attack" ? { attack: true } : roll && { save: roll, basic: true }),
  };
}

/** @param {Filled} form */
function shieldIn(form) {
  const shield = { hp: form.number("shield_hp"), hardness: form.number("shield_hardness"), ac: form.number("shield_ac") };
  return Object.values(shield).some((each) => each !== undefined) ? shield : undefined;
}

/** @param {Filled} form */
const hazardIn = (form) => ({
  complex: form.flag("complex"),
  disable: Object.fromEntries(pairsIn(form, "disable")),
  ...numbersIn(form, ["successes", "stealth"]),
});

/** @param {string} text */
function fieldsInJson(text) {
  let fields;
  try {
    fields = JSON.parse(text);
  } catch (error) {
    throw new Slip(`The sheet fields are not JSON: ${/** @type {Error} */ (error).message}`);
  }
  if (typeof fields !== "object" || !fields || Array.isArray(fields)) {
    throw new Slip("The sheet fields must be one JSON object, in { }.");
  }
  return fields;
}

/** @param {Filled} form @returns {Record<string, any>} */
export function sheetIn(form) {
  const defenses = (/** @type {string} */ field) => pairsIn(form, field).map(([type, value]) => ({ type, value }));
  return {
    ...numbersIn(form, NUMBERS),
    pc: form.flag("pc"),
    unnoticed: form.flag("unnoticed"),
    senses: form.list("senses"),
    side: form.text("side"),
    master: form.choice("master"),
    size: form.choice("size"),
    at: squareIn(form),
    traits: form.list("traits"),
    skills: Object.fromEntries(pairsIn(form, "skills")),
    strikes: byName(form.rows("strikes"), strikeIn),
    immunities: form.list("immunities"),
    weaknesses: defenses("weaknesses"),
    resistances: defenses("resistances"),
    shield: shieldIn(form),
    reactions: form.all("reactions"),
    slots: Object.fromEntries(form.list("slots").map((count, index) => [index + 1, Number(count)])),
    spells: byName(form.rows("spells"), spellIn),
    hazard: form.flag("hazard") && hazardIn(form),
    ...fieldsInJson(form.text("json") ?? "{}"),
  };
}
