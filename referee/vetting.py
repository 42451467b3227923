"""Checks the names in a sheet or command against the rulebook, and puts them in their standard form."""

from collections.abc import Collection, Mapping
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from turnlog.rules.abilities import Ability, Activity, Outcome, Spell, Subordinate, Trigger, Variant
from turnlog.rules.afflictions import Affliction
from turnlog.rules.data import RuleError
from turnlog.rules.forms import Defense, Form
from turnlog.rules.gear.arms import Weapon
from turnlog.rules.heightening import changes_of, varied
from turnlog.rules.modifiers import Modifier
from turnlog.rules.names import Vocabulary, slug, title, unknown
from turnlog.rules.notation import write
from turnlog.rules.sheet import Casting, Sheet, in_form
from turnlog.rules.space.senses import sense
from turnlog.rules.tables import statistics
from turnlog.rules.tables.actions import ACTIONS, OTHER_NAMES, REACTIONS
from turnlog.rules.tables.conditions import CONDITIONS, condition_named
from turnlog.rules.tables.damage_types import DAMAGE_TYPES, MATERIALS, OLDER_NAMES
from turnlog.rules.tables.specializations import SPECIALIZATIONS
from turnlog.rules.tables.traits import ALL_TRAITS, general_trait, weapon_trait

_O = TypeVar("_O", bound=Outcome)
_A = TypeVar("_A", bound=Activity)
_DEFENDED = {*DAMAGE_TYPES, "all", "physical", "energy", "precision", "non-magical", "critical-hits"}
_SPELLED = {
    "all-damage": "all", "nonlethal-attacks": "nonlethal", "death-effects": "death", "fear-effects": "fear",
    "critical-hit": "critical-hits", "area": "area-damage", "splash": "splash-damage", "flat-footed": "off-guard",
    **OLDER_NAMES,
}  # fmt: skip
_PLAIN_FACTS = {"melee", "ranged", "strike", "initiative", "physical", "energy", "critical", *ALL_TRAITS, *ACTIONS}
_FORBIDDABLE = {*_PLAIN_FACTS, "acting", "reacting"}
_OPEN_ENDED = Vocabulary({*_DEFENDED, *ALL_TRAITS, *CONDITIONS, *ACTIONS, "marked", "too-large", "ally", "enemy"})
LARGEST_SHEET = 200_000  # bytes of JSON


def statistic(typed: str, sheet: Sheet) -> str:
    """Any lore is a skill, as is whatever the sheet lists as one."""
    name = slug(typed)
    if name in statistics.STATISTICS or name in sheet.skills or name in sheet.proficiencies or name.endswith("lore"):
        return name
    raise unknown("statistic", typed, [*statistics.STATISTICS, *sheet.skills])


def vetted_traits(traits: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(general_trait, traits))


def vetted_material(typed: str | None) -> str | None:
    return general_trait(typed) if typed and slug(typed) not in MATERIALS else typed and slug(typed)


def vetted_conditions(conditions: Mapping[str, int | bool]) -> dict[str, int | bool]:
    return {condition_named(name): value for name, value in conditions.items() if value}


def vetted_modifiers(modifiers: tuple[Modifier, ...], sheet: Sheet, source: str = "") -> tuple[Modifier, ...]:
    if not modifiers:
        return ()
    known = {*statistics.GROUPS, *statistics.STATISTICS, *sheet.skills, *sheet.proficiencies}
    for modifier in modifiers:
        if slug(modifier.to) not in known and not slug(modifier.to).endswith("lore"):
            raise unknown("statistic to modify named", modifier.to, known)
    return tuple(
        replace(each, to=slug(each.to), when=_when(each.when, sheet), source=source or each.source[:80])
        for each in modifiers
    )


def _when(clauses: tuple[str, ...], sheet: Sheet) -> tuple[str, ...]:
    return tuple("|".join(_fact(fact.strip(), sheet) for fact in clause.split("|")) for clause in clauses)


