"""Which rules can come into force or lapse while the creature's sheet, gear, conditions and effects stay."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec.structs import astuple

from turnlog.rules.language.expressions import Expression
from turnlog.rules.language.index import Active
from turnlog.rules.language.vocabulary import OWN_STATES, STATES

_OF_ITS_GEAR = ("armored", "lightly-armored", "heavily-armored", "two-handing", "free-hand")
_TAGS = {"encounter", "zero-gravity", *(f"self:{each}" for each in STATES.keys() - {*OWN_STATES, *_OF_ITS_GEAR})}
_NUMBERS = {
    "hp", "attacks", "allies-in-reach", "holding", "adjacent-allies", "adjacent-enemies", "counter", "height", "round",
    "resolve-points",
}  # fmt: skip


class Momentary(NamedTuple):
    tags: list[str]
    numbers: list[str]


def expressions_in(rules: Iterable[Active[Any]]) -> list[Expression]:
    return [value for each in rules for value in astuple(each.rule) if isinstance(value, Expression)]


def momentary(expressions: list[Expression]) -> Momentary | None:
    """Name what they ask of the turn, the map or the creature's pools. What they ask of a target is left out."""
    tags = {e for one in expressions for e in one.tags if e in _TAGS or e.startswith(("after:", "initiative:"))}
    numbers = {e for one in expressions for e in one.numbers if e.split(":")[0] in _NUMBERS or e.startswith("source.")}
    return Momentary(sorted(tags), sorted(numbers)) if tags or numbers else None
