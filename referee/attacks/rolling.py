"""The one attack roll, and the triggers that it raises."""

from turnlog.events.facts import Attacked
from turnlog.events.steps import Activation, ReactionWindow, Result, Roll
from turnlog.projections.state import Creature
from turnlog.referee.attacks.odds import Odds, attack_context
from turnlog.referee.attacks.targeting import has_attacked, secrecy
from turnlog.referee.edition import edition_of
from turnlog.referee.effects.ending import end_named, end_on
from turnlog.referee.map.noticing import give_away
from turnlog.referee.resolution import Resolution
from turnlog.referee.rolls import degree_of, roll_check, show_notes
from turnlog.referee.triggers import pause_for
from turnlog.rules.degrees import CRITICAL_SUCCESS, FAILURE, SUCCESSES
from turnlog.rules.language.operations import AttackRoll
from turnlog.rules.language.vocabulary import TriggerEvent
from turnlog.rules.tables.traits import trait_values


def _is_at_a_creature(act: Activation, operation: AttackRoll, target: Creature) -> bool:
    """A roll against a fixed DC, as to Aid or to Escape, attacks nobody."""
    return act.dc is None and operation.dc is None and target.id != act.actor


def can_go_on(res: Resolution, act: Activation, operation: AttackRoll) -> bool:
    actor = res.game.creatures[act.actor]
    if operation.weapon and act.weapon and act.weapon not in actor.sheet.strikes:
        res.note(actor.id, "no longer has that weapon, and cannot finish the Strike", "disrupted")
        return False
    waived = (res.overridden or res.game.switches.lenient) and not act.inside
    return act.rider or waived or not (actor.dead or "unconscious" in actor.profile.conditions)


def declare(res: Resolution, act: Activation, operation: AttackRoll, target: Creature) -> None:
    """Let others react before any die is thrown, the flat check's included."""
    tags = tuple(attack_context(res.game, act, operation, target).tags)
    if _is_at_a_creature(act, operation, target):
        pause_for(res, ReactionWindow(("is-attacked",), target.id, act.actor, tags))
    pause_for(res, ReactionWindow(("attempts",), act.actor, target.id, tags))


def roll_attack(res: Resolution, act: Activation, odds: Odds, label: str = "the attack", spared: int = 0) -> Result:
    context = odds.statistic.context
    assert context.target
    luck = (*act.traits, *secrecy(context.game, context.actor, context.target))
    named = act.basic and not act.strike and not act.squares and label == "the attack"
    check = roll_check(
        res, odds.statistic, act.label if named else label, act.id if named else "attack", odds.dc, luck, spared
    )
    degree = degree_of(check)
    if odds.against_armor and context.target.profile.rules:
        show_notes(res, context.defending(), ("ac",), degree, check.secret)
    if degree in SUCCESSES and odds.against_armor:
        if res.reactors:
            tags = (*context.tags, *["critical"] * (degree is CRITICAL_SUCCESS), *["rerolled"] * res.fortunate)
            margin = max(0, check.total - (check.dc or 0))
            pause_for(res, ReactionWindow(("is-hit",), context.target.id, act.actor, tags, amount=margin))
        degree = degree if edition_of(res.game).attacks.hit_stands(res, context) else FAILURE
    return Result(degree, check.total, check.total - (check.dc or 0))


def hits_nothing(res: Resolution, act: Activation, step: Roll) -> bool:
    """For a Strike at a square, an empty square, a failed flat check and a miss all read the same."""
    if not act.strike or act.strike.square is None:
        return False
    if step.results and step.results[0].degree in SUCCESSES:
        res.note(act.actor, "hits something", "targeting")
        return False
    res.note(act.actor, "hits nothing", "targeting")
    res.emit(Attacked(act.actor, act.weapon, counts=act.earlier_attacks is not None))
    end_on(res, act.actor, "attacking")
    end_on(res, act.actor, "hostile")
    give_away(res, act.actor, hostile=True)
    return True


def after_the_attack(res: Resolution, act: Activation, operation: AttackRoll, target: Creature, result: Result) -> None:
    """It comes after the damage is rolled, so that the damage has the circumstances that the attack had."""
    actor, hit = res.game.creatures[act.actor], result.degree in SUCCESSES
    if "attack" not in act.traits or (target.dead and result.degree is None):
        return
    heeded = res.reactors and _is_at_a_creature(act, operation, target)
    tags = attack_context(res.game, act, operation, target).tags if heeded or target.profile.effects else ()
    if not (act.counted and act.strike):
        weapon = act.weapon if act.strike else None
        res.emit(Attacked(actor.id, weapon, target.id if weapon else None, hit, act.earlier_attacks is not None))
    if not act.strike:
        res.update(counted=True)
    elif not hit and (used := actor.sheet.strikes.get(act.weapon or "")) and "boost-by" in trait_values(used.traits):
        end_named(res, actor.id, f"boost:{act.weapon}", "boost")
    if target.id != actor.id:
        has_attacked(res, actor, target, "melee" in tags)
    if heeded:
        critical = ["critical"] * (result.degree is CRITICAL_SUCCESS) + [str(result.degree)] * bool(result.degree)
        event: TriggerEvent = "hits" if hit else "misses"
        res.announce(ReactionWindow((event,), actor.id, target.id, (*tags, *critical), amount=result.margin * hit))
        if not hit:
            res.announce(ReactionWindow(("is-missed",), target.id, actor.id, (*tags, *critical)))
