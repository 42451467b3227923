"""Starting money, and what it can buy."""

from collections.abc import Iterator

from turnlog.rules.characters.character import Problem
from turnlog.rules.gear.carrying import Gear, label_of
from turnlog.rules.gear.grades import level_of
from turnlog.rules.gear.items import Item
from turnlog.rules.gear.money import Currency, in_words

_GOLD_BY_LEVEL = (
    15, 30, 75, 140, 270, 450, 720, 1100, 1600, 2300, 3200, 4500, 6400, 9300, 13_500, 20_000, 30_000, 45_000, 69_000,
    112_000,
)  # fmt: skip


def starting_copper(level: int) -> int:
    return 100 * _GOLD_BY_LEVEL[level - 1]


def cost_of(item: Item) -> int:
    return item.quantity * ((item.price.copper if item.price else 0) + sum(map(cost_of, item.upgrades.values())))


def against_buying(name: str, item: Item, level: int) -> str | None:
    if item.price is None:
        return f"The {label_of(name, item)} has no price, so it cannot be bought."
    if level_of(item) > level:
        return f"The {label_of(name, item)} is an item of level {level_of(item)}, above the character's {level}."
    return None


def shopping_problems(gear: Gear, copper: int, level: int, currency: Currency) -> Iterator[Problem]:
    for name, item in gear.items():
        if objection := against_buying(name, item, level):
            yield Problem(1, "gear", objection)
    if (cost := sum(map(cost_of, gear.values()))) > copper:
        yield Problem(
            1,
            "money",
            f"That gear costs {in_words(cost, currency)}, and starting wealth is {in_words(copper, currency)}.",
        )
