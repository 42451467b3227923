"""The Stride that brings a creature towards another, or towards a part of the map that it has not seen."""

from collections.abc import Callable, Generator
from typing import Literal

from msgspec.structs import replace

from turnlog.events.commands import Act, Command, Stride
from turnlog.projections import positions
from turnlog.projections.context import speed
from turnlog.projections.state import Creature, Game
from turnlog.referee.basic_actions.moving import door_beside
from turnlog.referee.map.footing import Footing
from turnlog.rules.space.grid import SQUARES_WIDE, Space, Square, distance

_FARTHEST = 600  # feet
_SQUARES_TRIED = 3
_TAKEN_IN = 30  # feet, within which a square in sight counts as explored


def _gait(actor: Creature) -> Literal["fly"] | None:
    """It flies only if it cannot walk."""
    return "fly" if not actor.sheet.speed and "fly" in actor.sheet.speeds else None


def _footing(game: Game, actor: Creature) -> Footing:
    return Footing(game, actor, _gait(actor))


def _move(game: Game, actor: Creature, path: tuple[Square, ...]) -> Command:
    if (gait := _gait(actor)) and not game.switches.stride_uses_any_speed:
        return Act(actor.id, gait, path=path)
    return Stride(actor.id, path, mode=gait)


def strides_towards(game: Game, actor: Creature, other: Creature, feet: int) -> Generator[Command, object, None]:
    """It goes where it would flank, or else stops once it is within so many feet with nothing in between."""
    here, there = actor.space, other.space
    if not (here and there):
        return
    footing, width = _footing(game, actor), SQUARES_WIDE[actor.sheet.size]
    around = Space(there.x - width, there.y - width, there.width + width + 1).squares()
    free = [each for each in around if each != actor.at and not footing.known_occupants(each)]
    free.sort(
        key=lambda each: (distance(here, Space(each[0], each[1], width)), abs(each[0] - here.x) + abs(each[1] - here.y))
    )
    if feet <= 5 and distance(here, there) <= (most := speed(actor, _gait(actor))):
        for goal in (each for each in free if positions.flanks(game, replace(actor, at=each), other)):
            if route := next(footing.routes(most, goal), None):
                yield _move(game, actor, route.path)

    def is_near(moved: Creature) -> bool:
        return positions.within(moved, other, feet) and positions.line_of_effect(game, moved, other)

    beside = (each for each in free if positions.line_of_effect(game, replace(actor, at=each), other))
    for goal, _ in zip(beside, range(_SQUARES_TRIED), strict=False):
        if route := next(footing.routes(_FARTHEST, goal), None):
            yield from _first_leg(footing, route.path, is_near)


def _first_leg(
    footing: Footing, path: tuple[Square, ...], enough: Callable[[Creature], bool]
) -> Generator[Command, object, None]:
    actor, stop = footing.mover, 0
    for stop in footing.stops(path, speed(actor, _gait(actor))):
        if enough(replace(actor, at=path[stop - 1])):
            break
    if stop:
        yield _move(footing.game, actor, path[:stop])


def searching(game: Game, actor: Creature, explored: set[Square]) -> Generator[Command, object, None]:
    """Open a door beside it, or else go towards the nearest shut door or square that has not been looked at."""
    if not (here := actor.space):
        return
    walls, shut = game.ground.walls, any(not (each.open or each.secret) for each in game.ground.map.doors)
    for square in Space(here.x - 1, here.y - 1, here.width + 2).squares() if shut else ():
        if (door := door_beside(game, actor, square)) and not door.open:
            yield Act(actor.id, "door", to=square)
    footing = _footing(game, actor)
    for feet, path in footing.routes(_FARTHEST):
        door = door_beside(game, replace(actor, at=path[-1]), None) if shut else None
        if not (door and not door.open):
            if path[-1] in explored:
                continue
            if feet <= _TAKEN_IN and walls.line_of_effect(here, Space(*path[-1], 1)):
                explored.add(path[-1])
                continue
        yield from _first_leg(footing, path, lambda _: False)
        return
