"""A weapon's critical effect."""

from turnlog.events.records import Grant, Persistent
from turnlog.events.steps import CriticalEffect, Land, RollDamage
from turnlog.projections import positions
from turnlog.projections.state import Creature
from turnlog.projections.statistics import check_terms
from turnlog.referee.actions import riders
from turnlog.referee.actions.weapons import Wielding, facts_against
from turnlog.referee.editions.first.attacks import ability_for, lacks_proficiency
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
from turnlog.rules.modifiers import Modifier
from turnlog.rules.names import slug

_RULE = "critical"
_ARC_FEET = 10


def after_a_hit(
    play: Play, actor: Creature, target: Creature, held: Wielding, step: RollDamage, rolled: Rolled
) -> None:
    riders.after_a_hit(play, actor, target, held, step, rolled)
    weapon, sheet = held.weapon, actor.sheet
    if weapon.critical and step.degree is CRITICAL_SUCCESS and "critical-hits" not in target.sheet.immunities:
        level = sheet.level if weapon.level is None else weapon.level
        dc = 10 + level // 2 + sheet.attributes.get(ability_for(held), 0) - 4 * lacks_proficiency(sheet, held)
        play.then(CriticalEffect(actor.id, target.id, weapon.critical, dc, weapon.damage.parts[0].type))


@runs
def _take_effect(play: Play, step: CriticalEffect) -> None:
    actor, target = play.creature(step.actor), play.creature(step.target)
    name, effect = critical_named(step.effect)
    if name == "arc":
        _arc(play, step, effect)
    if name == "arc" or target.dead:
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
    """To the foe that is nearest to the target."""
    actor, target = play.creature(step.actor), play.creature(step.target)
    near = [
        each
        for each in riders.other_foes(play, actor, target)
        if target.at and positions.within(target, each, _ARC_FEET)
    ]
    if near and effect.amount:
        foe = min(near, key=lambda each: positions.distance(target, each) or 0)
        rolled = roll_damage(play, actor.id, [Piece("arc", DamagePart(effect.amount, step.damage_type))])
        play.then(Land(blow_from(play, rolled, foe.id, "full", rule=_RULE)))
    elif target.at is None:
        play.note(actor.id, f"— {step.effect}: the GM picks a foe within {_ARC_FEET} feet", _RULE)
