"""What follows from a creature's gear: its load, its shield, and how much of it others can see."""

from collections.abc import Collection
from typing import NamedTuple

from turnlog.projections.state import Creature
from turnlog.rules.gear.carrying import Gear, load_of
from turnlog.rules.gear.grades import hp_of
from turnlog.rules.gear.money import Currency
from turnlog.rules.language.rules import ModifierRule
from turnlog.rules.space.grid import Square


class Burden(NamedTuple):
    bulk: int
    light: int
    encumbered_above: int | None = None  # a sheet with no Strength has no limits
    most: int | None = None


def burden(creature: Creature, currency: Currency) -> Burden:
    sheet, strength = creature.profile.sheet, creature.profile.outfit.strength
    strength = sheet.attributes.get("str") if strength is None else strength
    coins = creature.resources.get("money", 0) - (sheet.weightless_money.copper if sheet.weightless_money else 0)
    load = load_of(creature.profile.gear, max(0, coins), currency)
    if strength is None:
        return Burden(*load)
    for each in creature.profile.rules.find(ModifierRule, ("bulk-limit",)):  # it carries as if that much stronger
        scope = creature.profile.scope(each.source)
        strength += each.rule.value.of(scope) if not each.rule.when or each.rule.when.holds(scope) else 0
    return Burden(*load, *creature.profile.book.bulk_limits(sheet, strength))


def is_helpless(creature: Creature) -> bool:
    return creature.dead or "unconscious" in creature.profile.conditions


def shows_all_to(owner: Creature, other: Creature) -> bool:
    """As the views have it: players know their side's characters and minions; the GM's creatures, their side."""
    trusted = owner.sheet.pc or owner.sheet.master is not None or not (other.sheet.pc or other.sheet.master)
    return owner.id == other.id or (owner.side == other.side and trusted)


def in_sight(creature: Creature, fog: Collection[Square] = ()) -> Gear:
    """What it holds, has dropped or is armoured in; and all that it carries, once it can be searched."""
    seen = creature.profile.gear if is_helpless(creature) else creature.profile.on_show
    return {name: item for name, item in seen.items() if item.carried != "implanted" and item.at not in fog}


def shield_hp(creature: Creature) -> int | None:
    gear, ready = creature.profile.gear, creature.profile.outfit.shield_item
    if ready or (gear and "shield_hp" not in creature.resources):
        shields = (item for item in gear.values() if item.shield and item.carried != "dropped")
        item = gear.get(ready or "") or next(shields, None)
        return hp_of(item) if item else None
    return creature.resources.get("shield_hp")
