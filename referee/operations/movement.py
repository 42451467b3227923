"""The move, lift, push and teleport operations."""

from msgspec.structs import replace

from turnlog.events.facts import Moved
from turnlog.events.steps import NamedStep
from turnlog.projections import positions
from turnlog.projections.context import farther, speed, step_distance
from turnlog.projections.restraints import forbidden_by
from turnlog.projections.state import Creature
from turnlog.referee.map.footing import Footing
from turnlog.referee.map.forced import push
from turnlog.referee.map.movement import Course, move
from turnlog.referee.map.teleporting import teleport
from turnlog.referee.operations.by_hand import hand_over_text
from turnlog.referee.operations.flow import PASSED, TRAIL
from turnlog.referee.operations.on_the_way import keep_to
from turnlog.referee.operations.running import Running, performs
from turnlog.rules.language.operations import Lift, Move, Push, Teleport
from turnlog.rules.language.rules import Movement
from turnlog.rules.space.grid import Square


@performs(Move)
def _move(run: Running, operation: Move) -> None:
    """A basic action must say where it goes. Inside an ability, a move that is not aimed is not made."""
    res, act, actor = run.res, run.act, run.actor
    goal = act.path[-1] if act.path else act.to
    if operation.way:
        _go_its_way(run, operation)
        return
    if actor.at and (goal in (None, actor.at) if not act.basic else operation.through_target and not goal):
        run.then(operation.during, run.targets)
        return
    feet = (
        step_distance(actor)
        if operation.step
        else operation.feet.of(run.context())
        if operation.feet
        else speed(actor, _speed_of(operation))
    )
    feet += 0 if operation.step else farther(run.context())
    through = run.present.id if operation.through_target and run.present else None

    def go() -> None:
        if not act.basic and (reason := forbidden_by(actor, "step" if operation.step else "stride", ("move",))):
            res.object("cannot-act", f"{actor.name} cannot move while {reason}.", actor.id)
        provokes = operation.provokes and not operation.step
        course = Course(
            act.path, act.to, min(feet, 600), through, provokes, operation.mode, act.height, over=operation.over
        )
        path = move(res, actor, course)
        if not act.basic:
            keep_to(run, actor, operation, path)
        if path and not act.basic:
            footing = Footing(res.game, actor)
            passed = dict.fromkeys(other.id for square in path for other in footing.occupants(square))
            trail = " ".join(f"{x} {y}" for at in path for x, y in footing.squares(at))
            bound = {"moved": 5 * len(path), PASSED: "\n".join(passed), TRAIL: trail}
            res.update(bound=res.activation().bound | bound)

    if not operation.otherwise:
        res.go_on(act, go)
    elif res.attempt(go):
        run.then(operation.otherwise, run.targets)


def _go_its_way(run: Running, operation: Move) -> None:
    """By the cheapest route to the square that is nearest to, or farthest from, the maker of the effect.

    In an effect that it made itself, that is the creature which the effect marks.
    """
    res, actor = run.res, run.actor
    maker = run.act.subject if run.act.maker == actor.id else run.act.maker
    other = res.game.creatures.get(maker or run.act.other or actor.id)
    if not (other and actor.at and other.at):
        res.note(actor.id, "comes nearer" if operation.way == "toward" else "runs away", "movement")
    elif not forbidden_by(actor, "stride", ("move",)):
        feet, sign = (
            operation.feet.of(run.context()) if operation.feet else speed(actor),
            -1 if operation.way == "away" else 1,
        )

        def merit(at: Square) -> int:
            return sign * (positions.distance(replace(actor, at=at), other) or 0)

        routes = Footing(res.game, actor).routes(min(feet, 600))
        best = min(routes, key=lambda each: (merit(each.path[-1]), each.feet, len(each.path)), default=None)
        if best and merit(best.path[-1]) < merit(actor.at):
            move(res, actor, Course(best.path, None, feet, provokes=operation.provokes))


@performs(Lift)
def _lift(run: Running, operation: Lift) -> None:
    res = run.res
    for target in run.targets:
        if operation.feet is None:
            res.then(NamedStep("drop_to_the_ground", target.id))
            continue
        feet = max(-500, min(500, operation.feet.of(run.context(target))))
        if not (target.at and target.space):
            res.note(target.id, f"{'rises' if feet > 0 else 'sinks up to'} {abs(feet)} feet", "movement")
        elif (height := max(res.game.ground.level_under(target.space), target.height + feet)) != target.height:
            res.emit(Moved(target.id, (target.at,), abs(height - target.height), rule="forced-movement", height=height))


def _speed_of(operation: Move) -> Movement | None:
    return None if operation.mode == "jump" else operation.mode


def _middle(squares: tuple[Square, ...], target: Creature) -> Square:
    """Of the squares at an area's middle, the one nearest to the target."""
    x, y = (
        max((min(axis) + max(axis)) // 2, min((min(axis) + max(axis) + 1) // 2, own))
        for axis, own in zip(zip(*squares, strict=True), target.at or (0, 0), strict=True)
    )
    return x, y


@performs(Push)
def _push(run: Running, operation: Push) -> None:
    for target in run.targets:
        feet = max(0, min(500, operation.feet.of(run.context(target))))
        source = run.present if operation.to == "self" and run.present else run.actor
        if operation.way == "inward" and run.act.squares:
            push(run.res, source, target, feet, _middle(run.act.squares, target))
        elif operation.way in ("any", "inward") and run.act.to is None:
            hand_over_text(run, f"{target.name} can be moved {feet} feet, which the GM places.", (), [target])
        else:
            push(run.res, source, target, feet, source.at if operation.way == "toward" else run.act.to)


@performs(Teleport)
def _teleport(run: Running, operation: Teleport) -> None:
    for target in run.targets:
        teleport(run.res, target, operation.feet.of(run.context(target)), run.act.to)
