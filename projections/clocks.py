"""Clocks belong to a creature's turns, never to an initiative number. This says what is due; the referee ends it."""

from collections.abc import Collection
from typing import Literal

from turnlog.events.records import Clock, Effect, Grant
from turnlog.projections.state import Game
from turnlog.rules.data import CreatureId
from turnlog.rules.durations import Lasts, span_in_words

Edge = Literal["start", "end"]
Held = tuple[CreatureId, Grant | Effect]


def clock_for(game: Game, lasts: Lasts | None, source: CreatureId | None, target: CreatureId) -> Clock | None:
    """Rounds are counted on the source's turns; with no source, on those of whoever has the turn, else the target."""
    anchor = source or game.turn or target
    if lasts is None or lasts.written in ("daily", "unlimited"):
        return None
    if lasts.rounds:
        return Clock(anchor, "start", game.beat(anchor) + lasts.rounds)
    if lasts.written == "this-turn":
        anchor = game.turn or anchor
        return Clock(anchor, "end", game.beat(anchor))
    anchor = target if str(lasts).startswith("target") else anchor
    edge: Edge = "start" if str(lasts).endswith("start") else "end"
    return Clock(anchor, edge, game.beat(anchor) + (0 if _is_owed_a_turn(game, anchor) else 1))


def _is_owed_a_turn(game: Game, creature: CreatureId) -> bool:
    """A delayed turn is the next to begin, though this round's tick is behind it."""
    encounter = game.encounter
    return bool(encounter and encounter.status_of(creature) in ("delaying", "returning") and game.turn != creature)


def due(game: Game, anchors: Collection[CreatureId] | None, edge: Edge | None) -> list[Held]:
    """What runs out at that edge of those creatures' turns. None stands for any."""
    return [
        (creature.id, each)
        for creature in game.creatures.values()
        for each in creature.profile.timed
        if (clock := each.clock)
        and not (isinstance(each, Effect) and each.course)  # an affliction's interval ends in a save instead
        and (anchors is None or clock.anchor in anchors)
        and (edge is None or clock.edge == edge)
        and clock.due <= game.beat(clock.anchor)
    ]


def rounds_to_next_due(game: Game) -> int | None:
    clocks = (each.clock for creature in game.creatures.values() for each in creature.profile.timed)
    return min((clock.due - game.beat(clock.anchor) for clock in clocks if clock), default=None)


def time_left(game: Game, lasting: Grant | Effect, unnamed: Collection[CreatureId] = ()) -> str | None:
    clock = lasting.clock
    if clock is None:
        return "until daily preparations" if lasting.daily else None
    turns = clock.due - game.beat(clock.anchor)
    if turns > 1:
        return span_in_words(turns)
    if clock.anchor in unnamed:
        return "1 round"
    if turns <= 0 and game.has_turn(clock.anchor):
        return "until the end of this turn"
    anchor = game.creatures.get(clock.anchor)
    return f"until the {clock.edge} of {anchor.name}'s next turn" if anchor else "1 round"
