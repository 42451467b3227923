"""Long Jump: a run-up, a check, and a leap as far as the check allows."""

from turnlog.events.steps import Chore, LongJump, Use, Walk
from turnlog.projections.state import Creature
from turnlog.projections.statistics import check_terms, forbidden_by, speed
from turnlog.referee.actions.procedures import procedure
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.map.footing import Footing
from turnlog.referee.map.movement import Course, check_path
from turnlog.referee.play import Play, chore, runs
from turnlog.referee.refusal import Refusal, invalid
from turnlog.referee.rolls import Difficulty, degree_of, roll_check
from turnlog.rules.degrees import CRITICAL_FAILURE, SUCCESSES
from turnlog.rules.space import grid
from turnlog.rules.space.grid import Space, Square

RUN_UP = 10


def leap_feet(creature: Creature) -> int:
    feet = speed(creature)
    return 15 if feet >= 30 else 10 if feet >= 15 else 0


@procedure
def _long_jump(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    """It runs for as long as the ground is good and its Speed lasts, and jumps the rest."""
    if actor.at is None:
        play.then(Walk(actor.id, ()), LongJump(use, (), True))
        return
    if use.to and grid.distance(Space(*actor.at, 1), Space(*use.to, 1)) > 2 * speed(actor):
        raise Refusal("too-far", f"{actor.name} can run and jump at most {2 * speed(actor)} feet.")
    path = use.path or (tuple(grid.straight_line(actor.at, use.to)) if use.to else ())
    if not path:
        raise invalid(f'Say where {actor.name} means to land, with "to" or "path".')
    check_path(play, Footing(play.game, actor, "jump"), Course(path, None, 2 * speed(actor)), path)
    footing = Footing(play.game, actor)
    run = _run_up(play, footing, path)
    while run and footing.known_occupants(run[-1]):
        run = run[:-1]
    play.then(Walk(actor.id, run), LongJump(use, path[len(run) :], footing.measure(run)[0] >= RUN_UP))


def _run_up(play: Play, footing: Footing, path: tuple[Square, ...]) -> tuple[Square, ...]:
    runner, hazards = footing.mover, play.game.ground.hazards
    assert runner.at
    for index, (here, there) in enumerate(zip((runner.at, *path), path[:-1], strict=False)):
        rough = footing.extra_cost(here, there) != 0 or any(each in hazards for each in footing.squares(there))
        if rough or footing.measure(path[: index + 1])[0] > speed(runner):
            return path[:index]
    return path[:-1]


@runs
def _take_off(play: Play, step: LongJump) -> None:
    use = step.use
    jumper = play.game.creatures[use.actor]
    cut_short = jumper.at and step.path and not grid.adjacent(jumper.at, step.path[0])
    if cut_short or forbidden_by(jumper, "long-jump", ("move",)):
        return
    footing, feet, stumbles = Footing(play.game, jumper, "jump"), leap_feet(jumper), False
    if step.ran_up:
        by_distance = play.game.switches.jump_dc_is_its_distance and step.path
        dc = footing.measure(step.path)[0] if by_distance else use.activity.dc or 15
        terms = check_terms(jumper, "athletics", ("long-jump", "move"), use.modifiers)
        check = roll_check(
            play, jumper, "athletics", "Athletics for Long Jump", "long-jump", terms, Difficulty.fixed(dc, True)
        )
        if degree_of(check) in SUCCESSES:
            feet = max(feet, min(speed(jumper), dc if by_distance else check.total // 5 * 5))
        stumbles = check.degree is CRITICAL_FAILURE
    else:
        play.note(jumper.id, f"has no run-up of {RUN_UP} feet, and only Leaps", "long-jump")
    play.note(jumper.id, f"can clear {feet} feet", "long-jump")
    flight = step.path
    while flight and (footing.measure(flight)[0] > feet or footing.known_occupants(flight[-1])):
        flight = flight[:-1]
    if flight:
        play.then(Walk(jumper.id, flight, mode="jump"), Chore("land", jumper.id))
    if stumbles:
        play.then(Chore("stumble", jumper.id))


@chore
def stumble(play: Play, creature: Creature, _: int) -> None:
    gain(play, creature.id, "prone", True, "long-jump")
