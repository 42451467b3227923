"""Rules and operations: every name in them must mean something, and nothing in them may be ignored."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from turnlog.referee.validation import names
from turnlog.rules.data import RuleError
from turnlog.rules.editions import condition_named, rulebook_of
from turnlog.rules.language import operations as do
from turnlog.rules.language import rules as kinds
from turnlog.rules.language.expressions import Expression
from turnlog.rules.language.ignored import why_ignored
from turnlog.rules.language.templates import WORD
from turnlog.rules.language.vocabulary import BY_NAME, OF_A_CREATURE, OF_THE_MOMENT
from turnlog.rules.names import slug, unknown
from turnlog.rules.sheet import Sheet
from turnlog.rules.space.senses import sense
from turnlog.rules.tables.damage_types import DAMAGE_TYPES
from turnlog.rules.tables.statistics import SAVES
from turnlog.rules.tables.traits import weapon_trait

_T = TypeVar("_T")
_PARTS = (kinds.BaseRule, do.BaseOperation, do.Requirement)
_HOLDS_PARTS = (*_PARTS, tuple)
_OWN_NAMES = {*OF_A_CREATURE, *OF_THE_MOMENT, "self", "side"}
_LEAVES = {str, int, bool}
DEEPEST = 20


class Place(Struct, frozen=True):
    """Where the data stands."""

    label: str
    sheet: Sheet
    nested: Callable[[Any], Any]  # vets a Strike, ability, form, affliction or sheet that is written inside it
    bound: frozenset[str] = frozenset()
    triggered: bool = False
    depth: int = 0


def _bound_in(value: object) -> Iterator[str]:
    waiting = [value]
    while waiting:
        match part := waiting.pop():
            case tuple():
                waiting += [each for each in part if isinstance(each, _HOLDS_PARTS)]
                continue
            case do.Bind() | do.Choose():
                yield part.name
            case do.ApplyEffect():
                yield from part.values
            case do.MakeStrike() if part.type_as:
                yield part.type_as
        if isinstance(part, _PARTS):
            waiting += [each for each in filter(None, astuple(part)) if isinstance(each, _HOLDS_PARTS)]


def vetted_language(value: _T, place: Place) -> _T:
    """`value` is a list of rules, operations or requirements."""
    bound = frozenset(_bound_in(value))
    if taken := bound & _OWN_NAMES:
        raise RuleError(f'In {place.label}, "{min(taken)}" is one of the language\'s own names; choose another.')
    try:
        vetted: _T = _vetted(value, replace(place, bound=place.bound | bound))
    except RuleError as error:
        raise RuleError(f"In {place.label}: {error}") from None
    return vetted


def _vetted(value: Any, place: Place) -> Any:
    if type(value) in _LEAVES:
        return value
    if isinstance(value, Expression):
        _check_expression(value, place)
    elif isinstance(value, tuple):
        return tuple([_vetted(each, place) for each in value])
    elif isinstance(value, dict):
        return {key: _vetted(each, place) for key, each in value.items()}
    elif isinstance(value, _PARTS):
        if place.depth > DEEPEST:
            raise RuleError(f"Operations and rules stand at most {DEEPEST} deep inside one another.")
        if reason := why_ignored(value, place.triggered):
            raise RuleError(reason)
        triggered = place.triggered or isinstance(value, kinds.TriggerRule)
        inner = Place(place.label, place.sheet, place.nested, place.bound, triggered, place.depth + 1)
        fields = zip(value.__struct_fields__, astuple(value), strict=True)
        parts = {name: _vetted(part, inner) for name, part in fields if part and type(part) not in _LEAVES}
        return replace(value, **parts | _names_in(value, place))
    return place.nested(value) if isinstance(value, Struct) else value


def _check_expression(expression: Expression, place: Place) -> None:
    for tag in expression.tags:
        names.check_tag(tag, place.sheet)
    for word in expression.words - place.bound:
        raise unknown("choice named", word, place.bound)
    for name in expression.numbers - place.bound - OF_THE_MOMENT.keys():
        kind, colon, which = name.removeprefix("target.").removeprefix("source.").partition(":")
        if kind not in (BY_NAME if colon else OF_A_CREATURE):
            raise unknown("number named", name, [*OF_A_CREATURE, *OF_THE_MOMENT, *place.bound])
        if kind == "condition":
            condition_named(which, rulebook_of(place.sheet))


def _names_in(part: Any, place: Place) -> dict[str, Any]:
    """Return the fields that hold names, in their standard form."""
    sheet, book = place.sheet, rulebook_of(place.sheet)

    def named(written: Any, vet: Callable[[str], str]) -> Any:
        if isinstance(written, tuple):
            return tuple(named(each, vet) for each in written)
        if not written or "$" not in written:
            return written and vet(written)
        for word in set(WORD.findall(written)) - place.bound:
            raise unknown("choice named", word, place.bound)
        return written

    def condition(written: str) -> Any:
        return named(written, lambda each: condition_named(each, book))

    def statistic(written: Any, *others: str) -> Any:
        return named(written, lambda each: slug(each) if slug(each) in others else names.statistic(each, sheet))

    match part:
        case (
            kinds.ModifierRule()
            | kinds.ChangedDegree()
            | kinds.RollTwice()
            | kinds.Note()
            | kinds.Adjustment()
            | kinds.ProficiencyRule()
            | kinds.Substitute()
            | kinds.OtherSkill()
        ):
            return {"to": named(part.to, lambda each: names.selector(each, sheet))}
        case kinds.DefenseRule():
            return {
                field: named(getattr(part, field), lambda e: names.loosely(e, sheet)) for field in ("type", "except_")
            }
        case kinds.AlteredStrike():
            kind = named(part.damage_type, lambda each: names.among(each, DAMAGE_TYPES, "damage type"))
            return {
                "traits": named(part.traits, weapon_trait),
                "material": names.vetted_material(part.material),
                "damage_type": kind,
            }
        case kinds.Forbid():
            return {
                "actions": named(
                    part.actions,
                    lambda each: (
                        each
                        if each in sheet.spells or each in (*book.actions, "stride", "step")
                        else names.loosely(each, sheet)
                    ),
                )
            }
        case kinds.TraitsRule():
            return {
                field: named(getattr(part, field), lambda e: names.loosely(e, sheet))
                for field in ("gains", "loses", "not_immune")
            }
        case kinds.SenseRule():
            sense(part.sense)
        case kinds.AuraRule():
            return {
                "conditions": names.vetted_conditions(part.conditions, sheet),
                "traits": names.vetted_traits(part.traits),
            }
        case kinds.GrantedCondition() | do.GainCondition() | do.ChangeCondition():
            return {"condition": condition(part.condition)}
        case do.LoseCondition():
            return {"name": named(part.name, lambda each: book.other_names.get(each, each))}
        case do.ApplyEffect():
            form = (
                named(part.form, lambda each: names.among(each, sheet.forms, "form on this sheet named"))
                if isinstance(part.form, str)
                else None
            )
            return {"conditions": {condition(name): each for name, each in part.conditions.items()}} | (
                {"form": form} if form else {}
            )
        case do.MakeZone():
            return {"conditions": {condition(name): each for name, each in part.conditions.items()}}
        case do.SaveRoll():
            return {
                "stat": named(part.stat, lambda each: names.among(each, SAVES, "save")),
                "or_skill": statistic(part.or_skill),
            }
        case do.CheckRoll() | do.AttackRoll():
            stat = {"stat": statistic(part.stat, "flat")} if isinstance(part, do.CheckRoll) else {}
            return stat | {"against": statistic(part.against, *book.armor_classes)}
        case do.MakeStrike() if sheet.strikes:
            return {
                "with_": named(part.with_, lambda each: names.among(each, sheet.strikes, "Strike on this sheet named"))
            }
        case do.UseActivity():
            return {
                "action": named(
                    part.action, lambda each: names.among(each, [*book.actions, *sheet.abilities], "action")
                )
            }
        case do.Summon() if not part.sheet:
            return {
                "creature": named(
                    part.creature, lambda each: names.among(each, sheet.summons, "summons on this sheet named")
                )
            }
        case do.Choose():
            return {"options": tuple(dict.fromkeys(map(slug, part.options)))}
    return {}
