"""Whether a move can be made, and by which squares."""

from msgspec import Struct
from msgspec.structs import replace

from turnlog.events.facts import Moved
from turnlog.events.steps import Activation, NamedStep, ReactionWindow, Walk
from turnlog.projections.context import Context, speed
from turnlog.projections.state import Creature
from turnlog.referee.map.footing import Footing
from turnlog.referee.refusal import Refusal, invalid
from turnlog.referee.resolution import Resolution
from turnlog.rules.data import CreatureId
from turnlog.rules.language.operations import Gait
from turnlog.rules.space import grid
from turnlog.rules.space.grid import Space, Square


class Course(Struct, frozen=True, gc=False):
    path: tuple[Square, ...]
    to: Square | None
    feet: int
    through: CreatureId | None = None  # a foe that is being tumbled past
    provokes: bool = True
    mode: Gait | None = None
    height: int | None = None
    withdrawing: bool = False
    over: bool = False  # through any creature's space


def move(res: Resolution, actor: Creature, course: Course) -> tuple[Square, ...]:
    """Return the squares that it sets out to cross."""
    path, goal = course.path, course.to
    if path and goal:
        raise invalid('Give either "path" or "to", not both.')
    if actor.at is None:  # with no place on the grid, no distance is checked
        if path or goal:
            res.emit(Moved(actor.id, (goal,) if goal else path))
        if course.provokes and not course.withdrawing and not _slips_away(res, actor, speed(actor)):
            res.announce(ReactionWindow(("moves",), actor.id))
        res.then(Walk(actor.id, ()))
        return ()
    footing = Footing(res.game, actor, course.mode, course.height, course.through, course.over)
    if course.mode != "fly" and not res.game.ground.map.zero_gravity:
        if course.height is not None:
            raise invalid('Only a flier chooses its "height".')
        if actor.height > footing.level(actor.at) and "fly" in actor.sheet.speeds:
            res.object("cannot-act", f"{actor.name} is in the air, and must Fly.", actor.id)
    if goal and not (course.mode == "fly" and goal == actor.at):
        path = _way_to(res, footing, course, goal)
    elif path:
        check_path(res, footing, course, path)
    elif course.mode != "fly":
        raise invalid(f'Say where {actor.name} goes, with "to" or "path".')
    elif footing.vertical_feet > course.feet:
        res.object("too-far", f"That takes {footing.vertical_feet} feet, and {actor.name} has {course.feet}.", actor.id)
    feet = footing.vertical_feet + footing.measure(path)[0]
    spare = max(0, course.feet - feet)
    if res.reactors and _slips_away(res, actor, feet):
        course = replace(course, provokes=False)
    res.then(Walk(actor.id, path, course.provokes, (), course.mode, course.height, False, course.withdrawing, spare))
    if course.mode == "jump":
        res.then(NamedStep("land", actor.id))
    return path


def _slips_away(res: Resolution, actor: Creature, feet: int) -> bool:
    tags = () if res.place_of(Activation, 0) is None else res.activation().tags
    return Context(res.game, actor, tags=tags, bound={"moved": feet}).ignores("movement-reactions")


def _way_to(res: Resolution, footing: Footing, course: Course, goal: Square) -> tuple[Square, ...]:
    actor = footing.mover
    assert actor.at and actor.space
    if goal == actor.at:
        raise invalid(f"{actor.name} is already there.")
    if not res.game.ground.holds(Space(*goal, actor.space.width)):
        raise invalid(f"{list(goal)} is off the map.")
    if others := footing.known_occupants(goal):
        raise invalid(f"{actor.name} cannot end a move in {others[0].name}'s space.")
    if course.feet == 5 and grid.adjacent(actor.at, goal):
        check_path(res, footing, course, (goal,))
        return (goal,)
    if route := next(footing.routes(course.feet - footing.vertical_feet, goal), None):
        return route.path
    if (straight := grid.distance(Space(*actor.at, 1), Space(*goal, 1))) > 1000:
        raise Refusal("too-far", f"That square is {straight} feet away.")
    res.object("too-far", f"{actor.name} has no way to that square within {course.feet} feet.", actor.id)
    return tuple(grid.straight_line(actor.at, goal))


def check_path(res: Resolution, footing: Footing, course: Course, path: tuple[Square, ...]) -> None:
    actor = footing.mover
    assert actor.at
    for here, square in zip((actor.at, *path), path, strict=False):
        if not grid.adjacent(here, square):
            raise invalid(f"The path jumps from {list(here)} to {list(square)}; list every square entered.")
        if footing.extra_cost(here, square) is None:
            reason = footing.obstacle(here, square) or "is a foe's space"
            res.object("invalid", f"{actor.name} cannot go that way: {list(square)} {reason}.", actor.id)
    if others := footing.known_occupants(path[-1]):
        res.object("invalid", f"{actor.name} cannot end a move in {others[0].name}'s space.", actor.id)
    feet = footing.measure(path)[0] + footing.vertical_feet
    if course.feet == 5 < speed(actor) and len(path) == 1:  # Step and Crawl may always take a diagonal
        if not course.provokes and footing.terrain(actor.at, path[0]):
            res.object("too-far", f"{actor.name} cannot Step into difficult terrain.", actor.id)
    elif feet > course.feet:
        res.object("too-far", f"That path is {feet} feet, and {actor.name} can move {course.feet}.", actor.id)
