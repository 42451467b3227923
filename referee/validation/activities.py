"""What a creature can do: its Strikes, abilities and spells, and the forms and afflictions that they bring."""

from collections.abc import Collection
from typing import TypeVar

from msgspec.structs import asdict, replace

from turnlog.projections.statistics import spell_attack_base
from turnlog.referee.validation.language import Place, vetted_language
from turnlog.referee.validation.names import (
    among,
    loosely,
    statistic,
    vetted_conditions,
    vetted_forbids,
    vetted_material,
    vetted_modifiers,
    vetted_traits,
    vetted_trigger,
    vetted_when,
)
from turnlog.rules.data import RuleError
from turnlog.rules.editions import condition_named, rulebook_of
from turnlog.rules.editions.first.criticals import critical_named
from turnlog.rules.editions.first.tracks import with_its_stages
from turnlog.rules.gear.arms import Weapon
from turnlog.rules.language.ignored import why_shorthand_is_ignored
from turnlog.rules.names import slug, title
from turnlog.rules.powers.abilities import Ability, Activity, Outcome, Spell, Subordinate, Variant
from turnlog.rules.powers.afflictions import Affliction
from turnlog.rules.powers.forms import Defense, Form
from turnlog.rules.powers.heightening import VARIABLE, changes_of, variant_of, varied
from turnlog.rules.sheet import Sheet, in_form
from turnlog.rules.space.senses import sense
from turnlog.rules.tables.specializations import SPECIALIZATIONS
from turnlog.rules.tables.traits import weapon_trait

_T = TypeVar("_T")
_O = TypeVar("_O", bound=Outcome)
_A = TypeVar("_A", bound=Activity)
_SAME_FOR_ALL_TARGETS = (
    "name", "traits", "range", "area", "affects", "zone", "targets", "attack", "actor", "summons", "teleports",
    "by_trait", "operations", "requirements",
)  # fmt: skip


def _subordinate(action: Subordinate, sheet: Sheet) -> Subordinate:
    if action.with_:
        among(action.with_, sheet.strikes, "Strike on this sheet named")
    if action.do == "act":
        action = replace(action, action=among(action.action or "", rulebook_of(sheet).actions, "basic action"))
    return replace(action, modifiers=vetted_modifiers(action.modifiers, sheet))


def vetted_affliction(affliction: Affliction, sheet: Sheet) -> Affliction:
    if affliction.track and not affliction.frequency:
        raise RuleError(f'{affliction.name} follows a track, so it needs a "frequency", such as 1 round.')
    if not (affliction.track or affliction.stages):
        raise RuleError(f'{affliction.name} needs at least one stage, in "stages".')
    affliction = with_its_stages(affliction) if affliction.track else affliction
    spans = (affliction.onset, affliction.max_duration, *(stage.lasts for stage in affliction.stages))
    if any(span and not span.rounds for span in spans):
        raise RuleError(f"The times of {affliction.name} are spans, such as 1 round or 1 day.")
    stages = tuple(
        replace(
            each,
            conditions=vetted_conditions(each.conditions, sheet),
            modifiers=vetted_modifiers(each.modifiers, sheet),
        )
        for each in affliction.stages
    )
    return replace(
        affliction, stages=stages, traits=vetted_traits(affliction.traits), forbids=vetted_forbids(affliction.forbids)
    )


def vetted_outcome(outcome: _O, sheet: Sheet, source: str) -> _O:
    if outcome.procedure:
        raise RuleError('The field "procedure" is only for the built-in actions.')
    aura, book = outcome.aura, rulebook_of(sheet)
    return replace(
        outcome,
        aura=aura
        and replace(
            aura,
            modifiers=vetted_modifiers(aura.modifiers, sheet),
            conditions=vetted_conditions(aura.conditions, sheet),
            rules=vetted_rules("an aura", aura.rules, sheet),
        ),
        form=outcome.form and among(outcome.form, sheet.forms, "form on this sheet named"),
        summons=outcome.summons and among(outcome.summons, sheet.summons, "summons on this sheet named"),
        conditions=vetted_conditions(outcome.conditions, sheet),
        affliction=outcome.affliction and vetted_affliction(outcome.affliction, sheet),
        change={condition_named(name, book): by for name, by in outcome.change.items()},
        lose=tuple(
            name if name in sheet.abilities | sheet.spells else condition_named(name, book) for name in outcome.lose
        ),
        modifiers=vetted_modifiers(outcome.modifiers, sheet, source),
        extra_damage=tuple(replace(each, when=vetted_when(each.when, sheet)) for each in outcome.extra_damage),
        forbids=vetted_forbids(outcome.forbids),
        counteracts=vetted_traits(outcome.counteracts),
        does=tuple(_subordinate(each, sheet) for each in outcome.does),
        actor=outcome.actor and vetted_outcome(outcome.actor, sheet, source),
    )


