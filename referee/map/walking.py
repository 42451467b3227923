"""A move is made square by square, so that a reaction, a hazard or an unseen creature meets it where it is."""

from msgspec.structs import replace

from turnlog.events.facts import Moved
from turnlog.events.steps import AnyStep, Chore, Land, Occasion, Walk
from turnlog.projections.detection import HIDDEN, detection
from turnlog.projections.state import Creature
from turnlog.projections.statistics import forbidden_by
from turnlog.referee.health.damage_rolls import blow_from, pieces_of, roll_damage
from turnlog.referee.lasting.ending import end_on, let_go
from turnlog.referee.map.footing import Footing
from turnlog.referee.map.noticing import make_at_most
from turnlog.referee.map.zones import zones
from turnlog.referee.play import Play, chore, runs
from turnlog.referee.reactions.triggers import would_react
from turnlog.rules.data import CreatureId
from turnlog.rules.space import grid
from turnlog.rules.space.grid import Square


@runs
def _walk(play: Play, step: Walk) -> None:
    actor, path = play.game.creatures[step.actor], step.path
    if actor.at is None or not path:
        if actor.at and step.height not in (None, actor.height):
            height = Footing(play.game, actor, step.mode, step.height).height_at(actor.at)
            play.emit(Moved(actor.id, (actor.at,), abs(height - actor.height), height=height))
        has_moved(play, actor)
        return
    if not grid.adjacent(actor.at, path[0]) or (step.interrupted and forbidden_by(actor)):
        return  # it has been moved or stopped on the way
    footing = Footing(play.game, actor, step.mode, step.height)
    occasion = Occasion(("moves",), actor.id, None, ("crawling",) * ("prone" in actor.profile.conditions), step.asked)
    for index, (here, square) in enumerate(zip((actor.at, *path), path, strict=False)):
        leaving = replace(occasion, asked=(*step.asked, *_in_view(play, actor))) if step.withdrawing else occasion
        if step.provokes and play.reactors and (reactors := would_react(play, leaving, replace(actor, at=here))):
            advance(play, footing, path[:index])
            play.then(leaving, replace(step, path=path[index:], asked=(*step.asked, *reactors), interrupted=True))
            return
        step = replace(step, withdrawing=False) if step.withdrawing else step
        if unseen := [other for other in footing.occupants(square) if not footing.is_located(other)]:
            _meet(play, footing, step, index, unseen[0])
            return
        if perils := perils_of(play, footing, here, square):
            advance(play, footing, path[: index + 1])
            play.then(
                *perils, *([replace(step, path=path[index + 1 :], interrupted=True)] if path[index + 1 :] else [])
            )
            return
    advance(play, footing, path)
    if step.provokes and play.reactors:
        play.then(replace(occasion, facts=("arrived",)))


def _in_view(play: Play, actor: Creature) -> list[CreatureId]:
    return [each.id for each in play.game.creatures.values() if detection(play.game, actor, each) < HIDDEN]


def _meet(play: Play, footing: Footing, step: Walk, index: int, other: Creature) -> None:
    """It stops in the last free square. If it can see by then what is in the way, it goes round."""
    while index and footing.occupants(step.path[index - 1]):
        index -= 1
    left = step.spare_feet + footing.measure(step.path)[0] - footing.measure(step.path[:index])[0]
    advance(play, footing, step.path[:index])
    actor = play.game.creatures[step.actor]
    anew = Footing(play.game, actor, step.mode, step.height)
    if not anew.is_located(other):
        make_at_most(play, other.id, actor, HIDDEN)
        play.note(actor.id, "bumps into something, and stops", "detection")
    elif route := next(anew.routes(left, step.path[-1]), None):
        play.then(replace(step, path=route.path, spare_feet=left - route.feet, interrupted=True))
    else:
        play.note(actor.id, "finds the way blocked, and stops", "movement")


def perils_of(play: Play, footing: Footing, here: Square, there: Square) -> list[AnyStep]:
    mover, hazards, entered = footing.mover, play.game.ground.hazards, footing.squares(there)
    grounded = footing.mode not in ("burrow", "jump") and hazards and footing.height_at(there) == footing.level(there)
    steps: list[AnyStep] = [Chore("tread", mover.id)] if grounded and any(each in hazards for each in entered) else []
    for _, effect in zones(play.game, "entering"):
        assert effect.area
        inside = effect.area.squares
        if any(each in inside for each in entered) and not any(each in inside for each in footing.squares(here)):
            steps.append(Chore("suffer_zone", mover.id, effect.id))
    return steps


@chore
def tread(play: Play, creature: Creature, _: int) -> None:
    hazards = play.game.ground.hazards
    under = [hazards[square] for square in creature.space.squares() if square in hazards] if creature.space else []
    if under:
        rolled = roll_damage(play, None, pieces_of("hazardous terrain", under[0].parts))
        play.then(Land(blow_from(play, rolled, creature.id, "full", rule="terrain")))


def advance(play: Play, footing: Footing, path: tuple[Square, ...]) -> None:
    if not path:
        return
    actor, (feet, diagonals), height = footing.mover, footing.measure(path), footing.height_at(path[-1])
    counted = play.game.encounter is not None and diagonals != actor.tally.diagonals
    feet += footing.vertical_feet
    play.emit(
        Moved(actor.id, path, feet, diagonals if counted else None, height=None if height == actor.height else height)
    )
    has_moved(play, actor)


def has_moved(play: Play, actor: Creature) -> None:
    let_go(play, actor.id)
    if not actor.profile.effects:
        return
    end_on(play, actor.id, "moving")
    ridden, now = actor.profile.mark("ridden"), play.game.creatures[actor.id]
    rider = play.game.creatures.get(ridden.subject) if ridden and ridden.subject else None
    if rider and now.at and rider.profile.mark("mount"):
        play.emit(Moved(rider.id, (now.at,), rule="mount", height=now.height))
