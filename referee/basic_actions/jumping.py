"""Long Jump: a run-up, a check, and a leap as far as the check allows."""

from turnlog.events.steps import Activation, Jump, NamedStep, Walk
from turnlog.projections.context import Context, farther, speed
from turnlog.projections.restraints import forbidden_by
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import statistic
from turnlog.referee.activation import context_of
from turnlog.referee.effects.conditions import gain
from turnlog.referee.map.footing import Footing
from turnlog.referee.map.movement import Course, check_path
from turnlog.referee.refusal import Refusal, invalid
from turnlog.referee.registry import named_step, procedure, runs
from turnlog.referee.resolution import Resolution
from turnlog.referee.rolls import Difficulty, degree_of, roll_check
from turnlog.rules.degrees import CRITICAL_FAILURE, SUCCESSES
from turnlog.rules.modifiers import total_of
from turnlog.rules.space import grid
from turnlog.rules.space.grid import Space, Square

RUN_UP = 10


def leap_feet(game: Game, creature: Creature) -> int:
    feet = speed(creature)
    return (15 if feet >= 30 else 10) + farther(Context(game, creature, tags=("leap",))) if feet >= 15 else 0


@procedure("long-jump")
def _long_jump(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    """It runs for as long as the ground is good and its Speed lasts, and jumps the rest."""
    if actor.at is None:
        res.then(Walk(actor.id, ()), Jump((), True))
        return
    if act.to and grid.distance(Space(*actor.at, 1), Space(*act.to, 1)) > 2 * speed(actor):
        raise Refusal("too-far", f"{actor.name} can run and jump at most {2 * speed(actor)} feet.")
    path = act.path or (tuple(grid.straight_line(actor.at, act.to)) if act.to else ())
    if not path:
        raise invalid(f'Say where {actor.name} means to land, with "to" or "path".')
    check_path(res, Footing(res.game, actor, "jump"), Course(path, None, 2 * speed(actor)), path)
    if context_of(res.game, act, None).ignores("run-up"):
        res.then(Jump(path, True))
        return
    footing = Footing(res.game, actor)
    run = _run_up(res, footing, path)
    while run and footing.known_occupants(run[-1]):
        run = run[:-1]
    res.then(Walk(actor.id, run), Jump(path[len(run) :], footing.measure(run)[0] >= RUN_UP))


def _run_up(res: Resolution, footing: Footing, path: tuple[Square, ...]) -> tuple[Square, ...]:
    runner, hazards = footing.mover, res.game.ground.hazards
    assert runner.at
    for index, (here, there) in enumerate(zip((runner.at, *path), path[:-1], strict=False)):
        rough = footing.extra_cost(here, there) != 0 or any(each in hazards for each in footing.squares(there))
        if rough or footing.measure(path[: index + 1])[0] > speed(runner):
            return path[:index]
    return path[:-1]


@runs(Jump)
def _take_off(res: Resolution, step: Jump) -> None:
    act = res.activation()
    jumper = res.game.creatures[act.actor]
    cut_short = jumper.at and step.path and not grid.adjacent(jumper.at, step.path[0])
    if cut_short or forbidden_by(jumper, "long-jump", ("move",)):
        return
    footing, feet, stumbles = Footing(res.game, jumper, "jump"), leap_feet(res.game, jumper), False
    if step.ran_up:
        by_distance = res.game.switches.jump_dc_is_its_distance and step.path
        dc = footing.measure(step.path)[0] if by_distance else act.dc or 15
        context = context_of(res.game, act, None)
        easier, longer = (total_of(context.modifiers((each,))) for each in ("own-dc", "jump-distance"))
        rolled, against = statistic(context, "athletics"), Difficulty.fixed(dc + easier, True)
        check = roll_check(res, rolled, "Athletics for Long Jump", "long-jump", against)
        if degree_of(check) in SUCCESSES:
            feet = max(feet, min(speed(jumper), longer + (dc if by_distance else check.total // 5 * 5)))
        stumbles = check.degree is CRITICAL_FAILURE
    else:
        res.note(jumper.id, f"has no run-up of {RUN_UP} feet, and only Leaps", "long-jump")
    res.note(jumper.id, f"can clear {feet} feet", "long-jump")
    flight = step.path
    while flight and (footing.measure(flight)[0] > feet or footing.known_occupants(flight[-1])):
        flight = flight[:-1]
    if flight:
        res.then(Walk(jumper.id, flight, mode="jump"), NamedStep("land", jumper.id))
    if stumbles:
        res.then(NamedStep("stumble", jumper.id))


@named_step("stumble")
def stumble(res: Resolution, creature: Creature, _: int) -> None:
    gain(res, creature.id, "prone", True, "long-jump")
