"""How far a creature's melee Strikes go."""

from turnlog.rules.gear.arms import Weapon
from turnlog.rules.sheet import Sheet
from turnlog.rules.tables.traits import trait_values


def reach_of(sheet: Sheet, weapon: Weapon | None) -> int:
    if weapon is None:
        return sheet.reach
    if weapon.reach is not None:
        return weapon.reach
    traits = trait_values(weapon.traits)
    return (traits["reach"] or sheet.reach + 5) if "reach" in traits else sheet.reach