def _fact(typed: str, sheet: Sheet) -> str:
    prefix, _, name = typed.replace("against ", "against:").partition(":")
    if prefix == "not":
        if name.startswith("not:"):
            raise RuleError(f'"{typed}" says not twice.')
        return "not:" + _fact(name, sheet)
    if not name:
        return (
            typed
            if typed in sheet.abilities or typed in sheet.spells
            else _among(typed, _PLAIN_FACTS, "trait or action")
        )
    match prefix:
        case "against":
            return "against:" + _among(name, _PLAIN_FACTS, "trait or action")
        case "with":
            return "with:" + _among(name, sheet.strikes, "Strike on this sheet named")
        case "self" | "target":
            return f"{prefix}:{name if name in sheet.abilities or name in sheet.spells else _loosely(name)}"
    raise unknown("kind of circumstance", prefix, ("not", "against", "with", "self", "target"))


def _among(typed: str, known: Collection[str], kind: str) -> str:
    if typed in known or slug(typed) in known:
        return typed if typed in known else slug(typed)
    raise unknown(kind, typed, known)


def _loosely(typed: str) -> str:
    """For lists that have no end: a name is refused only as a near miss."""
    return general_trait(_SPELLED.get(slug(typed), typed), _OPEN_ENDED)


def vetted_trigger(trigger: Trigger, sheet: Sheet) -> Trigger:
    return replace(trigger, when=_when(trigger.when, sheet))


def _subordinate(action: Subordinate, sheet: Sheet) -> Subordinate:
    if action.with_:
        _among(action.with_, sheet.strikes, "Strike on this sheet named")
    if action.do == "act":
        action = replace(action, action=_among(action.action or "", ACTIONS, "basic action"))
    return replace(action, modifiers=vetted_modifiers(action.modifiers, sheet))