def vetted_rules(label: str, written: _T, sheet: Sheet, bound: Collection[str] = (), triggered: bool = False) -> _T:
    """Vet a list of rules, operations or requirements, with whatever is written out inside them."""
    if not written:
        return written

    def nested(part: object) -> object:
        match part:
            case Weapon(attack=None, proficiency=None):
                return replace(vetted_weapon(label, replace(part, attack=0), sheet), attack=None)
            case Weapon():
                return vetted_weapon(label, part, sheet)
            case Ability():
                return vetted_ability(label, part, replace(sheet, class_dc=sheet.class_dc or 0))
            case Form():
                return vetted_form(label, part, sheet)
        return (
            vetted_affliction(part, sheet) if isinstance(part, Affliction) else part
        )  # a sheet is vetted as it arrives

    return vetted_language(written, Place(label, sheet, nested, frozenset(bound), triggered))


def _defense(typed: str, sheet: Sheet) -> str:
    return slug(typed) if slug(typed) in rulebook_of(sheet).armor_classes else statistic(typed, sheet)


def _activity(name: str, activity: _A, sheet: Sheet) -> _A:
    label = activity.name or title(name)
    if reason := why_shorthand_is_ignored(activity):
        raise RuleError(f"{label} {reason}")
    traits = vetted_traits(activity.traits)
    if activity.aura:
        activity = replace(activity, aura=replace(activity.aura, traits=(*activity.aura.traits, *traits)))
    return replace(
        vetted_outcome(activity, sheet, label),
        traits=traits,
        operations=vetted_rules(label, activity.operations, sheet, triggered=bool(getattr(activity, "trigger", None))),
        requirements=vetted_rules(label, activity.requirements, sheet),
        check=activity.check and statistic(activity.check, sheet),
        against=activity.against and _defense(activity.against, sheet),
        outcomes={degree: vetted_outcome(each, sheet, label) for degree, each in activity.outcomes.items()},
        by_trait={
            loosely(trait, sheet): _for_a_trait(name, activity, each, sheet)
            for trait, each in activity.by_trait.items()
        },
    )


def _variant(name: str, usual: Activity, given: Variant, sheet: Sheet) -> Variant:
    given = replace(given, without=tuple(among(each, VARIABLE, "field to go without named") for each in given.without))
    usual = usual if isinstance(usual, Variant) else Variant(**asdict(replace(usual.bare_activity(), operations=())))
    whole = _activity(name, varied(usual, given), sheet)
    return variant_of({field: getattr(whole, field) for field in changes_of(given)})


def _for_a_trait(name: str, usual: Activity, given: Variant, sheet: Sheet) -> Variant:
    if shared := [field for field in _SAME_FOR_ALL_TARGETS if field in given.without or getattr(given, field)]:
        raise RuleError(f'In {name}, "{shared[0]}" is the same for every target, so by_trait cannot change it.')
    if not isinstance(usual, Variant) and (given.heighten or "heighten" in given.without):
        raise RuleError(f"{title(name)} is no spell, so it is not heightened.")
    return _variant(name, replace(usual, by_trait={}), given, sheet)


def vetted_ability(name: str, ability: Ability, sheet: Sheet) -> Ability:
    unsaid = ability.dc is None and any(each.save and each.dc is None for each in (ability, *ability.by_trait.values()))
    if unsaid and not ability.passive and rulebook_of(sheet).effect_dc(sheet, None) is None:
        raise RuleError(f"The ability {name} calls for a save, so it needs a dc, or the sheet a class_dc.")
    if ability.attack is True and spell_attack_base(sheet) is None:
        raise RuleError(f"The ability {name} is an attack, so give its modifier, as in attack: 7.")
    return replace(
        _activity(name, ability, sheet),
        rules=vetted_rules(ability.name or title(name), ability.rules, sheet),
        requires=vetted_when(ability.requires, sheet),
        trigger=ability.trigger and vetted_trigger(ability.trigger, sheet),
    )


