"""Dice notation: `2d8+4`, and damage such as `1d4 persistent bleed`."""

import re
from typing import Literal, NamedTuple, Self

from turnlog.rules.data import RuleError
from turnlog.rules.names import unknown
from turnlog.rules.notation import Notation
from turnlog.rules.tables.damage_types import DAMAGE_TYPES, OLDER_NAMES

MOST_DICE = 100
MOST_SIDES = 100
MOST_PARTS = 12

_SUM = re.compile(r"([+-]?)(?:([0-9]{0,9})d([0-9]{1,9})|([0-9]{1,9}))(?=[+-]|\Z)")
_PART = re.compile(r"([0-9d+ -]*[0-9])(?: (.*))?")
_NEXT_PART = re.compile(r",|;| plus | and |(?<=[a-z]) ?\+")


def _plain(raw: object, example: str) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int) or len(str(raw)) > 200:
        raise RuleError(f"Expected something like {example}")
    return " ".join(re.sub("[\u2010-\u2015\u2212]", "-", str(raw).lower()).split())


class Formula(Notation):
    """Dice of one size and a flat amount."""

    __slots__ = ("bonus", "count", "sides")

    def __init__(self, count: int = 0, sides: int = 0, bonus: int = 0) -> None:
        if count > MOST_DICE or sides > MOST_SIDES or (count and sides < 2):
            raise RuleError(f"A roll is at most {MOST_DICE} dice, of 2 to {MOST_SIDES} sides")
        self.count, self.sides, self.bonus = count, sides, bonus
        self.written = str(bonus) if not count else f"{count}d{sides}{bonus:+}" if bonus else f"{count}d{sides}"

    @classmethod
    def parse(cls, raw: object) -> Self:
        first, *others = cls.parse_sum(_plain(raw, "2d8+4"))
        if others:
            raise RuleError(f'"{raw}" mixes dice of several sizes; use one, as in 2d8+4')
        if not first.count and first.bonus < 0:
            raise RuleError(f"{raw} is below zero")
        return first

    @classmethod
    def parse_sum(cls, text: str) -> list[Self]:
        """One formula for each size of die; the first carries the flat amount."""
        packed = re.sub(r" ?([+-]) ?", r"\1", text)
        terms = list(_SUM.finditer(packed))
        if not terms or "".join(term[0] for term in terms) != packed or any(t[1] == "-" and t[3] for t in terms):
            raise RuleError(f'"{text}" is not a roll such as 2d8+4')
        bonus = sum(int(term[0]) for term in terms if term[4])
        counts: dict[int, int] = {}
        for term in terms:
            if term[3]:
                counts[int(term[3])] = counts.get(int(term[3]), 0) + int(term[2] or 1)
        dice = [(count, sides) for sides, count in counts.items()] or [(0, 0)]
        return [cls(count, sides, 0 if index else bonus) for index, (count, sides) in enumerate(dice)]

    @property
    def average(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.bonus

    def times(self, factor: int) -> "Formula":
        return Formula(self.count * factor, self.sides, self.bonus * factor)


Category = Literal["direct", "precision", "splash", "persistent"]
_CATEGORIES: dict[str, Category] = {"precision": "precision", "splash": "splash", "persistent": "persistent"}


class DamagePart(NamedTuple):
    formula: Formula
    type: str  # empty: the type of the damage that it is added to
    category: Category = "direct"

    def __str__(self) -> str:
        words = (str(self.formula), "" if self.category == "direct" else self.category, self.type)
        return " ".join(word for word in words if word)


class Damage(Notation):
    __slots__ = ("parts",)

    def __init__(self, *parts: DamagePart) -> None:
        self.parts = parts
        self.written = str(parts[0]) if len(parts) == 1 else tuple(map(str, parts))

    @classmethod
    def parse(cls, raw: object) -> Self:
        items = raw if isinstance(raw, list | tuple) else [raw]
        texts = [text for item in items[: MOST_PARTS + 1] for text in _NEXT_PART.split(_plain(item, "1d8+4 slashing"))]
        parts = [part for text in texts for part in _damage_parts(text.strip())]
        if not 0 < len(parts) <= MOST_PARTS:
            raise RuleError(f"Damage has 1 to {MOST_PARTS} parts")
        return cls(*parts)


def _damage_parts(text: str) -> list[DamagePart]:
    found = _PART.fullmatch(text)
    if not found:
        raise RuleError(f'"{text}" is not damage such as 1d8+4 slashing')
    words = [word for word in (found[2] or "").split() if word != "damage"]
    categories = [_CATEGORIES[word] for word in words if word in _CATEGORIES]
    types = [OLDER_NAMES.get(word, word) for word in words if word not in _CATEGORIES]
    for kind in types:
        if kind not in DAMAGE_TYPES:
            raise unknown("damage type", kind, DAMAGE_TYPES)
    if len(types) > 1 or len(categories) > 1:
        raise RuleError(f'"{text}" names more than one kind of damage; list each part by itself')
    formulas = Formula.parse_sum(found[1])
    if not formulas[0].count and formulas[0].bonus < 0:
        raise RuleError(f'"{text}" is below zero; use heal to give Hit Points back')
    return [DamagePart(each, types[0] if types else "", categories[0] if categories else "direct") for each in formulas]


def next_larger_die(sides: int) -> int:
    """From d4 by twos to d12, and no further."""
    return max(sides, min(12, sides + 2))
