"""At 0 Hit Points: dying, Resolve, stability, and staying in the fight."""

from msgspec.structs import replace

from turnlog.events.steps import Blow, Occasion, Use
from turnlog.projections.state import Creature
from turnlog.projections.statistics import check_terms, maximum_hp
from turnlog.referee.actions.particulars.case import Case, Filled
from turnlog.referee.actions.procedures import procedure
from turnlog.referee.editions.first.particulars import fills
from turnlog.referee.health.damage import jolt
from turnlog.referee.health.dying import die, regenerates
from turnlog.referee.health.healing import heal
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.lasting.effects import mark
from turnlog.referee.lasting.ending import end_named
from turnlog.referee.play import Play, chore
from turnlog.referee.reactions.interrupts import disrupt
from turnlog.referee.rolls import Difficulty, roll_check
from turnlog.rules.data import CreatureId
from turnlog.rules.durations import Lasts

_AN_HOUR = Lasts.parse("1 hour")
# Counts of turns, rounds and hours, which no view shows.
_DROPPED_IN, _HURT_IN, _HOURS = "count:dropped", "count:hurt", "count:hours"


def _can_be_dying(creature: Creature) -> bool:
    sheet = creature.sheet
    return bool(sheet.pc or sheet.rp or sheet.dying_rules or sheet.regeneration)


def after_damage(play: Play, before: Creature, blow: Blow, amount: int, reached: int) -> None:
    creature, nonlethal = play.creature(before.id), "nonlethal" in blow.traits
    disrupt(play, creature.id, ["casts"])
    if creature.hp:
        jolt(play, before, blow)
    elif reached - before.hp >= maximum_hp(creature) and not nonlethal:
        die(play, creature.id, "massive-damage")
    elif "dying" not in creature.profile.conditions:
        reach_zero(play, creature, before.hp > 0, False, nonlethal)
    elif reached:
        first = creature.resources.get(_HURT_IN) != play.game.rounds_passed
        play.set_resource(creature.id, _HURT_IN, play.game.rounds_passed, "resolve")
        if first or 2 * reached > maximum_hp(creature):
            lose_resolve(play, creature.id)


def reach_zero(play: Play, creature: Creature, was_up: bool, critical: bool, nonlethal: bool) -> None:
    if nonlethal and {"undead", "construct", "hazard"}.isdisjoint(creature.sheet.traits):
        gain(play, creature.id, "stable", True, "nonlethal")
    elif _can_be_dying(creature):
        gain(play, creature.id, "dying", True, "knocked-out")
    else:
        die(play, creature.id, "death")
    if was_up and play.reactors:
        play.then(Occasion(("drops",), creature.id))


def begin_dying(play: Play, creature: Creature, _: int) -> None:
    gain(play, creature.id, "dying", True, "gm")


def has_begun_dying(play: Play, creature: Creature) -> None:
    for name in ("stable", "out-cold"):
        end_named(play, creature.id, name, "dying")
    own_turn = play.game.beat(creature.id) if play.game.has_turn(creature.id) else None
    play.set_resource(creature.id, _DROPPED_IN, own_turn, "dying")


def stop_dying(play: Play, name: CreatureId, rule: str) -> None:
    creature = play.creature(name)
    if "dying" in creature.profile.conditions:
        end_named(play, name, "dying", rule)
        if not creature.hp:
            gain(play, name, "stable", True, rule)


def has_stabilized(play: Play, creature: Creature) -> None:
    end_named(play, creature.id, "dying", "stable")
    play.set_resource(creature.id, _HOURS, None, "waking")
    mark(play, creature.id, "out-cold", "Out cold", _AN_HOUR, "waking", then="lie_another_hour")


def lose_resolve(play: Play, name: CreatureId, points: int = 1) -> None:
    creature = play.creature(name)
    left = creature.resources["rp"] - points
    play.set_resource(name, "rp", max(0, left), "resolve")
    if left < 0 and "dying" in creature.profile.conditions and not regenerates(creature):
        die(play, name, "death")


@chore
def ebb(play: Play, creature: Creature, _: int) -> None:
    just_dropped = play.game.encounter and creature.resources.get(_DROPPED_IN) == play.game.beat(creature.id)
    if "dying" in creature.profile.conditions and not just_dropped:
        lose_resolve(play, creature.id)


@chore
def lie_another_hour(play: Play, creature: Creature, _: int) -> None:
    """With Resolve left it is in no danger, and after 8 hours it has had a night's healing."""
    hours = creature.resources.get(_HOURS, 0) + 1
    if not _can_be_dying(creature) or hours == 8:
        heal(play, creature.id, max(1, creature.sheet.level) if hours == 8 else 1, "waking")
        return
    if not creature.resources["rp"]:
        terms, dc = check_terms(creature, "constitution"), Difficulty.fixed(10, True)
        total = roll_check(play, creature, "constitution", "Constitution to stay alive", "waking", terms, dc).total
        if total < 10:
            die(play, creature.id, "waking")
            return
        if total >= 20:
            heal(play, creature.id, 1, "waking")
            return
    play.set_resource(creature.id, _HOURS, hours, "waking")
    mark(play, creature.id, "out-cold", "Out cold", _AN_HOUR, "waking", then="lie_another_hour")


@fills("stabilize")
def _price_of_stabilizing(case: Case) -> Filled:
    return Filled(replace(case.ability, resolve=max(1, min(3, case.actor.sheet.rp // 4))))


@procedure
def _stabilize(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    stop_dying(play, actor.id, "stabilize")


@fills("stay-in-the-fight")
def _may_stay(case: Case) -> Filled:
    if case.play.game.encounter and "stabilize" in case.actor.tally.used:
        case.lacks(f"{case.actor.name} cannot stabilize and stay in the fight in one round.")
    elif case.play.game.has_turn(case.actor.id) and case.actor.tally.used:
        case.lacks(f"{case.actor.name} can stay in the fight only as its turn starts.")
    return Filled(case.ability)


@procedure
def _stay_in_the_fight(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    heal(play, actor.id, 1, "stay-in-the-fight")
