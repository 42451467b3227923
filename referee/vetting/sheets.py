"""A whole sheet."""

import msgspec
from msgspec.structs import replace

from turnlog.referee.vetting.activities import vetted_ability, vetted_defenses, vetted_form, vetted_spell, vetted_weapon
from turnlog.referee.vetting.gear import with_vetted_gear
from turnlog.referee.vetting.names import among, loosely, vetted_conditions, vetted_traits
from turnlog.rules.data import RuleError
from turnlog.rules.names import slug, title, unknown
from turnlog.rules.notation import write
from turnlog.rules.sheet import Casting, Sheet
from turnlog.rules.space.senses import sense
from turnlog.rules.tables.actions import OTHER_NAMES, REACTIONS

LARGEST_SHEET = 200_000  # bytes of JSON


def _check_entry(name: str, entry: Casting, sheet: Sheet) -> None:
    own = {key: spell for key, spell in sheet.spells.items() if spell.entry == name}
    for rank, spells in entry.prepared.items():
        if entry.kind != "prepared" or len(spells) > entry.slots.get(rank, 0):
            raise RuleError(f"{name} must be of the kind prepared, with a slot for each spell of rank {rank}.")
        for spell in spells:
            if spell not in own:
                raise unknown(f"spell of the entry {name} named", spell, own)
            if own[spell].rank > rank:
                raise RuleError(f"{spell} cannot be prepared below its own rank.")


def _reaction(typed: str, sheet: Sheet) -> str:
    return among(OTHER_NAMES.get(slug(typed), typed), [*REACTIONS, *sheet.abilities], "reaction")


def vetted_sheet(creature: str, sheet: Sheet) -> Sheet:
    if len(msgspec.json.encode(sheet, enc_hook=write)) > LARGEST_SHEET:
        raise RuleError(f"A sheet is at most {LARGEST_SHEET // 1000} KB.")
    if sheet.current_hp is not None and sheet.current_hp > sheet.hp:
        raise RuleError(f"{creature} has {sheet.current_hp} current_hp, which is more than its {sheet.hp} hp.")
    sheet = replace(
        sheet,
        skills={slug(name): value for name, value in sheet.skills.items()},
        proficiencies={slug(name): rank for name, rank in sheet.proficiencies.items()},
    )
    for written in sheet.senses:
        sense(written)
    for name, entry in sheet.casting.items():
        _check_entry(name, entry, sheet)
    for name, called in sheet.summons.items():
        if called.summons:
            raise RuleError(f"The summoned {name} cannot summon others.")
        vetted_sheet(name, called)
    implied = (*(["hazard"] if sheet.hazard else ()), *(["minion"] if sheet.master else ()))
    regeneration = sheet.regeneration
    sheet = replace(
        sheet,
        name=sheet.name or title(creature),
        side=slug(sheet.side or "").rstrip(".") or ("party" if sheet.pc else "foes"),
        traits=tuple(dict.fromkeys((*vetted_traits(sheet.traits), *implied))),
        conditions=vetted_conditions(sheet.conditions),
        immunities=tuple(loosely(name) for name in sheet.immunities),
        weaknesses=vetted_defenses(sheet.weaknesses),
        resistances=vetted_defenses(sheet.resistances),
        regeneration=regeneration
        and replace(regeneration, stopped_by=tuple(loosely(name) for name in regeneration.stopped_by)),
        reactions=tuple(_reaction(name, sheet) for name in sheet.reactions),
        strikes={name: vetted_weapon(name, weapon, sheet) for name, weapon in sheet.strikes.items()},
        spells={name: vetted_spell(name, spell, sheet) for name, spell in sheet.spells.items()},
        forms={name: vetted_form(name, form, sheet) for name, form in sheet.forms.items()},
        abilities={name: vetted_ability(name, ability, sheet) for name, ability in sheet.abilities.items()},
    )
    return with_vetted_gear(sheet)
