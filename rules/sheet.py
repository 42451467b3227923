"""A creature as it is written down. Its numbers are totals, before conditions and effects."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from turnlog.rules.abilities import Ability, Movement, Outcome, Spell
from turnlog.rules.data import Amount, Conditions, Count, CreatureId, Data, Name, Names, Number, Rank, Text
from turnlog.rules.degrees import Proficiency
from turnlog.rules.dice import Damage
from turnlog.rules.space.grid import Size, Square

Attribute = Literal["str", "dex", "con", "int", "wis", "cha"]
Speed = Annotated[int, Meta(ge=0, le=300)]
MOST_HERO_POINTS = 3
_Some = Meta(max_length=200)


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
    on_hit: Outcome | None = None
    on_critical: Outcome | None = None


class Defense(Data, frozen=True):
    """A weakness or a resistance."""

    type: Name
    value: Amount
    except_: Names = field(default=(), name="except")


class Shield(Data, frozen=True):
    ac: Count = 2
    hardness: Count = 0
    hp: Amount = 1


class Regeneration(Data, frozen=True):
    value: Amount
    stopped_by: Names = ()


class Hazard(Data, frozen=True):
    disable: dict[Name, Number] = {}  # DCs, by skill
    successes: Annotated[int, Meta(ge=1, le=100)] = 1
    complex: bool = False
    stealth: Number = 0
    routine: Annotated[int, Meta(ge=0, le=20)] = 1


class Casting(Data, frozen=True):
    """One source of spells. An item's uses come back each day; a consumable's never do."""

    kind: Literal["spontaneous", "prepared", "innate", "item", "consumable"] = "spontaneous"
    tradition: Literal["arcane", "divine", "occult", "primal"] | None = None
    attack: Number | None = None
    dc: Number | None = None
    slots: dict[Rank, Count] = {}
    prepared: dict[Rank, Names] = {}


class Form(Data, frozen=True):
    """What an effect lays over its bearer's sheet."""

    ac: Number | None = None
    size: Size | None = None
    reach: Count | None = None
    speed: Speed | None = None
    fast_healing: Amount | None = None
    speeds: dict[Movement, Speed] = {}
    skills: Annotated[dict[Name, Number], _Some] = {}
    strikes: Annotated[dict[Name, Weapon], _Some] = {}
    abilities: Annotated[dict[Name, Ability], _Some] = {}
    senses: Names = ()
    immunities: Names = ()
    weaknesses: Annotated[tuple[Defense, ...], _Some] = ()
    resistances: Annotated[tuple[Defense, ...], _Some] = ()
    battle: bool = False  # it has only the form's Strikes, and casts no spells


class Sheet(Data, frozen=True, kw_only=True):
    hp: Annotated[int, Meta(ge=1, le=1_000_000_000)]
    ac: Number
    name: Name | None = None
    side: Name | None = None
    pc: bool = False
    dying_rules: bool = False
    level: Annotated[int, Meta(ge=-1, le=30)] = 1
    current_hp: Amount | None = None
    fortitude: Number | None = None
    reflex: Number | None = None
    will: Number | None = None
    perception: Number | None = None
    skills: Annotated[dict[Name, Number], _Some] = {}
    attributes: dict[Attribute, Number] = {}
    proficiencies: Annotated[dict[Name, Proficiency], _Some] = {}
    class_dc: Number | None = None
    speed: Speed = 25
    speeds: dict[Movement, Speed] = {}
    size: Size = "medium"
    reach: Count = 5
    at: Square | None = None
    initiative: Number | None = None
    traits: Names = ()
    senses: Names = ()
    unnoticed: bool = False
    height: Count | None = None
    light: Annotated[int, Meta(ge=0, le=500)] = 0
    picture: Name | None = None
    hero_points: Annotated[int, Meta(ge=0, le=MOST_HERO_POINTS)] = 0
    conditions: Conditions = {}
    strikes: Annotated[dict[Name, Weapon], _Some] = {}
    immunities: Names = ()
    weaknesses: Annotated[tuple[Defense, ...], _Some] = ()
    resistances: Annotated[tuple[Defense, ...], _Some] = ()
    hardness: Count = 0
    shield: Shield | None = None
    reactions: Names = ()
    fast_healing: Amount = 0
    regeneration: Regeneration | None = None
    spell_attack: Number | None = None
    spell_dc: Number | None = None
    slots: dict[Rank, Count] = {}
    focus: Count = 0
    spells: Annotated[dict[Name, Spell], _Some] = {}
    abilities: Annotated[dict[Name, Ability], _Some] = {}
    casting: Annotated[dict[Name, Casting], _Some] = {}
    forms: Annotated[dict[Name, Form], _Some] = {}
    summons: "dict[Name, Sheet]" = {}
    master: CreatureId | None = None
    hazard: Hazard | None = None
    notes: Text = ""


def in_form(sheet: Sheet, form: Form) -> Sheet:
    """Numbers replace the sheet's own, and lists join them."""
    changes = {}
    for name in {*Form.__struct_fields__} - {"battle"}:
        own, given = getattr(sheet, name), getattr(form, name)
        if given is not None:
            changes[name] = own | given if isinstance(own, dict) else own + given if isinstance(own, tuple) else given
    return replace(sheet, **changes | ({"strikes": form.strikes} if form.battle else {}))
