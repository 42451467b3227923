"""How others feel about the party, and the three ways of changing that."""

from msgspec.structs import replace

from turnlog.events.steps import Elapse, Use
from turnlog.projections.state import Creature
from turnlog.referee.actions.particulars.case import Case, Filled, fills
from turnlog.referee.actions.procedures import procedure
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.lasting.effects import mark
from turnlog.referee.lasting.ending import end_named
from turnlog.referee.play import Play, chore
from turnlog.referee.refusal import invalid
from turnlog.referee.turns.order import between_encounters
from turnlog.rules.durations import ROUNDS_IN, Lasts

_WORST_TO_BEST = ("hostile", "unfriendly", "indifferent", "friendly", "helpful")
_HOSTILE, _UNFRIENDLY, _INDIFFERENT, _FRIENDLY, _HELPFUL = range(5)


def _attitude(creature: Creature) -> int:
    held = (step for step, name in enumerate(_WORST_TO_BEST) if name in creature.profile.conditions)
    return next(held, _INDIFFERENT)


def _become(play: Play, creature: Creature, step: int) -> None:
    step = max(_HOSTILE, min(_HELPFUL, step))
    if step != _attitude(creature):
        for name in _WORST_TO_BEST:
            end_named(play, creature.id, name, "duplicate")
        gain(play, creature.id, _WORST_TO_BEST[step], True, "attitude")


@fills("make-an-impression", "coerce")
def _talk(case: Case) -> Filled:
    between_encounters(case.play, f"{case.ability.name} takes a minute, and")
    if case.target.sheet.pc:
        raise invalid(f"{case.target.name}'s player decides how {case.target.name} feels.")
    return Filled(case.ability)


@fills("request")
def _request(case: Case) -> Filled:
    if case.target.sheet.pc:
        return Filled(replace(case.ability, outcomes={}))
    if _attitude(case.target) < _FRIENDLY:
        case.lacks(f"{case.target.name} must be friendly or helpful to hear a Request; Make an Impression first.")
    return Filled(case.ability)


@procedure
def _take_a_minute(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    play.then(Elapse(ROUNDS_IN["minute"]))


@procedure
def _warm(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    _become(play, bearer, _attitude(bearer) + 1)


@procedure
def _warm_twice(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    _become(play, bearer, _attitude(bearer) + 2)


@procedure
def _cool(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    _become(play, bearer, _attitude(bearer) - 1)


@procedure
def _comply(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    label = f"Coerced by {actor.name}"
    mark(play, bearer.id, "coerced", label, Lasts.parse("1 day"), "coerce", source=actor.id, then="resent")


@procedure
def _balk(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    resent(play, bearer, 0)


@procedure
def _defy(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    _become(play, bearer, _HOSTILE)
    name, label = f"immune:coerce:{actor.id}", f"Immune to {actor.name}'s Coerce"
    mark(play, bearer.id, name, label, Lasts.parse("7 days"), "temporary-immunity", source=actor.id)


@chore
def resent(play: Play, creature: Creature, _: int) -> None:
    _become(play, creature, min(_attitude(creature), _UNFRIENDLY))
