"""How creatures stand toward one another: distance, sides, flanking and cover."""

from collections.abc import Iterable

from turnlog.events.commands import Cover
from turnlog.projections.detection import is_unnoticed_by
from turnlog.projections.restraints import forbidden_by
from turnlog.projections.state import Creature, Game
from turnlog.rules.space import grid
from turnlog.rules.space.reach import reach_of
from turnlog.rules.space.walls import centre, crosses_space


def distance(a: Creature, b: Creature) -> int | None:
    """None if either has no place on the grid: then no distance is checked."""
    here, there = a.space, b.space
    return grid.distance(here, there) if here and there else None


def nearest_first(to: Creature, others: Iterable[Creature]) -> list[Creature]:
    here = to.space
    return sorted(others, key=lambda each: grid.distance(here, there) if here and (there := each.space) else 0)


def within(a: Creature, b: Creature, feet: int) -> bool:
    return (distance(a, b) or 0) <= feet


def in_reach(a: Creature, b: Creature, reach: int) -> bool:
    here, there = a.space, b.space
    return not (here and there) or grid.reaches(here, there, reach)


def melee_weapons_reaching(a: Creature, b: Creature) -> list[str]:
    strikes = a.sheet.strikes.items()
    return [name for name, weapon in strikes if weapon.range is None and in_reach(a, b, reach_of(a.sheet, weapon))]


def threatens(a: Creature, b: Creature) -> bool:
    return bool(melee_weapons_reaching(a, b)) or in_reach(a, b, a.sheet.reach)


def allies(a: Creature, b: Creature) -> bool:
    """Nobody is their own ally, and the confused have none."""
    confused = "confused" in a.profile.conditions or "confused" in b.profile.conditions
    alone = "allies" in a.profile.ignored or "allies" in b.profile.ignored
    return a.side == b.side and a.id != b.id and not confused and not alone


def flanks(game: Game, attacker: Creature, foe: Creature) -> bool:
    return flanking_with(game, attacker, foe) is not None


def flanking_with(game: Game, attacker: Creature, foe: Creature) -> Creature | None:
    mine, theirs = attacker.space, foe.space
    if not (mine and theirs):
        return None
    x, y, width, _ = theirs
    near = [
        each
        for each in game.creatures.values()
        if each.side == attacker.side and each is not attacker and (at := each.at)
        if -(far := each.profile.threatens) <= at[1] - y < far + width and -far <= at[0] - x < far + width
    ]
    for ally in near:
        if (
            ally is not foe
            and (space := ally.space)
            and melee_weapons_reaching(ally, foe)
            and allies(attacker, ally)
            and not is_unnoticed_by(foe, ally)
            and line_of_effect(game, ally, foe)
            and not forbidden_by(ally, "strike", ("attack",))
            and (
                any("opposite-sides" in each.profile.ignored for each in (attacker, ally))
                or grid.on_opposite_sides(mine, space, theirs)
            )
        ):
            return ally
    return None


def line_of_effect(game: Game, a: Creature, b: Creature) -> bool:
    walls = game.ground.walls
    return not walls or not ((here := a.space) and (there := b.space)) or walls.line_of_effect(here, there)


def cover_from(game: Game, attacker: Creature, target: Creature) -> Cover:
    """By the line from centre to centre: a wall gives standard cover, and a creature lesser."""
    here, there = attacker.space, target.space
    if not (here and there):
        return "none"
    ground = game.ground
    if ground.walls and ground.walls.blocker(centre(here), centre(there)):
        return "standard"
    if ground.zones and any(zone.terms.cover and zone.divides(here, there) for zone in ground.zones):
        return "standard"
    if here.width == there.width == 1 and abs(here.x - there.x) <= 1 and abs(here.y - there.y) <= 1:
        return "none"
    start, end, low, high = centre(here), centre(there), min(here.z, there.z), max(here.z, there.z)
    for other in game.creatures.values():
        space = None if other is attacker or other is target else other.space
        if space is None or not crosses_space(start, end, space) or other.dead:
            continue
        if is_unnoticed_by(attacker, other) or is_unnoticed_by(target, other):
            continue
        apart = not grid.overlap(space, here) and not grid.overlap(space, there)
        if apart and other.sheet.size != "tiny" and low - space.width < space.z <= high and not other.sheet.hazard:
            return "lesser"
    return "none"


def in_order(game: Game) -> list[Creature]:
    creatures, encounter = game.creatures, game.encounter
    placed = [place.creature for place in encounter.order if place.creature in creatures] if encounter else []
    return [creatures[name] for name in dict.fromkeys((*placed, *creatures))]
