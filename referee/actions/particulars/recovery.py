"""Medicine, and other ways of getting better."""

from msgspec.structs import replace

from turnlog.referee.actions.particulars.case import Case, Filled, fills
from turnlog.referee.refusal import invalid
from turnlog.rules.degrees import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    PROFICIENCY_STEP,
    SUCCESS,
    Proficiency,
)
from turnlog.rules.dice import Damage, Formula
from turnlog.rules.names import slug
from turnlog.rules.powers.abilities import Outcome

TREATMENT: dict[int, tuple[int, Proficiency]] = {
    15: (0, "trained"),
    20: (10, "expert"),
    30: (30, "master"),
    40: (50, "legendary"),
}


@fills("battle-medicine", "treat-wounds")
def _medicine(case: Case) -> Filled:
    treats = "exploration" in case.ability.traits
    if treats and case.play.game.encounter:
        raise invalid("Treat Wounds takes 10 minutes, so it cannot be done in an encounter.")
    if case.ability.dc not in TREATMENT:
        raise invalid(f"{case.ability.name} is attempted at DC 15, 20, 30 or 40.")
    bonus, needed = TREATMENT[case.ability.dc]
    if PROFICIENCY_STEP[case.actor.sheet.proficiencies.get("medicine", needed)] < PROFICIENCY_STEP[needed]:
        case.lacks(f"{case.actor.name} must be {needed} in Medicine for that DC.")
    outcomes = {
        CRITICAL_SUCCESS: Outcome(heal=Formula(4, 8, bonus), lose=("wounded",) * treats),
        SUCCESS: Outcome(heal=Formula(2, 8, bonus), lose=("wounded",) * treats),
        CRITICAL_FAILURE: Outcome(damage=Damage.parse("1d8")),
    }
    return Filled(replace(case.ability, outcomes=outcomes), open_dc=True)


@fills("administer-first-aid")
def _first_aid(case: Case) -> Filled:
    dying = case.target.profile.value_of("dying")
    if dying and case.command.damage_type is None:
        outcomes = {SUCCESS: Outcome(lose=("dying",)), CRITICAL_FAILURE: Outcome(change={"dying": 1})}
        return Filled(replace(case.ability, dc=15 + dying, outcomes=outcomes), open_dc=True)
    if not any(grant.damage and grant.damage.type == "bleed" for grant in case.target.profile.grants):
        raise invalid(f"{case.target.name} is neither dying nor bleeding.")
    outcomes = {SUCCESS: Outcome(procedure="stanch"), CRITICAL_FAILURE: Outcome(procedure="bleed-now")}
    return Filled(replace(case.ability, dc=case.command.dc or 15, outcomes=outcomes), detail="bleed")


@fills("treat-poison", "treat-disease")
def _treat_affliction(case: Case) -> Filled:
    kind = "disease" if "downtime" in case.ability.traits else "poison"
    if kind == "disease" and case.play.game.encounter:
        raise invalid("Treat Disease takes 8 hours, so it cannot be done in an encounter.")
    courses = [each.course for each in case.target.profile.effects if each.course]
    dcs = [course.affliction.dc for course in courses if kind in course.affliction.traits]
    if not dcs:
        raise invalid(f"{case.target.name} has no {kind} to treat.")
    return Filled(replace(case.ability, dc=max(dcs) if case.command.dc is None else case.command.dc))


@fills("assist-recovery")
def _assist_recovery(case: Case) -> Filled:
    kinds = [grant.damage.type for grant in case.target.profile.grants if grant.damage]
    kind = slug(case.command.damage_type) if case.command.damage_type else next(iter(kinds), None)
    if kind not in kinds:
        raise invalid(f"{case.target.name} has no such persistent damage.")
    if not 10 <= (case.command.dc or 15) <= 15:
        raise invalid("The flat check with help is DC 15, and at best DC 10.")
    return Filled(case.ability, detail=kind)


@fills("retch")
def _retch(case: Case) -> Filled:
    dcs = [grant.dc for grant in case.actor.profile.grants if grant.condition == "sickened" and grant.dc is not None]
    dc = case.command.dc if case.command.dc is not None else max(dcs, default=None)
    if dc is None and "sickened" in case.actor.profile.conditions:
        raise invalid(f'Nothing says what sickened {case.actor.name}; give its "dc".')
    return Filled(replace(case.ability, dc=dc))


@fills("refocus")
def _refocus(case: Case) -> Filled:
    actor = case.actor
    if case.play.game.encounter:
        raise invalid("Refocus takes 10 minutes, so it cannot be done in an encounter.")
    if actor.resources.get("focus", 0) >= actor.sheet.focus:
        raise invalid(f"{actor.name} has no Focus Point to regain.")
    if actor.profile.mark("refocused") and not case.play.game.switches.refocus_repeats:
        case.lacks(f"{actor.name} must spend a Focus Point before it can Refocus again.")
    return Filled(case.ability)
