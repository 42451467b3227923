"""Facts about a stranger become known one at a time, by Recall Knowledge or the GM's word."""

from typing import get_args

from msgspec.structs import replace

from turnlog.events.commands import Fact, Reveal
from turnlog.events.facts import FactRevealed
from turnlog.events.steps import Use
from turnlog.projections.state import Creature
from turnlog.referee.actions.procedures import procedure
from turnlog.referee.lasting.afflictions import hold
from turnlog.referee.play import Play, handles
from turnlog.referee.refusal import invalid


@handles
def _reveal(play: Play, command: Reveal) -> None:
    target = play.creature(command.target)
    if command.fact == "check":
        if target.secret_check is None:
            raise invalid(f"{target.name} has made no secret check.")
        play.emit(replace(target.secret_check, secret=False, label=f"{target.secret_check.label} (earlier, in secret)"))
    elif command.fact == "afflictions":
        _identify_afflictions(play, target)
    elif command.fact in target.revealed:
        raise invalid(f"That is known of {target.name} already.")
    else:
        play.emit(FactRevealed(target.id, command.fact, "gm"))


def _identify_afflictions(play: Play, victim: Creature) -> None:
    unknown = [
        (each.course, each.clock)
        for each in victim.profile.effects
        if each.course and not each.course.affliction.identified
    ]
    if not unknown:
        raise invalid(f"{victim.name} has no affliction that is not known already.")
    for course, clock in unknown:
        hold(
            play,
            victim.id,
            replace(course, affliction=replace(course.affliction, identified=True)),
            clock.due if clock else None,
        )


@procedure
def _recall_one(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    """The fact that was asked for, else the next that has something to say. The GM's notes are not a memory."""
    subject = play.game.creatures[bearer.id]
    telling = [fact for fact in get_args(Fact) if getattr(subject.sheet, fact) != ()]
    unknown = [fact for fact in (use.detail, *telling) if fact and fact not in (*subject.revealed, "notes")]
    if unknown and subject.id != actor.id:
        play.emit(FactRevealed(subject.id, unknown[0], "recall-knowledge"))


@procedure
def _recall_two(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    _recall_one(play, use, actor, bearer)
    _recall_one(play, use, actor, bearer)
