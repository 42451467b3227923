"""Gathers a creature's active rules from their sources, and lays those that shape a sheet over it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from turnlog.events.records import Effect
from turnlog.projections.own_scope import OwnScope
from turnlog.rules.dice import Damage
from turnlog.rules.gear.outfit import Outfit
from turnlog.rules.language import rules as kinds
from turnlog.rules.language.expressions import Predicate, all_of
from turnlog.rules.language.index import Active, Source, activated
from turnlog.rules.language.shorthand import only_with, rules_from
from turnlog.rules.language.templates import with_words
from turnlog.rules.language.vocabulary import needs_the_table
from turnlog.rules.names import title
from turnlog.rules.powers.abilities import Ability, Trigger
from turnlog.rules.powers.forms import Defense
from turnlog.rules.sheet import Sheet
from turnlog.rules.space.grid import SIZES
from turnlog.rules.tables.damage_types import DAMAGE_TYPES
from turnlog.rules.tables.specializations import SPECIALIZATIONS
from turnlog.rules.tables.traits import is_a_weapon_trait


class Triggered(Struct, frozen=True, gc=False):
    """Something that a creature does, or may do, when an event comes."""

    id: str
    ability: Ability
    trigger: Trigger
    origin: Literal["basic", "ability", "spell", "effect", "rule"]
    source: Source
    when: Predicate | None = None
    compulsory: bool = False

    @classmethod
    def of(cls, name: str, ability: Ability, origin: Any, source: Source | None = None) -> "Triggered":
        assert ability.trigger
        label = ability.name or title(name)
        return cls(name, ability, ability.trigger, origin, source or Source(label, name), all_of(ability.trigger.when))

    @classmethod
    def of_rule(cls, active: Active[kinds.TriggerRule]) -> "Triggered":
        rule, source = active.rule, active.source
        if (ability := rule.memo.get(source.label)) is None:
            rule.memo.clear()  # a label can be anything, so only the latest is kept
            trigger = Trigger(rule.events, rule.who, rule.within, aim=rule.aim)
            ability = rule.memo[source.label] = Ability(
                name=source.label[:80], traits=rule.traits, trigger=trigger, free=rule.offer != "reaction",
                once_per=rule.once_per, times=rule.times, operations=rule.operations,
            )  # fmt: skip
        assert ability.trigger
        return cls(rule.id or source.id, ability, ability.trigger, "rule", source, rule.when, rule.offer is None)


def source_of(effect: Effect) -> Source:
    bound = {"rank": effect.rank} if effect.rank else {}
    bound |= {} if effect.dc is None else {"dc": effect.dc}
    return Source(effect.label, effect.name, bound | effect.bound, effect.id, effect.source, effect.subject)


def of_effect(effect: Effect) -> list[Active[Any]]:
    flat = rules_from(effect.modifiers, effect.extra_damage, effect.forbids, effect.exposes, effect.aura)
    return activated((*flat, *effect.rules), source_of(effect))


def _of_ability(name: str, ability: Ability) -> list[Active[Any]]:
    if (found := ability.memo.get(name_key := ("rules", name))) is None:
        flat = rules_from(ability.modifiers, ability.extra_damage, aura=ability.aura) if ability.passive else ()
        found = ability.memo[name_key] = activated((*flat, *ability.rules), Source(ability.name or title(name), name))
    assert isinstance(found, list)
    return found


def of_sheet(sheet: Sheet) -> Iterator[Active[Any]]:
    for name, ability in sheet.abilities.items():
        if ability.passive or ability.rules:
            yield from _of_ability(name, ability)
    for name, weapon in sheet.strikes.items():
        if weapon.rules:
            own = [only_with(each, f"with:{name}") for each in weapon.rules]
            yield from activated(own, Source(weapon.name or title(name), name))


def of_outfit(outfit: Outfit) -> Iterator[Active[Any]]:
    for label, extras in outfit.extra_damage.items():
        yield from activated(rules_from(extra_damage=extras), Source(label))
    for label, rules in outfit.rules.items():
        yield from activated(rules, Source(label, "-".join(label.lower().split())))


def shapes_the_sheet(rule: kinds.BaseRule) -> bool:
    """A defence does, unless it depends on the blow."""
    if isinstance(rule, kinds.DefenseRule):
        return not any(each and needs_the_table(each) for each in (rule.when, rule.value))
    return isinstance(rule, kinds.Shaping)


def with_defense(sheet: Sheet, rule: kinds.DefenseRule, scope: Any) -> Sheet:
    name = with_words(rule.type, scope)
    if rule.kind == "immunity":
        return replace(sheet, immunities=(*sheet.immunities, name))
    field = "weaknesses" if rule.kind == "weakness" else "resistances"
    defense = Defense(name, max(0, rule.value.of(scope) if rule.value else 0), rule.except_)
    return replace(sheet, **{field: (*getattr(sheet, field), defense)})


def shaped(sheet: Sheet, rules: Iterable[Active[Any]], scope_of: Callable[[Sheet, Source], OwnScope]) -> Sheet:
    given: dict[str, list[kinds.AddedStrike]] = {}  # by source
    for active in [each for each in rules if shapes_the_sheet(each.rule)]:
        rule, scope = active.rule, scope_of(sheet, active.source)
        if rule.when and not rule.when.holds(scope):
            continue
        match rule:
            case kinds.DefenseRule():
                sheet = with_defense(sheet, rule, scope)
            case kinds.AddedStrike():
                sheet = replace(sheet, strikes=sheet.strikes | {rule.id: _rated(sheet, _as_chosen(rule, scope))})
                given.setdefault(active.source.id, []).append(rule)
            case kinds.AddedActivity():
                sheet = replace(sheet, abilities=sheet.abilities | {rule.id: rule.ability})
            case kinds.SpeedRule(mode="land"):
                sheet = replace(sheet, speed=min(300, max(sheet.speed or 0, rule.feet.of(scope))))
            case kinds.SpeedRule():
                feet = min(300, max(sheet.speeds.get(rule.mode, 0), rule.feet.of(scope)))  # type: ignore[arg-type]
                sheet = replace(sheet, speeds=sheet.speeds | {rule.mode: feet})
            case kinds.SenseRule():
                sheet = replace(sheet, senses=(*sheet.senses, rule.sense))
            case kinds.SizeRule():
                size = SIZES[max(0, min(len(SIZES) - 1, SIZES.index(rule.size or sheet.size) + rule.steps))]
                sheet = replace(
                    sheet, size=size, reach=(sheet.reach if rule.reach is None else rule.reach) + rule.more_reach
                )
            case kinds.TraitsRule():
                traits = tuple(each for each in dict.fromkeys((*sheet.traits, *rule.gains)) if each not in rule.loses)
                immunities = tuple(each for each in sheet.immunities if each not in rule.not_immune)
                sheet = replace(sheet, traits=traits, immunities=immunities)
            case kinds.LightRule():
                sheet = replace(sheet, light=min(500, max(sheet.light, rule.feet.of(scope))))
    for added in given.values():
        if any(each.only for each in added):
            return replace(sheet, strikes={each.id: sheet.strikes[each.id] for each in added})
    return sheet


def _as_chosen(rule: kinds.AddedStrike, scope: OwnScope) -> Any:
    """A choice that names no weapon trait or damage type, such as `none`, changes nothing."""
    strike, (first, *others) = rule.strike, rule.strike.damage.parts
    if not (rule.traits or rule.damage_type or rule.group):
        return strike
    traits = [trait for each in rule.traits if is_a_weapon_trait(trait := with_words(each, scope))]
    kind, group = (with_words(each or "", scope) for each in (rule.damage_type, rule.group))
    return replace(
        strike, traits=(*strike.traits, *traits), group=group if group in SPECIALIZATIONS else strike.group,
        damage=Damage(first._replace(type=kind if kind in DAMAGE_TYPES else first.type), *others),
    )  # fmt: skip


def _rated(sheet: Sheet, strike: Any) -> Any:
    if strike.attack is not None or strike.proficiency or sheet.bab is not None:
        return strike
    totals = [each.attack for each in sheet.strikes.values() if each.attack is not None and each.range is None]
    ranked = not {"unarmed", "simple", "martial"}.isdisjoint(sheet.proficiencies)
    if totals and not ranked:
        return replace(strike, attack=max(totals))
    rank = sheet.proficiencies.get(strike.category or "unarmed", "untrained" if ranked else "trained")
    return replace(strike, proficiency=rank)
