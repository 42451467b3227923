"""A familiar and an eidolon take some of their numbers from their master."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from turnlog.projections.context import Context
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import ac_terms, statistic
from turnlog.rules.characters.familiars import casting_modifier, familiar_numbers
from turnlog.rules.characters.training import is_a_skill
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import proficiency_bonus
from turnlog.rules.gear.carrying import worn_armor
from turnlog.rules.modifiers import Term, total_of
from turnlog.rules.notation import read
from turnlog.rules.powers.abilities import Ability
from turnlog.rules.sheet import Sheet
from turnlog.rules.tables.statistics import SAVES
from turnlog.rules.tables.traits import item_bonus

_SHARED_RUNES = "shared-runes"


def id_of(master: CreatureId, key: str) -> CreatureId:
    return CreatureId(f"{master[:50]}-{key[:29]}")


def bound_to(game: Game, sheet: Sheet, master: Creature) -> Sheet:
    """Return the sheet with whatever its bond takes from that master."""
    if sheet.bond is None or "ac" not in game.book.armor_classes:
        return sheet
    return _familiar(game, sheet, master) if sheet.bond == "familiar" else _eidolon(sheet, master)


def _lasting(terms: Iterable[Term]) -> int:
    return total_of([each for each in terms if each.type not in ("circumstance", "status")])


def _familiar(game: Game, sheet: Sheet, master: Creature) -> Sheet:
    own = master.profile.sheet
    at_rest = replace(master, profile=replace(master.profile, grants=(), effects=()))
    context = Context(replace(game, switches=replace(game.switches, proficiency_without_level=False)), at_rest)
    defenses = {"ac": _lasting(ac_terms(context))} | {each: _lasting(statistic(context, each).terms) for each in SAVES}
    casts = bool(own.slots) or any(each.kind in ("prepared", "spontaneous") for each in own.casting.values())
    casting = casting_modifier(own.attributes, casts)
    return replace(sheet, **familiar_numbers(own.level, defenses, casting, "tough" in sheet.abilities))


def _eidolon(sheet: Sheet, master: Creature) -> Sheet:
    own = master.profile.sheet
    skills = {name: rank for name, rank in own.proficiencies.items() if is_a_skill(name)}
    abilities = {key: each for key, each in sheet.abilities.items() if key != _SHARED_RUNES}
    if rules := _shared_runes(master):
        written = {"name": "Its summoner's runes", "passive": True, "rules": rules}
        abilities[_SHARED_RUNES] = msgspec.convert(written, Ability, dec_hook=read)
    sheet = replace(sheet, spell_dc=Context.own(master).number("spell-dc") or sheet.spell_dc)
    return replace(sheet, hp=own.hp, skills={}, proficiencies=sheet.proficiencies | skills, abilities=abilities)


def _shared_runes(master: Creature) -> list[dict[str, object]]:
    """Those of its armour, and those of its handwraps, which show in its fist."""
    sheet, gear = master.sheet, master.profile.gear
    runes = worn.runes if (worn := gear.get(worn_armor(gear) or "")) else None
    bonuses = [("ac", "untyped", runes.potency), ("saves", "item", runes.resilient)] if runes else []
    dice = 1
    if fist := sheet.strikes.get("fist"):
        bare = proficiency_bonus(sheet.proficiencies.get("unarmed", "untrained"), sheet.level)
        bare += max(sheet.attributes.get("str", 0), sheet.attributes.get("dex", 0))
        potency = item_bonus(fist.traits)[1] if fist.attack is None else min(3, fist.attack - bare)
        bonuses.append(("attack", "item", potency))
        dice = fist.damage.parts[0].formula.count
    rules: list[dict[str, object]] = [{"rule": "dice", "at_least": dice}] * (dice > 1)
    return rules + [{"rule": "modifier", "to": to, "type": kind, "value": n} for to, kind, n in bonuses if n > 0]
