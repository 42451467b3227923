"""Weapons, shields and armour."""

from typing import Annotated, Literal

from msgspec import Meta

from turnlog.rules.data import Amount, Count, Data, Name, Names, Number, Speed
from turnlog.rules.degrees import Proficiency
from turnlog.rules.dice import Damage
from turnlog.rules.language.operations import Operations
from turnlog.rules.language.rules import Rules
from turnlog.rules.powers.abilities import Outcome

WeaponCategory = Literal[
    "unarmed", "simple", "martial", "advanced", "natural", "basic-melee", "advanced-melee", "small-arm", "longarm",
    "heavy-weapon", "sniper", "grenade", "special",
]  # fmt: skip
ArmorGroup = Literal["ceramic", "chain", "cloth", "composite", "leather", "plate", "polymer"]

# What a `when` may ask about the wielder's rank with the weapon.
RANK_FACTS: dict[Proficiency, str] = {
    "expert": "expert-weapon", "master": "master-weapon", "legendary": "legendary-weapon",
}  # fmt: skip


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
    category: WeaponCategory | None = None
    level: Annotated[int, Meta(ge=0, le=30)] | None = None
    critical: Name | None = None
    against: Literal["eac", "kac"] | None = None
    dc: Count | None = None  # of its critical effect and its explosion, where a stat block gives it
    on_hit: Outcome | None = None
    on_critical: Outcome | None = None
    explosion: Operations = ()  # what befalls those in its burst, in place of the usual save
    rules: Rules = ()  # they hold only for attacks with it


class Shield(Data, frozen=True):
    ac: Count = 2
    hardness: Count = 0
    hp: Amount = 1
    cover: bool = False  # raised, it makes Take Cover greater cover


class Armor(Data, frozen=True):
    category: Literal["unarmored", "light", "medium", "heavy", "powered"] = "light"
    ac: Count = 0
    eac: Count = 0
    kac: Count = 0
    speed: Speed | None = None  # of powered armour
    dex_cap: Count | None = None
    strength: Number | None = None  # the modifier that lifts the check penalty, and 5 feet of the other
    check_penalty: Count = 0
    speed_penalty: Count = 0
    group: ArmorGroup | None = None
    specialization: bool = False
