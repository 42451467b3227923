"""Whether a move can have changed the offers of a creature that is waiting for its turn. Most moves have not."""

from enum import IntEnum
from operator import attrgetter

from msgspec.structs import replace

from turnlog.projections.state import Creature, Game
from turnlog.referee.costs import may_act_now
from turnlog.referee.offers.offer import must_wait
from turnlog.referee.offers.turn import likeliest_targets

_OUTWARDLY = attrgetter("profile", "side", "name", "at", "height", "dead")


class Staleness(IntEnum):
    NONE = 0
    OF_OTHERS = 1  # the creature is as it was, and so are its spells, but others have moved or changed
    WHOLE = 2


def staleness(before: Game, now: Game, actor: Creature) -> Staleness:
    """It errs towards more. A reroll rests on the timeline and not on the game, so it is the caller's to watch."""
    if before is now:
        return Staleness.NONE
    if not (before.encounter and now.encounter) or before.creatures.keys() != now.creatures.keys():
        return Staleness.WHOLE
    was = before.creatures[actor.id]
    if may_act_now(before, was) or may_act_now(now, actor) or _the_table_to(before, actor) != _the_table_to(now, actor):
        return Staleness.WHOLE
    if was is not actor and (
        _health(was) != _health(actor)
        or replace(was, hp=actor.hp, temp_hp=actor.temp_hp, wronged=actor.wronged) != actor
    ):
        return Staleness.WHOLE
    for each in now.changed_since(before):
        if each is not actor and _shows_a_change(now, actor, before.creatures[each.id], each):
            return Staleness.OF_OTHERS
    return Staleness.NONE


def _the_table_to(game: Game, actor: Creature) -> tuple[object, ...]:
    assert game.encounter
    place = game.encounter.status_of(actor.id)
    asked = game.prompt and (game.prompt if game.prompt.actor == actor.id else True)
    turn = place == "delaying" and game.encounter
    return game.switches, game.ground, game.campaign, game.encounter.round, game.beat(actor.id), place, turn, asked


def _shows_a_change(game: Game, actor: Creature, was: Creature, now: Creature) -> bool:
    if _OUTWARDLY(was) != _OUTWARDLY(now) or (was.hp > 0) != (now.hp > 0):
        return True
    if was.resources is not now.resources and _purse(was) != _purse(now):
        return True
    return _health(was) != _health(now) and _is_asked_about(game, actor, now)


def _health(creature: Creature) -> tuple[bool, ...]:
    """Rules ask of Hit Points whether they are full, above half, or gone."""
    return creature.hp >= creature.sheet.hp, 2 * creature.hp > creature.sheet.hp, creature.hp > 0


def _purse(creature: Creature) -> tuple[bool, ...]:
    return bool(creature.resources.get("money")), "gasps" in creature.resources


def _is_asked_about(game: Game, actor: Creature, other: Creature) -> bool:
    """Nothing that is barred is tried on a target, except each Strike on the likeliest."""
    if not must_wait(game, actor) or any(each.source == other.id for each in actor.profile.effects):
        return True
    return any(each is other for each in likeliest_targets(game, actor, 1))
