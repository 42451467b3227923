"""How creatures stand toward one another: distance, sides, flanking and who can see whom."""

from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import forbidden_by
from turnlog.rules import grid
from turnlog.rules.sheet import Sheet, Weapon
from turnlog.rules.tables.conditions import UNSEEN
from turnlog.rules.tables.traits import trait_values


def distance(a: Creature, b: Creature) -> int | None:
    """None if either has no place on the grid: then no distance is checked."""
    here, there = a.space, b.space
    return grid.distance(here, there) if here and there else None


def within(a: Creature, b: Creature, feet: int) -> bool:
    return (distance(a, b) or 0) <= feet


def in_reach(a: Creature, b: Creature, reach: int) -> bool:
    here, there = a.space, b.space
    return not (here and there) or grid.reaches(here, there, reach)


def reach_of(sheet: Sheet, weapon: Weapon) -> int:
    if weapon.reach is not None:
        return weapon.reach
    traits = trait_values(weapon.traits)
    return (traits["reach"] or sheet.reach + 5) if "reach" in traits else sheet.reach


def melee_weapons_reaching(a: Creature, b: Creature) -> list[str]:
    strikes = a.sheet.strikes.items()
    return [name for name, weapon in strikes if weapon.range is None and in_reach(a, b, reach_of(a.sheet, weapon))]


def allies(a: Creature, b: Creature) -> bool:
    """Nobody is their own ally, and the confused have none."""
    confused = "confused" in a.profile.conditions or "confused" in b.profile.conditions
    return a.side == b.side and a.id != b.id and not confused


def flanks(game: Game, attacker: Creature, foe: Creature) -> bool:
    mine, theirs = attacker.space, foe.space
    if not (mine and theirs):
        return False
    for ally in game.creatures.values():
        if ally.side != attacker.side or ally is foe or ally is attacker:
            continue
        space = ally.space
        if (
            space
            and melee_weapons_reaching(ally, foe)
            and allies(attacker, ally)
            and not forbidden_by(ally, "strike", ("attack",))
            and grid.on_opposite_sides(mine, space, theirs)
        ):
            return True
    return False


def _detection(observer: Creature, target: Creature) -> set[str]:
    return {grant.condition for grant in target.profile.grants if grant.observer in (None, observer.id)}


def unseen_by(observer: Creature, target: Creature) -> bool:
    if observer.id == target.id:
        return False
    return "blinded" in observer.profile.conditions or not _detection(observer, target).isdisjoint(UNSEEN)


def targeting_dc(game: Game, observer: Creature, target: Creature) -> int:
    """The one flat check to target a creature that is hard to see; 0 if there is none."""
    if observer.id == target.id or not (observer.profile.grants or target.profile.grants):
        return 0
    concealed = "dazzled" in observer.profile.conditions or "concealed" in _detection(observer, target)
    return max(game.switches.hidden_flat_dc if unseen_by(observer, target) else 0, 5 if concealed else 0)
