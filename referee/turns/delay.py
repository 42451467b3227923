"""Delay, and coming back from it."""

from turnlog.events.commands import Delay, Resume
from turnlog.events.records import Effect, Grant, Place
from turnlog.events.steps import Chore, NextTurn
from turnlog.projections.clocks import due
from turnlog.projections.state import Creature
from turnlog.projections.statistics import forbidden_by
from turnlog.referee.lasting.ending import expire
from turnlog.referee.play import Play, chore, handles
from turnlog.referee.refusal import Refusal, invalid
from turnlog.referee.turns.edges import chores
from turnlog.referee.turns.order import encounter_of, put, set_status


@handles
def _delay(play: Play, command: Delay) -> None:
    actor, turn = play.creature(command.actor), encounter_of(play).turn
    assert turn
    if turn.creature != actor.id:
        raise Refusal("not-your-turn", f"{actor.name} can Delay only as its own turn begins.")
    if reason := forbidden_by(actor, "delay"):
        play.object("cannot-act", f"{actor.name} cannot Delay while {reason}.", actor.id)
    if actor.tally.used or turn.kind == "resumed":
        play.object("cannot-act", f"{actor.name}'s turn is under way, so it is too late to Delay.", actor.id)
    everyone = (actor.id, *turn.minions)
    play.note(actor.id, "Delays", "delay")
    ending = due(play.game, everyone, "end")
    expire(play, [(bearer, each) for bearer, each in ending if _helps(actor, play.creature(bearer), each)])
    if turn.kind == "first":
        play.then(*chores(play.game, play.edition.turns.harms_at_the_end, everyone))
    play.then(Chore("step_aside", actor.id), NextTurn())


def _helps(delayer: Creature, bearer: Creature, lasting: Grant | Effect) -> bool:
    """Good for a friend, or bad for a foe: Delay cannot stretch either."""
    grants = [grant for grant in bearer.profile.grants if lasting.id in (grant.id, grant.parent)]
    harmful = any(grant.damage or bearer.profile.book.conditions[grant.condition].harmful for grant in grants)
    if isinstance(lasting, Effect):
        hinders = lasting.exposes or lasting.name == "regeneration-stopped" or bool(lasting.forbids)
        harmful = harmful or hinders or sum(modifier.value for modifier in lasting.modifiers) < 0
    return harmful != (bearer.side == delayer.side)


@chore
def step_aside(play: Play, creature: Creature, _: int) -> None:
    set_status(play, creature.id, "delaying", "actions")


@handles
def _resume(play: Play, command: Resume) -> None:
    actor, encounter = play.creature(command.actor), encounter_of(play)
    if encounter.status_of(actor.id) != "delaying":
        raise invalid(f"{actor.name} is not Delaying.")
    if reason := forbidden_by(actor):
        play.object("cannot-act", f"{actor.name} cannot come back while {reason}.", actor.id)
    index = encounter.upcoming
    while index < len(encounter.order) and encounter.order[index].status == "returning":
        index += 1
    put(play, Place(actor.id, encounter.order[index - 1].initiative, "returning"), index, "delay")
