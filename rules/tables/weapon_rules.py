"""The rules that a weapon's traits and group give to attacks with it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from turnlog.rules.language.index import RuleIndex, Source, activated
from turnlog.rules.language.reading import table_of
from turnlog.rules.language.rules import ModifierRule, Rule
from turnlog.rules.tables.traits import trait_values
from turnlog.rules.tables.writing import Json, bonus


def _more(damage: str, **more: Any) -> Json:
    return {"rule": "damage", "damage": damage, **more}


def _dice(when: str) -> Json:
    return {"rule": "dice", "sides": "trait-value", "when": when}


def _fatal(when: str) -> list[Json]:
    return [_dice(when), _more("1d(trait-value)", when=f"{when} and dice > 0")]


# In the order in which their dice are rolled.
_TRAITS: Mapping[str, list[Json]] = {
    "volley": [bonus("attack", -2, "untyped", when="distance > 0 and distance <= trait-value")],
    "sweep": [bonus("attack", 1, when="after-another-target")],
    "backswing": [bonus("attack", 1, when="after-a-miss")],
    "kickback": [bonus("attack", -2, when="self:has-strength and str < 2")],
    "forceful": [bonus("damage", "dice * min(2, weapon-attacks)", when="weapon-attacks > 0")],
    "twin": [bonus("damage", "dice", when="after-its-twin")],
    "backstabber": [_more("(2 if item-bonus >= 3 else 1) precision", when="target:off-guard")],
    "scatter": [_more("(dice) splash")],
    "razing": [_more("(2 * dice)", when="target:hazard")],
    "boost": [_more("(max(1, dice))d(trait-value)", when="boosted", doubles=False)],
    "boost-by": [_more("(listed)d(trait-value)", when="boosted")],
    "two-hand": [_dice("two-handed")],
    "fatal": _fatal("critical"),
    "fatal-aim": _fatal("critical and two-handed and not fatal"),
    "deadly": [_more("(listed if listed > 1 else max(1, min(dice - 1, 3)))d(trait-value)", when="critical")],
}
_GROUPS = {group: [_more("(2 * dice)", when="critical and specialized")] for group in ("pick", "sniper")}
TRAIT_RULES = table_of(_TRAITS, dict[str, tuple[Rule, ...]])
GROUP_RULES = table_of(_GROUPS, dict[str, tuple[Rule, ...]])


@lru_cache(maxsize=4096)
def weapon_rules(traits: tuple[str, ...], group: str | None, with_modifiers: bool) -> RuleIndex:
    """First edition takes the dice that these traits add, but not second edition's bonuses and penalties."""
    values, rules = trait_values(traits), []
    for name in [name for name in TRAIT_RULES if name in values]:
        listed = next((found[1] for each in traits if (found := re.match(f"{name}-([0-9]+)d", each))), 0)
        own = [each for each in TRAIT_RULES[name] if with_modifiers or not isinstance(each, ModifierRule)]
        label = {"fatal-aim": "fatal", "boost-by": "boost"}.get(name, name)
        rules += activated(own, Source(label, bound={"trait-value": values[name], "listed": int(listed)}))
    return RuleIndex([*rules, *activated(GROUP_RULES.get(group or "", ()), Source("critical specialization"))])
