"""Derived statistics. Each is the sheet's number and the modifiers that reach it, never a stored sum."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from turnlog.projections.context import Context, speed
from turnlog.projections.own_scope import written
from turnlog.projections.state import Creature
from turnlog.rules.degrees import proficiency_bonus
from turnlog.rules.language.rules import OtherSkill, ProficiencyRule
from turnlog.rules.modifiers import Modifier, Term, total_of
from turnlog.rules.powers.abilities import ActionType
from turnlog.rules.sheet import Sheet
from turnlog.rules.space.grid import SIZES
from turnlog.rules.tables import statistics as reaches

A_TURN: tuple[ActionType, ...] = ("standard", "move", "swift")


class Statistic(Struct, frozen=True, gc=False):
    """What is added to one d20 roll, and the context in which its other rules are asked."""

    context: Context
    name: str
    selectors: Collection[str]
    terms: Sequence[Term]

    @property
    def total(self) -> int:
        return total_of(self.terms)


def statistic(context: Context, stat: str, extra: Sequence[Modifier] = ()) -> Statistic:
    """Work out the actor's save, skill or Perception."""
    selectors = context.actor.profile.book.reaching(stat, False)
    selectors = selectors | {"initiative"} if "initiative" in context.tags else selectors
    context = context.tagged(stat, *(["save"] if stat in reaches.SAVES else ["skill"] * ("skills" in selectors)))
    return Statistic(context, stat, selectors, _base(context, stat, selectors) + context.modifiers(selectors, extra))


def _base(context: Context, stat: str, selectors: Collection[str]) -> list[Term]:
    """Return the sheet's number, and what a better proficiency adds to it."""
    terms = written(context.actor.sheet, stat)
    if not context.actor.profile.rules.find(ProficiencyRule):
        return terms
    offered = [(rule.value.of(own), own.source.label) for rule, own in context.rules(ProficiencyRule, selectors)]
    best, label = max(offered, default=(0, ""))
    more = best - proficiency_in(context.actor.sheet, stat)
    return [*terms, Term(label, more, "proficiency")] if offered and more > 0 else terms


def proficiency_in(sheet: Sheet, stat: str) -> int:
    """On a sheet that gives no rank, it is all of the total but the attribute."""
    if stat in sheet.proficiencies:
        return proficiency_bonus(sheet.proficiencies[stat], sheet.level)
    attribute = reaches.attribute_of(stat)
    return total_of(written(sheet, stat)) - (sheet.attributes.get(attribute, 0) if attribute else 0)


def other_statistic(context: Context, name: str, base: Sequence[Term] = (), *selectors: str) -> Statistic:
    """For a roll that is on no sheet, such as a flat check."""
    return Statistic(context.tagged(name), name, selectors, [*base, *context.modifiers(selectors)])


def dc_terms(context: Context, stat: str) -> list[Term]:
    selectors = context.actor.profile.book.reaching(stat, True)
    return [Term("DC", 10, "base"), *_base(context, stat, selectors), *context.modifiers(selectors)]


def ac_terms(context: Context, which: str = "ac", extra: Sequence[Modifier] = ()) -> list[Term]:
    if "petrified" in context.actor.profile.conditions:
        return [Term("petrified", 9, "base")]
    base = Term(which.upper(), getattr(context.actor.sheet, which), "base")
    return [base, *context.modifiers(reaches.ARMOR_CLASS[which], extra)]


def spell_attack_base(sheet: Sheet) -> int | None:
    """A ranged attack from the base attack bonus, if it has one; else either it or the spell DC gives the other."""
    if sheet.spell_attack is None and sheet.bab is not None:
        return sheet.bab + sheet.attributes.get("dex", 0)
    return sheet.spell_dc - 10 if sheet.spell_attack is None and sheet.spell_dc is not None else sheet.spell_attack


def half_speed(creature: Creature) -> int:
    return max(5, speed(creature) // 10 * 5)


def maximum_sp(creature: Creature) -> int:
    return max(0, creature.sheet.sp + total_of(Context.own(creature).modifiers(("max-sp",))))


def action_types(creature: Creature) -> tuple[ActionType, ...]:
    """Actions that were given with no types, as by the GM, are the largest."""
    types = creature.tally.types
    return types if len(types) == creature.actions else A_TURN[: creature.actions]


def hardness(creature: Creature) -> int:
    own = creature.sheet.hardness
    own += total_of(Context.own(creature).modifiers(("hardness",))) if own and creature.profile.rules else 0
    return max(own, 8 if "petrified" in creature.profile.conditions else 0)


def size_difference(a: Creature, b: Creature) -> int:
    """How many sizes larger the first is."""
    return SIZES.index(a.sheet.size) - SIZES.index(b.sheet.size)


def other_skills(context: Context, names: Collection[str]) -> list[str]:
    """Return the skills that the creature's rules let it roll in place of these."""
    return [rule.skill for rule, _ in context.rules(OtherSkill, tuple(names))] if context.has_rules else []
