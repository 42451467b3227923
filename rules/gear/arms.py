"""Weapons, shields and armour."""

from typing import Annotated, Literal

from msgspec import Meta

from turnlog.rules.abilities import Outcome
from turnlog.rules.data import Amount, Count, Data, Name, Names, Number
from turnlog.rules.degrees import Proficiency
from turnlog.rules.dice import Damage

ArmorGroup = Literal["ceramic", "chain", "cloth", "composite", "leather", "plate", "polymer"]


class Weapon(Data, frozen=True):
    """A Strike on a sheet. With `proficiency` in place of `attack`, the attributes are added for it."""

    damage: Damage
    attack: Number | None = None
    proficiency: Proficiency | None = None
    name: Name | None = None
    traits: Names = ()
    range: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    reach: Count | None = None
    group: Name | None = None
    specialization: bool = False
    material: Name | None = None
    magazine: Count | None = None
    expend: Count = 1
    reload: Annotated[int, Meta(ge=0, le=3)] = 1
    ammunition: Name | None = None  # the kind that it draws from the inventory
    category: Literal["unarmed", "simple", "martial", "advanced"] | None = None
    on_hit: Outcome | None = None
    on_critical: Outcome | None = None


class Shield(Data, frozen=True):
    ac: Count = 2
    hardness: Count = 0
    hp: Amount = 1
    cover: bool = False  # raised, it makes Take Cover greater cover


class Armor(Data, frozen=True):
    category: Literal["unarmored", "light", "medium", "heavy"] = "light"
    ac: Count = 0
    dex_cap: Count | None = None
    strength: Number | None = None  # the modifier that lifts the check penalty, and 5 feet of the other
    check_penalty: Count = 0
    speed_penalty: Count = 0
    group: ArmorGroup | None = None
    specialization: bool = False
