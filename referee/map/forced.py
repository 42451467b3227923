"""Being moved without choosing to: pushed, adrift, or falling."""

from msgspec.structs import replace

from turnlog.events.facts import Moved
from turnlog.events.steps import Chore, Occasion, Slide
from turnlog.projections.state import Creature
from turnlog.referee.health.perils import fall
from turnlog.referee.lasting.ending import break_free
from turnlog.referee.map.footing import Footing
from turnlog.referee.map.walking import has_moved, perils_of
from turnlog.referee.play import Play, chore, runs
from turnlog.referee.reactions.triggers import would_react
from turnlog.rules.space import grid
from turnlog.rules.space.grid import Space, Square


def _clear_part(play: Play, target: Creature, goal: Square, feet: int) -> tuple[Square, ...]:
    """As far along the straight line as nothing stops it. A drop does not."""
    assert target.at
    footing, path = Footing(play.game, target, "fly"), [target.at]
    for square in grid.straight_line(target.at, goal):
        too_far = grid.distance(Space(*target.at, 1), Space(*square, 1)) > feet
        if too_far or footing.obstacle(path[-1], square) or footing.occupants(square):
            break
        path.append(square)
    return tuple(path[1:])


def push(play: Play, source: Creature, target: Creature, feet: int, to: Square | None) -> None:
    """Straight away from the source, or toward `to`."""
    here, there, path = source.space, target.space, ()
    if here and there and target.at:
        dx, dy = grid.away_from(here, there)
        goal = to or (target.at[0] + dx * (feet // 5), target.at[1] + dy * (feet // 5))
        if not (path := _clear_part(play, target, goal, feet)):  # type: ignore[assignment]
            play.note(target.id, "has nowhere to be pushed", "forced-movement")
            return
    else:
        play.note(target.id, f"is moved up to {feet} feet", "forced-movement")
    play.then(Slide(target.id, path))


@runs
def _slide(play: Play, step: Slide) -> None:
    target = play.game.creatures[step.target]
    if play.game.switches.forced_movement_provokes and play.reactors:
        occasion = Occasion(("moves",), target.id, None, ("forced",), step.asked)
        for index, here in enumerate((target.at, *step.path[:-1])):
            if reactors := would_react(play, occasion, replace(target, at=here)):
                if index:
                    play.emit(Moved(target.id, step.path[:index], 5 * index, rule="forced-movement"))
                play.then(occasion, Slide(target.id, step.path[index:], (*step.asked, *reactors)))
                return
    if step.path and target.at:
        footing = Footing(play.game, target, "fly")
        play.emit(Moved(target.id, step.path, 5 * len(step.path), rule="forced-movement"))
        if "fly" not in target.sheet.speeds and footing.level(step.path[-1]) < footing.level(target.at):
            play.then(Chore("drop_to_the_ground", target.id))
        play.then(*perils_of(play, footing, target.at, step.path[-1]))
    break_free(play, target.id, "forced-movement")
    has_moved(play, play.game.creatures[target.id])


@chore
def drop_to_the_ground(play: Play, creature: Creature, _: int) -> None:
    ground, space = play.game.ground, creature.space
    if space and creature.at and not ground.map.zero_gravity and creature.height > (level := ground.level_under(space)):
        play.emit(Moved(creature.id, (creature.at,), rule="falling", height=level))
        fall(play, creature, creature.height - level, 20 if creature.at in ground.water else 0)


@chore
def land(play: Play, creature: Creature, _: int) -> None:
    drop_to_the_ground(play, creature, 0)
    play.then(Chore("tread", creature.id))


@chore
def stay_aloft(play: Play, creature: Creature, _: int) -> None:
    """A flier that did not Fly this turn falls."""
    if "fly" in creature.sheet.speeds and "fly" not in creature.tally.used and play.game.encounter:
        drop_to_the_ground(play, creature, 0)


@chore
def drift(play: Play, creature: Creature, _: int) -> None:
    dx, dy = creature.heading
    if creature.at and (path := _clear_part(play, creature, (creature.at[0] + dx, creature.at[1] + dy), 5)):
        play.emit(Moved(creature.id, path, 5, rule="untethered"))
