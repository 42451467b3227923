"""Undo and redo, and deciding the latest command again with one check changed."""

from msgspec.structs import replace

from turnlog.events.commands import Overrule, Reroll, Undo
from turnlog.events.facts import Redone, Undone
from turnlog.events.records import Draw
from turnlog.projections.state import Creature
from turnlog.projections.timeline import Timeline
from turnlog.referee.dice import thrown_away
from turnlog.referee.play import Play
from turnlog.referee.refusal import Refusal, invalid
from turnlog.referee.rolls import hero_point_payer


def undo(timeline: Timeline, command: Undo) -> Undone:
    line, count = timeline.line, 1
    if command.to == "turn-start":
        if timeline.game.encounter is None:
            raise invalid("No turn is running, so there is no start of one to go back to.")
        count = next((count for count, point in enumerate(reversed(line)) if point.starts_turn), 0)
        if not count:
            raise invalid("Nothing has happened since this turn began.")
    if not line:
        raise invalid("There is nothing to undo.")
    return Undone(line[-count].entry - 1, tuple(point.entry for point in line[-count:]))


def redo(timeline: Timeline) -> Redone:
    if not timeline.undone:
        raise invalid("There is nothing to redo.")
    return Redone(timeline.undone[-1][-1].entry, tuple(point.entry for point in timeline.undone[-1]))


def changed_draws(play: Play, timeline: Timeline, command: Reroll | Overrule) -> list[Draw]:
    """The latest command's dice, with the actor's last check thrown away or ruled on."""
    actor = play.creature(command.actor)
    latest = timeline.line[-1] if timeline.line else None
    draws = list(latest.draws) if latest else []
    own = [index for index, draw in enumerate(draws) if draw.check and draw.by == actor.id]
    if not own or (draws[own[-1]].secret and play.dice.own is not None):  # a player must not learn of a secret check
        raise invalid(f"{actor.name} made no check in the latest command.")
    draw = draws[own[-1]]
    if isinstance(command, Overrule):
        if command.override is None:
            raise invalid('Changing a result takes a reason for the log; give it in "override".')
        draws[own[-1]] = replace(draw, ruled=command.degree)
    else:
        draws[own[-1]] = _thrown_away(play, actor, draw)
    return draws


def _thrown_away(play: Play, actor: Creature, draw: Draw) -> Draw:
    if draw.fortune or draw.replaces is not None:
        raise invalid("That check has had a fortune effect already, and a Hero Point would be a second.")
    payer = hero_point_payer(play, actor)
    if not payer.resources["hero_points"]:
        raise Refusal("no-resource", f"{payer.name} has no Hero Point.")
    return thrown_away(replace(draw, offered=False))
