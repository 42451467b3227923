"""Stride and Step, square by square, and being pushed."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from turnlog.events.commands import Step, Stride
from turnlog.events.facts import Moved
from turnlog.events.steps import Done, Occasion, Slide, Walk
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import forbidden_by, speed
from turnlog.referee.actions.costs import BY_ITSELF, Manner, Price, pay
from turnlog.referee.actions.triggers import would_react
from turnlog.referee.lasting.ending import break_free, end_on, let_go
from turnlog.referee.play import Play, handles, runs
from turnlog.referee.refusal import Refusal, invalid
from turnlog.rules import grid
from turnlog.rules.data import CreatureId
from turnlog.rules.grid import Route, Space, Square

_STRIDE = Price("stride", "Stride", "movement", 1, ("move",))
_STEP = Price("step", "Step", "movement", 1, ("move",))


class Course(NamedTuple):
    path: tuple[Square, ...]
    to: Square | None
    feet: int
    through: CreatureId | None = None  # a foe that is being tumbled past
    provokes: bool = True


@handles
def _stride(play: Play, command: Stride) -> None:
    begin_stride(play, command, BY_ITSELF)


@handles
def _step(play: Play, command: Step) -> None:
    begin_step(play, command, BY_ITSELF)


def begin_stride(play: Play, command: Stride, manner: Manner) -> None:
    actor = play.creature(command.actor)
    if command.mode and not play.game.switches.stride_uses_any_speed:
        play.object("invalid", f"Stride uses the land Speed; take the {command.mode} action instead.", actor.id)
    pay(play, actor, _STRIDE, manner)
    move(play, actor, Course(command.path, command.to, speed(actor, command.mode)))
    if not manner.subordinate:
        play.then(Done(actor.id))


def begin_step(play: Play, command: Step, manner: Manner) -> None:
    actor = play.creature(command.actor)
    pay(play, actor, _STEP, manner)
    if speed(actor) < 10:
        play.object("cannot-act", f"{actor.name} needs a Speed of 10 feet to Step.", actor.id)
    if "blinded" in actor.profile.conditions:
        play.object("cannot-act", f"All ground is difficult for {actor.name}, so it cannot Step.", actor.id)
    move(play, actor, Course(command.path, command.to, 5, provokes=False))


def _width(creature: Creature) -> int:
    return grid.SQUARES_WIDE[creature.sheet.size]


def _in_the_way(game: Game, mover: Creature, square: Square) -> list[Creature]:
    """Who has a part of the space that the mover would fill there."""
    x, y, width = square[0], square[1], _width(mover)
    if _shares_spaces(mover):
        return []
    return [
        other
        for other in game.creatures.values()
        if (at := other.at)
        and -4 < at[0] - x < width
        and -4 < at[1] - y < width
        and x < at[0] + _width(other)
        and y < at[1] + _width(other)
        and other.id != mover.id
        and not _shares_spaces(other)
        and not ((riding := other.profile.effect("mount")) and riding.subject == mover.id)
    ]


def _shares_spaces(creature: Creature) -> bool:
    sheet = creature.sheet
    return creature.dead or sheet.size == "tiny" or "swarm" in sheet.traits or sheet.hazard is not None


def _bars(mover: Creature, other: Creature) -> bool:
    far_apart = abs(grid.SIZES.index(mover.sheet.size) - grid.SIZES.index(other.sheet.size)) >= 3
    return other.side != mover.side and not far_apart and "unconscious" not in other.profile.conditions


def _extra_cost(game: Game, mover: Creature, through: CreatureId | None) -> Callable[[Square], int | None]:
    groping = 5 if "blinded" in mover.profile.conditions else 0

    def extra(square: Square) -> int | None:
        foes = [other.id for other in _in_the_way(game, mover, square) if _bars(mover, other)]
        return groping if not foes else 5 if foes == [through] else None

    return extra


def routes(game: Game, mover: Creature, feet: int, through: CreatureId | None = None) -> Iterator[Route]:
    """The cheapest way to every square where the move could end."""
    assert mover.at
    for route in grid.cheapest_routes(mover.at, mover.tally.diagonals, feet, _extra_cost(game, mover, through)):
        if not _in_the_way(game, mover, route.path[-1]):
            yield route


def move(play: Play, actor: Creature, course: Course) -> None:
    path = course.path
    if path and course.to:
        raise invalid('Give either "path" or "to", not both.')
    if actor.at is None:  # with no place on the grid, no distance is checked
        if path or course.to:
            play.emit(Moved(actor.id, path or (course.to,)))  # type: ignore[arg-type]
        if course.provokes and play.reactors:
            play.then(Occasion(("moves",), actor.id))
        play.then(Walk(actor.id, ()))
        return
    if course.to:
        path = _way_to(play, actor, course, course.to)
    elif not path:
        raise invalid(f'Say where {actor.name} goes, with "to" or "path".')
    else:
        _check_path(play, actor, course)
    play.then(Walk(actor.id, path, course.provokes))


def _way_to(play: Play, actor: Creature, course: Course, goal: Square) -> tuple[Square, ...]:
    assert actor.at
    if goal == actor.at:
        raise invalid(f"{actor.name} is already there.")
    if others := _in_the_way(play.game, actor, goal):
        raise invalid(f"{actor.name} cannot end a move in {others[0].name}'s space.")
    if not course.provokes and grid.adjacent(actor.at, goal):
        return (goal,)
    straight = grid.distance(Space(*actor.at, 1), Space(*goal, 1))
    for route in routes(play.game, actor, course.feet, course.through) if straight <= course.feet else ():
        if route.path[-1] == goal:
            return route.path
    if straight > 1000:
        raise Refusal("too-far", f"That square is {straight} feet away.")
    play.object("too-far", f"{actor.name} has no way to that square within {course.feet} feet.", actor.id)
    return tuple(_straight_line(actor.at, goal))


def _straight_line(start: Square, goal: Square) -> Iterator[Square]:
    x, y = start
    while (x, y) != goal:
        x, y = x + (goal[0] > x) - (goal[0] < x), y + (goal[1] > y) - (goal[1] < y)
        yield x, y


def _check_path(play: Play, actor: Creature, course: Course) -> None:
    assert actor.at
    here, diagonals, feet = actor.at, actor.tally.diagonals, 0
    extra_cost = _extra_cost(play.game, actor, course.through)
    for square in course.path:
        if not grid.adjacent(here, square):
            raise invalid(f"The path jumps from {list(here)} to {list(square)}; list every square entered.")
        cost, diagonals = grid.step_cost(here, square, diagonals)
        if (extra := extra_cost(square)) is None:
            play.object("invalid", f"{actor.name} cannot pass through a foe's space at {list(square)}.", actor.id)
        here, feet = square, feet + cost + (extra or 0)
    if others := _in_the_way(play.game, actor, here):
        play.object("invalid", f"{actor.name} cannot end a move in {others[0].name}'s space.", actor.id)
    one_square = course.feet == 5 and len(course.path) == 1  # Step and Crawl may always take a diagonal
    if feet > course.feet and not one_square:
        play.object("too-far", f"That path is {feet} feet, and {actor.name} can move {course.feet}.", actor.id)


@runs
def _walk(play: Play, step: Walk) -> None:
    actor, path = play.game.creatures[step.actor], step.path
    if not path or actor.at is None:
        _has_moved(play, actor)
        return
    if not grid.adjacent(actor.at, path[0]) or (step.asked and forbidden_by(actor, "crawl", ("move",))):
        return  # a reaction has moved or stopped it
    safe, reactors = len(path), []
    if step.provokes and play.reactors:
        occasion = Occasion(("moves",), actor.id, asked=step.asked)
        for index, square in enumerate((actor.at, *path[:-1])):
            if reactors := would_react(play, occasion, replace(actor, at=square)):
                safe = index
                break
    if safe:
        _advance(play, actor, path[:safe])
    if reactors:
        play.then(occasion, Walk(actor.id, path[safe:], True, (*step.asked, *reactors)))


def _advance(play: Play, actor: Creature, path: tuple[Square, ...]) -> None:
    assert actor.at
    here, diagonals, feet = actor.at, actor.tally.diagonals, 0
    for square in path:
        cost, diagonals = grid.step_cost(here, square, diagonals)
        here, feet = square, feet + cost
    counted = play.game.encounter is not None and diagonals != actor.tally.diagonals
    play.emit(Moved(actor.id, path, feet, diagonals if counted else None))
    _has_moved(play, actor)


def _has_moved(play: Play, actor: Creature) -> None:
    let_go(play, actor.id)
    if not actor.profile.effects:
        return
    end_on(play, actor.id, "moving")
    ridden, at = actor.profile.effect("ridden"), play.game.creatures[actor.id].at
    rider = play.game.creatures.get(ridden.subject) if ridden and ridden.subject else None
    if rider and at and rider.profile.effect("mount"):
        play.emit(Moved(rider.id, (at,), rule="mount"))


def push(play: Play, source: Creature, target: Creature, feet: int, to: Square | None) -> None:
    """Straight away from the source, or toward `to`, stopping at whoever is in the way."""
    here, there, path = source.space, target.space, []
    if here and there and target.at:
        dx, dy = grid.away_from(here, there)
        goal = to or (target.at[0] + dx * (feet // 5), target.at[1] + dy * (feet // 5))
        for square in _straight_line(target.at, goal):
            if grid.distance(Space(*target.at, 1), Space(*square, 1)) > feet or _in_the_way(play.game, target, square):
                break
            path.append(square)
        if not path:
            play.note(target.id, "has nowhere to be pushed", "forced-movement")
            return
    else:
        play.note(target.id, f"is moved up to {feet} feet", "forced-movement")
    if play.game.switches.forced_movement_provokes and play.reactors:
        play.then(Occasion(("moves",), target.id, facts=("forced",)))
    play.then(Slide(target.id, tuple(path)))


@runs
def _slide(play: Play, step: Slide) -> None:
    if step.path:
        play.emit(Moved(step.target, step.path, 5 * len(step.path), rule="forced-movement"))
    break_free(play, step.target, "forced-movement")
    _has_moved(play, play.game.creatures[step.target])
