// The optional parts of a sheet. sheet-reading.js reads them.
import { useTable } from "../table/context.js";
import { NumberField, Optional, Row, Rows, SelectField, TextField, Tick } from "../widgets/form.js";
import { html } from "../widgets/html.js";
import { words } from "../widgets/words.js";
import { SquareFields } from "./adjust.js";
import { CreatureField, DurationField } from "./fields.js";
import { ModifierFields } from "./lasting.js";

const SAVES = ["fortitude", "reflex", "will"];

/** @param {string} row */
const strikeFields = (row) => html`<${Row}>
    <${TextField} label="Weapon" name=${`${row}name`} required />
    <${NumberField} label="Attack bonus" name=${`${row}attack`} required />
  <//>
  <${Row}>
    <${TextField} label="Damage" name=${`${row}damage`} placeholder="1d8+4 slashing" required />
    <${TextField} label="Traits" name=${`${row}traits`} placeholder="agile, deadly d8" />
  <//>
  <${Row}>
    <${NumberField} label="Range (feet)" name=${`${row}range`} placeholder="melee" min="1" />
    <${NumberField} label="Magazine" name=${`${row}magazine`} min="0" />
  <//>`;

/** @param {string} row */
const spellFields = (row) => html`<${TextField} label="Spell" name=${`${row}name`} required />
  <${Row}>
    <${NumberField} label="Rank" name=${`${row}rank`} placeholder="1" />
    <${NumberField} label="Actions" name=${`${row}actions`} placeholder="2" />
    <${NumberField} label="Range (feet)" name=${`${row}range`} />
  <//>
  <${Row}>
    <${NumberField} label="Most targets" name=${`${row}targets`} />
    <${SelectField}
      label="Roll"
      name=${`${row}roll`}
      blank="None"
      options=${[["attack", "Spell attack"], ...SAVES.map((save) => [save, `Basic ${words(save)} save`])]}
    />
  <//>
  <${Row}>
    <${TextField} label="Damage" name=${`${row}damage`} placeholder="2d6 fire" />
    <${TextField} label="Healing" name=${`${row}heal`} placeholder="1d8+8" />
  <//>
  <${Row}>
    <${TextField} label="Traits" name=${`${row}traits`} placeholder="cantrip, fire" />
    <${DurationField} name=${`${row}lasts`} />
  <//>
  <${Rows} name=${`${row}modifiers`} noun="modifier" fields=${(/** @type {string} */ prefix) => html`<${ModifierFields} prefix=${prefix} />`} />`;

export function SheetFields() {
  const { rulebook } = useTable();
  return html`<${Optional} title="Level, saves and skills">
      <${Row}>
        <${NumberField} label="Level" name="level" placeholder="1" />
        <${NumberField} label="Perception" name="perception" />
        <${NumberField} label="Fixed initiative" name="initiative" placeholder="rolled" />
      <//>
      <${Row}>${SAVES.map((save) => html`<${NumberField} label=${words(save)} name=${save} />`)}<//>
      <${TextField} label="Skills" name="skills" placeholder="athletics 8, stealth 5" />
      <${Row}>
        <${NumberField} label="Class DC" name="class_dc" />
        <${NumberField} label="Hero Points" name="hero_points" />
      <//>
    <//>
    <${Optional} title="Side, size and position">
      <${Row}>
        <${TextField} label="Side" name="side" suggest=${["party", "foes"]} />
        <${CreatureField} label="Minion of" name="master" blank="Nobody" />
      <//>
      <${Row}>
        <${SelectField} label="Size" name="size" options=${Object.keys(rulebook.sizes)} initial="medium" />
        <${NumberField} label="Speed" name="speed" placeholder="25" />
        <${NumberField} label="Reach" name="reach" placeholder="5" />
      <//>
      <${Row}><${SquareFields} /><//>
      <${TextField} label="Creature traits" name="traits" placeholder="construct, mindless" />
    <//>
    <${Optional} title="Senses and light">
      <${TextField} label="Senses" name="senses" placeholder="darkvision, scent (imprecise) 30 feet" />
      <${NumberField} label="Carried light (feet)" name="light" placeholder="none" min="0" />
    <//>
    <${Optional} title="Strikes"><${Rows} name="strikes" noun="Strike" fields=${strikeFields} /><//>
    <${Optional} title="Defenses, shield and reactions">
      <${TextField} label="Immunities" name="immunities" placeholder="poison, sickened" />
      <${Row}>
        <${TextField} label="Weaknesses" name="weaknesses" placeholder="fire 5" />
        <${TextField} label="Resistances" name="resistances" placeholder="physical 3" />
      <//>
      <${Row}>
        <${NumberField} label="Shield HP" name="shield_hp" />
        <${NumberField} label="Shield Hardness" name="shield_hardness" />
        <${NumberField} label="Shield bonus" name="shield_ac" placeholder="2" />
      <//>
      <${Row}>
        ${Object.entries(rulebook.reactions).map(([id, name]) => html`<${Tick} label=${name} name="reactions" value=${id} />`)}
      <//>
    <//>
    <${Optional} title="Spells">
      <${Row}>
        <${NumberField} label="Spell attack" name="spell_attack" />
        <${NumberField} label="Spell DC" name="spell_dc" />
        <${NumberField} label="Focus Points" name="focus" />
      <//>
      <${TextField} label="Slots, from rank 1 up" name="slots" placeholder="3, 2" pattern="[0-9, ]*" />
      <${Rows} name="spells" noun="spell" fields=${spellFields} />
    <//>
    <${Optional} title="Hazard">
      <${Row}>
        <${Tick} label="It is a hazard" name="hazard" />
        <${Tick} label="Complex: takes turns" name="complex" />
      <//>
      <${TextField} label="DCs to disable it" name="disable" placeholder="thievery 20, computers 18" />
      <${Row}>
        <${NumberField} label="Successes needed" name="successes" placeholder="1" />
        <${NumberField} label="Stealth" name="stealth" />
        <${NumberField} label="Hardness" name="hardness" />
      <//>
    <//>
    <${Optional} title="Abilities and anything else">
      <label class="field">
        <span>Sheet fields, as JSON</span>
        <textarea name="json" rows="6" spellcheck=${false} placeholder='{"abilities": {"roar": {"actions": 1, "temp_hp": 5}}}' />
      </label>
    <//>`;
}
