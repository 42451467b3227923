"""Dropping to 0 Hit Points, dying, recovering and death."""

from turnlog.events.facts import Died, HitPointsChanged
from turnlog.events.records import Effect, Grant
from turnlog.events.steps import Chore, Occasion, Worsen
from turnlog.projections.state import Creature
from turnlog.referee.gear.inventory import drop_everything
from turnlog.referee.lasting.conditions import change, gain
from turnlog.referee.lasting.effects import mark
from turnlog.referee.lasting.ending import end, end_named, source_gone
from turnlog.referee.play import Play, chore, runs
from turnlog.referee.rolls import flat_check, hero_point_payer
from turnlog.referee.turns.order import move_before_this_turn
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS
from turnlog.rules.durations import Lasts
from turnlog.rules.modifiers import Term, total_of

_RECOVERY = {CRITICAL_SUCCESS: -2, SUCCESS: -1, FAILURE: 1, CRITICAL_FAILURE: 2}
_OUT_COLD = Lasts.parse("10 minutes")


def die(play: Play, creature: CreatureId, rule: str) -> None:
    play.emit(Died(creature, rule))
    profile = play.game.creatures[creature].profile
    for lasting in profile.lasting:
        if not _outlasts_death(lasting):
            end(play, creature, lasting, "death")
    source_gone(play, creature)
    if profile.gear:
        drop_everything(play, play.creature(creature), 0)


def _outlasts_death(lasting: Grant | Effect) -> bool:
    """A body that nobody knew of stays unnoticed, and a lasting area runs its course."""
    return lasting.area is not None if isinstance(lasting, Effect) else lasting.condition in ("unnoticed", "undetected")


def reach_zero(play: Play, creature: Creature, was_up: bool, critical: bool, nonlethal: bool) -> None:
    """It has been brought to 0 Hit Points, or hurt while it was there."""
    sheet, wounded = creature.sheet, creature.profile.value_of("wounded")
    uses_dying_rules = sheet.pc or sheet.dying_rules or sheet.regeneration is not None
    if not uses_dying_rules and (not nonlethal or not {"undead", "construct", "hazard"}.isdisjoint(sheet.traits)):
        die(play, creature.id, "death")
    elif "dying" in creature.profile.conditions:
        again = wounded if play.game.switches.wounded_adds_to_damage_while_dying else 0
        _set_dying_back(play, creature, "being hurt while dying", critical, again, "dying")
    else:
        if was_up and uses_dying_rules:
            move_before_this_turn(play, creature.id, "knocked-out")
        if nonlethal:
            _lie_stable(play, creature.id, "nonlethal")
        else:
            _set_dying_back(play, creature, "being knocked out", critical, wounded, "knocked-out")
    if was_up and play.reactors:
        play.then(Occasion(("drops",), creature.id))


def _set_dying_back(play: Play, creature: Creature, cause: str, critical: bool, wounded: int, rule: str) -> None:
    terms = (Term(cause, 1), Term("a critical hit or failure", int(critical)), Term(f"wounded {wounded}", wounded))
    play.then(Worsen(creature.id, total_of(terms), rule, tuple(each for each in terms if each.value)))


@chore
def drop(play: Play, creature: Creature, _: int) -> None:
    """It has lost its last Hit Points to something that is not damage."""
    play.edition.health.reach_zero(play, creature, True, False, False)


@runs
def _worsen(play: Play, step: Worsen) -> None:
    creature = play.game.creatures[step.target]
    if creature.dead or _recovers_heroically(play, creature, f"{creature.name}'s dying value is about to rise."):
        return
    by = step.by
    if regenerates(creature):
        by = min(by, _dies_at(creature) - 1 - creature.profile.value_of("dying"))
        if by < step.by:
            play.note(creature.id, "is kept from death by regeneration", "regeneration")
    end_named(play, creature.id, "out-cold", "dying")
    if by > 0:
        if len(step.terms) > 1:
            reasons = ", ".join(f"{each.value} for {each.source}" for each in step.terms)
            play.note(creature.id, f"comes {step.by} nearer to death: {reasons}", step.rule)
        change(play, creature.id, "dying", by, step.rule)
    gain(play, creature.id, "unconscious", True, "dying")


def regenerates(creature: Creature) -> bool:
    return creature.sheet.regeneration is not None and not creature.profile.mark("regeneration-stopped")


def _dies_at(creature: Creature) -> int:
    return 4 - creature.profile.value_of("doomed")


@chore
def face_death(play: Play, creature: Creature, _: int) -> None:
    if creature.profile.value_of("dying") >= _dies_at(creature):
        die(play, creature.id, "death")


def _recovers_heroically(play: Play, creature: Creature, occasion: str) -> bool:
    payer = hero_point_payer(play, creature)
    preference = play.game.preferences.get(creature.id)
    policy = preference.reactions.get("heroic-recovery", "ask") if preference else "ask"
    if not payer.resources.get("hero_points") or policy == "never":
        return False
    question = f"{occasion} Spend all Hero Points to stabilize?"
    if policy == "ask" and play.choose(creature.id, ("heroic-recovery", "pass"), question)[0] == "pass":
        return False
    play.set_resource(payer.id, "hero_points", 0, "heroic-recovery")
    end_named(play, creature.id, "dying", "heroic-recovery")
    _lie_stable(play, creature.id, "heroic-recovery")
    return True


@chore
def start_dying_turn(play: Play, creature: Creature, _: int) -> None:
    if "dying" in creature.profile.conditions and not _recovers_heroically(
        play, creature, f"{creature.name} is dying."
    ):
        play.then(Chore("recovery_check", creature.id))


@chore
def recovery_check(play: Play, creature: Creature, _: int) -> None:
    dying = creature.profile.value_of("dying")
    by = _RECOVERY[flat_check(play, creature, 10 + dying, "the recovery check", "recovery-check")]
    shift_dying(play, creature, by, "recovery-check")


def shift_dying(play: Play, creature: Creature, by: int, rule: str) -> None:
    if by > 0:
        play.then(Worsen(creature.id, by, rule))
    elif creature.profile.value_of("dying") + by > 0:
        change(play, creature.id, "dying", by, rule)
    else:
        stop_dying(play, creature.id, rule)


def stop_dying(play: Play, creature: CreatureId, rule: str) -> None:
    if "dying" not in play.game.creatures[creature].profile.conditions:
        return
    end_named(play, creature, "dying", rule)
    change(play, creature, "wounded", 1, "wounded")
    if not play.game.creatures[creature].hp:
        _lie_stable(play, creature, rule)


def _lie_stable(play: Play, creature: CreatureId, rule: str) -> None:
    gain(play, creature, "unconscious", True, rule)
    mark(play, creature, "out-cold", "Out cold", _OUT_COLD, "waking", then="come_to")


@chore
def come_to(play: Play, creature: Creature, _: int) -> None:
    if not creature.hp and "dying" not in creature.profile.conditions:
        play.emit(HitPointsChanged(creature.id, 1, 1, "waking"))
        wake(play, creature.id)


def wake(play: Play, creature: CreatureId) -> None:
    if "gasps" not in play.game.creatures[creature].resources:  # nobody wakes while suffocating
        end_named(play, creature, "unconscious", "waking")
    for name in ("out-cold", "stable"):
        end_named(play, creature, name, "waking")