def _forbidden(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(_among(name, _FORBIDDABLE, "trait or action") for name in names)


def vetted_affliction(affliction: Affliction, sheet: Sheet) -> Affliction:
    spans = (affliction.onset, affliction.max_duration, *(stage.lasts for stage in affliction.stages))
    if any(span and not span.rounds for span in spans):
        raise RuleError(f"The times of {affliction.name} are spans, such as 1 round or 1 day.")
    stages = tuple(
        replace(each, conditions=vetted_conditions(each.conditions), modifiers=vetted_modifiers(each.modifiers, sheet))
        for each in affliction.stages
    )
    return replace(
        affliction, stages=stages, traits=vetted_traits(affliction.traits), forbids=_forbidden(affliction.forbids)
    )


def _outcome(outcome: _O, sheet: Sheet, source: str) -> _O:
    if outcome.procedure:
        raise RuleError('The field "procedure" is only for the built-in actions.')
    aura = outcome.aura
    return replace(
        outcome,
        aura=aura
        and replace(
            aura, modifiers=vetted_modifiers(aura.modifiers, sheet), conditions=vetted_conditions(aura.conditions)
        ),
        form=outcome.form and _among(outcome.form, sheet.forms, "form on this sheet named"),
        summons=outcome.summons and _among(outcome.summons, sheet.summons, "summons on this sheet named"),
        conditions=vetted_conditions(outcome.conditions),
        affliction=outcome.affliction and vetted_affliction(outcome.affliction, sheet),
        change={condition_named(name): by for name, by in outcome.change.items()},
        lose=tuple(name if name in sheet.abilities | sheet.spells else condition_named(name) for name in outcome.lose),
        modifiers=vetted_modifiers(outcome.modifiers, sheet, source),
        extra_damage=tuple(replace(each, when=_when(each.when, sheet)) for each in outcome.extra_damage),
        forbids=_forbidden(outcome.forbids),
        does=tuple(_subordinate(each, sheet) for each in outcome.does),
        actor=outcome.actor and _outcome(outcome.actor, sheet, source),
    )


def _activity(name: str, activity: _A, sheet: Sheet) -> _A:
    label = activity.name or title(name)
    if sum((activity.attack is not False, activity.save is not None, activity.check is not None)) > 1:
        raise RuleError(f"{label} can have only one of attack, save and check.")
    if activity.basic and not activity.save:
        raise RuleError(f"{label} is basic, but names no save.")
    if activity.outcomes and activity.attack is False and not activity.save and not activity.check:
        raise RuleError(f"{label} has outcomes, but no attack, save or check to choose among them.")
    traits = vetted_traits(activity.traits)
    if activity.aura:
        activity = replace(activity, aura=replace(activity.aura, traits=(*activity.aura.traits, *traits)))
    return replace(
        _outcome(activity, sheet, label),
        traits=traits,
        check=activity.check and statistic(activity.check, sheet),
        against=activity.against and ("ac" if slug(activity.against) == "ac" else statistic(activity.against, sheet)),
        outcomes={degree: _outcome(each, sheet, label) for degree, each in activity.outcomes.items()},
    )


def _ability(name: str, ability: Ability, sheet: Sheet) -> Ability:
    if ability.save and ability.dc is None and sheet.class_dc is None:
        raise RuleError(f"The ability {name} calls for a save, so it needs a dc, or the sheet a class_dc.")
    if ability.attack is True and sheet.spell_attack is None and sheet.spell_dc is None:
        raise RuleError(f"The ability {name} is an attack, so give its modifier, as in attack: 7.")
    return replace(
        _activity(name, ability, sheet),
        requires=_when(ability.requires, sheet),
        trigger=ability.trigger and vetted_trigger(ability.trigger, sheet),
    )


def _spell(name: str, spell: Spell, sheet: Sheet) -> Spell:
    def variant(given: Variant) -> Variant:
        whole = _activity(name, varied(spell, given), sheet)
        return Variant(**{field: getattr(whole, field) for field in changes_of(given)})

    entry = spell.entry and _among(spell.entry, sheet.casting, "casting entry named")
    if spell.uses is not None and (not entry or sheet.casting[entry].kind in ("spontaneous", "prepared")):
        raise RuleError(f"The spell {name} has uses, so its entry must be innate, an item or a consumable.")
    if any(rank < spell.lowest_rank for rank in spell.known):
        raise RuleError(f"The spell {name} cannot be known below its own rank.")
    if (ritual := spell.ritual) and not (ritual.takes.rounds and spell.check and spell.rank):
        raise RuleError(f"The ritual {name} needs a rank, a check, and a span that it takes, such as 1 hour.")
    return replace(
        _activity(name, spell, sheet),
        entry=entry,
        at_rank={rank: variant(each) for rank, each in spell.at_rank.items()},
        by_actions={actions: variant(each) for actions, each in spell.by_actions.items()},
        ritual=ritual and replace(ritual, secondary=tuple(statistic(each, sheet) for each in ritual.secondary)),
    )


def _check_entry(name: str, entry: Casting, sheet: Sheet) -> None:
    own = {key: spell for key, spell in sheet.spells.items() if spell.entry == name}
    for rank, spells in entry.prepared.items():
        if entry.kind != "prepared" or len(spells) > entry.slots.get(rank, 0):
            raise RuleError(f"{name} must be of the kind prepared, with a slot for each spell of rank {rank}.")
        for spell in spells:
            if spell not in own:
                raise unknown(f"spell of the entry {name} named", spell, own)
            if own[spell].rank > rank:
                raise RuleError(f"{spell} cannot be prepared below its own rank.")


def _form(name: str, form: Form, sheet: Sheet) -> Form:
    if any(weapon.magazine is not None for weapon in form.strikes.values()):
        raise RuleError(f"The Strikes of the form {name} cannot have magazines.")
    for written in form.senses:
        sense(written)
    shaped = replace(in_form(sheet, form), forms={}, summons={})  # its bearer may be someone else
    return replace(
        form,
        skills={slug(skill): value for skill, value in form.skills.items()},
        strikes={key: _weapon(key, each, shaped) for key, each in form.strikes.items()},
        abilities={key: _ability(key, each, shaped) for key, each in form.abilities.items()},
        immunities=tuple(map(_loosely, form.immunities)),
        weaknesses=_defenses(form.weaknesses),
        resistances=_defenses(form.resistances),
    )


def _weapon(name: str, weapon: Weapon, sheet: Sheet) -> Weapon:
    if (weapon.attack is None) == (weapon.proficiency is None):
        raise RuleError(f'The Strike {name} needs either "attack" (its total) or "proficiency".')
    if weapon.specialization and not weapon.group:
        raise RuleError(f"The Strike {name} has a critical specialization, so it needs its group.")
    return replace(
        weapon,
        traits=tuple(map(weapon_trait, weapon.traits)),
        group=weapon.group and _among(weapon.group, SPECIALIZATIONS, "weapon group"),
        material=vetted_material(weapon.material),
        on_hit=weapon.on_hit and _outcome(weapon.on_hit, sheet, name),
        on_critical=weapon.on_critical and _outcome(weapon.on_critical, sheet, name),
    )


def _defenses(defenses: tuple[Defense, ...]) -> tuple[Defense, ...]:
    return tuple(
        Defense(_loosely(each.type), each.value, tuple(_loosely(name) for name in each.except_)) for each in defenses
    )


def _reaction(typed: str, sheet: Sheet) -> str:
    return _among(OTHER_NAMES.get(slug(typed), typed), [*REACTIONS, *sheet.abilities], "reaction")


def vetted_sheet(creature: str, sheet: Sheet) -> Sheet:
    if len(msgspec.json.encode(sheet, enc_hook=write)) > LARGEST_SHEET:
        raise RuleError(f"A sheet is at most {LARGEST_SHEET // 1000} KB.")
    if sheet.current_hp is not None and sheet.current_hp > sheet.hp:
        raise RuleError(f"{creature} has {sheet.current_hp} current_hp, which is more than its {sheet.hp} hp.")
    sheet = replace(
        sheet,
        skills={slug(name): value for name, value in sheet.skills.items()},
        proficiencies={slug(name): rank for name, rank in sheet.proficiencies.items()},
    )
    for written in sheet.senses:
        sense(written)
    for name, entry in sheet.casting.items():
        _check_entry(name, entry, sheet)
    for name, called in sheet.summons.items():
        if called.summons:
            raise RuleError(f"The summoned {name} cannot summon others.")
        vetted_sheet(name, called)
    implied = (*(["hazard"] if sheet.hazard else ()), *(["minion"] if sheet.master else ()))
    regeneration = sheet.regeneration
    return replace(
        sheet,
        name=sheet.name or title(creature),
        side=slug(sheet.side or "").rstrip(".") or ("party" if sheet.pc else "foes"),
        traits=tuple(dict.fromkeys((*vetted_traits(sheet.traits), *implied))),
        conditions=vetted_conditions(sheet.conditions),
        immunities=tuple(_loosely(name) for name in sheet.immunities),
        weaknesses=_defenses(sheet.weaknesses),
        resistances=_defenses(sheet.resistances),
        regeneration=regeneration
        and replace(regeneration, stopped_by=tuple(_loosely(name) for name in regeneration.stopped_by)),
        reactions=tuple(_reaction(name, sheet) for name in sheet.reactions),
        strikes={name: _weapon(name, weapon, sheet) for name, weapon in sheet.strikes.items()},
        spells={name: _spell(name, spell, sheet) for name, spell in sheet.spells.items()},
        forms={name: _form(name, form, sheet) for name, form in sheet.forms.items()},
        abilities={name: _ability(name, ability, sheet) for name, ability in sheet.abilities.items()},
    )
