"""Actions on another creature: helping, commanding, studying or disabling it."""

from msgspec.structs import replace

from turnlog.projections import statistics
from turnlog.referee.actions.particulars.case import Case, Filled, fills
from turnlog.referee.actions.strike import weapon_named
from turnlog.referee.refusal import invalid
from turnlog.referee.vetting.names import statistic
from turnlog.rules.degrees import (
    dc_by_level,
)
from turnlog.rules.modifiers import total_of
from turnlog.rules.names import slug


@fills("interact")
def _interact(case: Case) -> Filled:
    """On another creature, it shakes a sleeper awake."""
    return Filled(case.ability if case.target.id == case.actor.id else replace(case.ability, lose=(), procedure="wake"))


@fills("aid")
def _aid(case: Case) -> Filled:
    if case.target.id == case.actor.id:
        raise invalid("Aid is for someone else: name the ally as the target.")
    if case.command.stat:
        return Filled(case.ability, detail=statistic(case.command.stat, case.actor.sheet))
    if not case.actor.sheet.strikes:
        raise invalid(f'Say which skill {case.actor.name} helps with, in "stat".')
    return Filled(case.ability, weapon_named(case.actor, case.command.with_ or next(iter(case.actor.sheet.strikes))))


@fills("recall-knowledge")
def _recall_knowledge(case: Case) -> Filled:
    about_a_creature = case.target.id != case.actor.id and case.command.dc is None
    ability = replace(case.ability, dc=dc_by_level(case.target.sheet.level)) if about_a_creature else case.ability
    return Filled(ability, detail=case.command.fact)


@fills("disable-a-device")
def _disable_a_device(case: Case) -> Filled:
    hazard = case.target.sheet.hazard
    if hazard is None:
        raise invalid(f"{case.target.name} is not a hazard.")
    ways = {slug(skill): dc for skill, dc in hazard.disable.items()}
    best = max(ways, key=lambda skill: total_of(statistics.check_terms(case.actor, skill)), default="thievery")
    skill = case.ability.check if case.command.stat else best
    if skill not in ways and case.command.dc is None:
        raise invalid(f"{case.target.name} cannot be disabled with {skill}.")
    return Filled(replace(case.ability, check=skill, dc=ways.get(skill or "", case.command.dc)))


@fills("command")
def _command(case: Case) -> Filled:
    if case.target.sheet.master != case.actor.id:
        raise invalid(f"{case.target.name} is not {case.actor.name}'s minion.")
    if case.target.profile.mark("commanded"):
        case.lacks(f"{case.target.name} has already been commanded this turn.")
    return Filled(case.ability)


@fills("command-an-animal")
def _command_an_animal(case: Case) -> Filled:
    if case.target.sheet.master == case.actor.id:  # a companion needs no check
        return Filled(replace(_command(case).ability, check=None, targets=1, outcomes={}, procedure="command-minion"))
    if "animal" not in case.target.sheet.traits:
        raise invalid(f"{case.target.name} is not an animal.")
    return Filled(case.ability)