def vetted_spell(name: str, spell: Spell, sheet: Sheet) -> Spell:
    if spell.without:
        raise RuleError(f'The spell {name} has "without", which belongs under at_rank, by_actions or by_trait.')
    if spell.trigger and (spell.by_actions or spell.ritual):
        raise RuleError(f"The spell {name} is a reaction, so it is no ritual and takes no choice of actions.")
    entry = spell.entry and among(spell.entry, sheet.casting, "casting entry named")
    if spell.uses is not None and (not entry or sheet.casting[entry].kind in ("spontaneous", "prepared")):
        raise RuleError(f"The spell {name} has uses, so its entry must be innate, an item or a consumable.")
    if any(rank < spell.lowest_rank for rank in spell.known):
        raise RuleError(f"The spell {name} cannot be known below its own rank.")
    if (ritual := spell.ritual) and not (ritual.takes.rounds and spell.check and spell.rank):
        raise RuleError(f"The ritual {name} needs a rank, a check, and a span that it takes, such as 1 hour.")
    return replace(
        _activity(name, spell, sheet),
        entry=entry,
        trigger=spell.trigger and vetted_trigger(spell.trigger, sheet),
        at_rank={rank: _variant(name, spell, each, sheet) for rank, each in spell.at_rank.items()},
        by_actions={actions: _variant(name, spell, each, sheet) for actions, each in spell.by_actions.items()},
        ritual=ritual and replace(ritual, secondary=tuple(statistic(each, sheet) for each in ritual.secondary)),
    )


def vetted_form(name: str, form: Form, sheet: Sheet) -> Form:
    if any(weapon.magazine is not None for weapon in form.strikes.values()):
        raise RuleError(f"The Strikes of the form {name} cannot have magazines.")
    for written in form.senses:
        sense(written)
    shaped = replace(in_form(sheet, form), forms={}, summons={})  # its bearer may be someone else
    return replace(
        form,
        skills={slug(skill): value for skill, value in form.skills.items()},
        strikes={key: vetted_weapon(key, each, shaped) for key, each in form.strikes.items()},
        abilities={key: vetted_ability(key, each, shaped) for key, each in form.abilities.items()},
        immunities=tuple(loosely(each, sheet) for each in form.immunities),
        weaknesses=vetted_defenses(form.weaknesses, sheet),
        resistances=vetted_defenses(form.resistances, sheet),
    )


def vetted_weapon(name: str, weapon: Weapon, sheet: Sheet) -> Weapon:
    own_fields, worked_out = rulebook_of(sheet).own_fields, weapon.attack is None and sheet.bab is not None
    if (weapon.attack is None) == (weapon.proficiency is None) and not worked_out:
        other = '"bab" on the sheet' if "Sheet.bab" in own_fields else '"proficiency"'
        raise RuleError(f'The Strike {name} needs either "attack" (its total) or {other}.')
    if weapon.critical:
        critical_named(weapon.critical)
    groups = SPECIALIZATIONS if "Weapon.specialization" in own_fields else (slug(weapon.group or ""),)
    if weapon.specialization and not weapon.group:
        raise RuleError(f"The Strike {name} has a critical specialization, so it needs its group.")
    return replace(
        weapon,
        traits=tuple(map(weapon_trait, weapon.traits)),
        group=weapon.group and among(weapon.group, groups, "weapon group"),
        material=vetted_material(weapon.material),
        ammunition=weapon.ammunition and slug(weapon.ammunition),
        rules=vetted_rules(f"the Strike {name}", weapon.rules, sheet),
        explosion=vetted_rules(f"the Strike {name}", weapon.explosion, sheet),
        on_hit=weapon.on_hit and vetted_outcome(weapon.on_hit, sheet, name),
        on_critical=weapon.on_critical and vetted_outcome(weapon.on_critical, sheet, name),
    )


def vetted_defenses(defenses: tuple[Defense, ...], sheet: Sheet) -> tuple[Defense, ...]:
    return tuple(
        Defense(loosely(each.type, sheet), each.value, tuple(loosely(name, sheet) for name in each.except_))
        for each in defenses
    )
