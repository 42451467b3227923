"""A weapon's critical effect."""

from collections.abc import Sequence

from turnlog.events.records import Grant, Persistent
from turnlog.events.steps import CriticalEffect, Land, RollDamage
from turnlog.projections import positions
from turnlog.projections.detection import lurks
from turnlog.projections.state import Creature
from turnlog.projections.statistics import check_terms
from turnlog.referee.actions import riders
from turnlog.referee.actions.weapons import Wielding, facts_against
from turnlog.referee.editions.first.attacks import attack_terms
from turnlog.referee.editions.first.lingering import ongoing_damage
from turnlog.referee.health.damage_rolls import Piece, Rolled, blow_from, roll_damage
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.lasting.effects import mark, timing
from turnlog.referee.play import Play, runs
from turnlog.referee.rolls import Difficulty, degree_of, roll_check, roll_part
from turnlog.rules.degrees import CRITICAL_SUCCESS, SUCCESSES
from turnlog.rules.dice import DamagePart, Formula
from turnlog.rules.durations import Lasts
from turnlog.rules.editions.first.criticals import WOUNDS, Critical, critical_named
from turnlog.rules.modifiers import Modifier, Term, total_of
from turnlog.rules.names import slug

_RULE = "critical"
_ARC_FEET = 10


def weapon_dc(actor: Creature, held: Wielding, attack: Sequence[Term]) -> int:
    """With Dexterity even if it is thrown, and with every penalty that the attack roll takes."""
    level = actor.sheet.level if held.weapon.level is None else held.weapon.level
    penalties = [each for each in attack if each.value < 0 and each.type not in ("base", "attribute")]
    return 10 + level // 2 + actor.sheet.attributes.get(held.attribute, 0) + total_of(penalties)


def after_a_hit(
    play: Play, actor: Creature, target: Creature, held: Wielding, step: RollDamage, rolled: Rolled
) -> None:
    riders.after_a_hit(play, actor, target, held, step, rolled)
    weapon = held.weapon
    if weapon.critical and step.degree is CRITICAL_SUCCESS and "critical-hits" not in target.sheet.immunities:
        dc = weapon_dc(actor, held, attack_terms(actor, target, step.attack, held, step.facts, ()))
        play.then(CriticalEffect(actor.id, target.id, weapon.critical, dc, weapon.damage.parts[0].type))


@runs
def _take_effect(play: Play, step: CriticalEffect) -> None:
    actor, target = play.creature(step.actor), play.creature(step.target)
    name, effect = critical_named(step.effect)
    if name == "arc":
        _arc(play, step, effect)
    if name == "arc" or target.dead or effect.stopped_by in target.sheet.immunities:
        return
    if name.endswith("wound"):
        dice = roll_part(play, actor.id, "the wound", Formula(2 if name == "severe-wound" else 1, 20), "wound")
        face = max(dice.faces, default=min(20, dice.total))
        play.note(actor.id, f"rolls {face} for the wound", _RULE)
        effect = next(each for highest, each in WOUNDS.items() if face <= highest)
    if effect.save:
        terms = check_terms(target, effect.save, facts_against(target, actor, ("critical",)))
        label, dc = f"{effect.save.title()} against the critical effect", Difficulty.fixed(step.dc)
        if degree_of(roll_check(play, target, effect.save, label, _RULE, terms, dc)) in SUCCESSES:
            return
    _inflict(play, actor, target, effect)


def _inflict(play: Play, actor: Creature, target: Creature, effect: Critical) -> None:
    def rolled(formula: Formula) -> int:
        return max(1, roll_part(play, actor.id, "the critical effect", formula, "amount").total)

    if effect.ongoing and effect.amount:
        ongoing_damage(play, target.id, Persistent(effect.amount, effect.ongoing), actor.id)
    elif effect.condition:
        span = effect.rounds or effect.minutes
        lasts = Lasts.parse(f"{rolled(span)} {'rounds' if effect.rounds else 'minutes'}") if span else None
        value = rolled(effect.amount) if effect.amount else True
        gain(play, target.id, effect.condition, value, _RULE, Grant(0, "", **timing(play, lasts, actor.id, target.id)))
    else:
        penalty = (Modifier(effect.penalty[0], "untyped", effect.penalty[1]),) if effect.penalty else ()
        mark(play, target.id, slug(effect.note), effect.note, None, _RULE, modifiers=penalty)


def _arc(play: Play, step: CriticalEffect, effect: Critical) -> None:
    """To the creature that is nearest to the target, be it a friend; of several, a foe."""
    actor, target = play.creature(step.actor), play.creature(step.target)
    near = [
        each
        for each in play.game.creatures.values()
        if each.id not in (actor.id, target.id) and not (each.dead or lurks(each))
        if target.at and each.at and positions.within(target, each, _ARC_FEET)
    ]
    if near and effect.amount:
        struck = min(near, key=lambda each: (positions.distance(target, each) or 0, each.side == actor.side))
        rolled = roll_damage(play, actor.id, [Piece("arc", DamagePart(effect.amount, step.damage_type))])
        play.then(Land(blow_from(play, rolled, struck.id, "full", rule=_RULE)))
    elif target.at is None:
        play.note(actor.id, f"— {step.effect}: the GM picks a creature within {_ARC_FEET} feet", _RULE)
