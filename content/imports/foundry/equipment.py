"""Foundry's physical items."""

import re

from turnlog.content.imports.foundry.entries import Entry, entry_of, rank_values
from turnlog.content.imports.foundry.rule_elements import mechanics
from turnlog.content.imports.foundry.spells import spell
from turnlog.content.imports.parts.abilities import weapon_fields
from turnlog.content.imports.parts.characters import ARMOR_CATEGORIES, GRADES, WEAPON_CATEGORIES, rune_grade
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import Json, at, given, mapping, number, text, word, words
from turnlog.content.imports.parts.formulas import Values
from turnlog.content.imports.parts.prose import read_ability
from turnlog.content.imports.parts.vocabulary import known_damage
from turnlog.content.imports.things import Thing
from turnlog.rules.tables.specializations import SPECIALIZATIONS

TYPES = ("weapon", "armor", "shield", "equipment", "consumable", "ammo", "backpack", "treasure", "kit", "book")
_ARMOR_GROUPS = ("ceramic", "chain", "cloth", "composite", "leather", "plate", "polymer")
_HANDS: dict[str, int | str] = {"held-in-one-hand": 1, "held-in-two-hands": 2, "held-in-one-plus-hands": "1+"}


def runes(entry: Entry) -> dict[str, int]:
    found = {name: rune_grade(text(entry.system, f"runes.{name}", older)) for name, older in (
        ("potency", "potencyRune"), ("striking", "strikingRune"), ("resilient", "resiliencyRune"),
    )}  # fmt: skip
    return {name: grade for name, grade in found.items() if grade}


def grade_of(entry: Entry) -> int:
    written = word(entry.system, "grade")
    return GRADES.index(written) if written in GRADES else 0


def is_shield(entry: Entry) -> bool:
    return entry.type == "shield" or (entry.type == "armor" and word(entry.system, "category", "armorType") == "shield")


def shield(entry: Entry) -> Json:
    system = entry.system
    return given(
        ac=number(system, "acBonus", "armor"),
        hardness=number(system, "hardness"),
        hp=number(system, "hp.max", "maxHp") or None,
    )


def armor(entry: Entry) -> Json:
    system = entry.system
    strength, group, category = number(system, "strength"), word(system, "group"), word(system, "category", "armorType")
    return given(
        category=category if category in ARMOR_CATEGORIES else None,
        ac=number(system, "acBonus", "armor"),
        dex_cap=number(system, "dexCap", "dex"),
        strength=(strength - 10) // 2 if strength and strength >= 8 else strength,  # older files give the score
        check_penalty=abs(number(system, "checkPenalty", "check") or 0),
        speed_penalty=abs(number(system, "speedPenalty", "speed") or 0),
        group=group if group in _ARMOR_GROUPS else None,
    )


def weapon_traits(entry: Entry) -> list[str]:
    system = entry.system
    measures = {"range-increment": "range", "reload": "reload", "mag": "ammo.capacity"}
    traits = [f"{trait}-{amount}" for trait, path in measures.items() if (amount := number(system, path))]
    if (expend := number(system, "expend") or 1) > 1:
        traits.append(f"expend-{expend}")
    return [*words(system, "traits"), *traits, *words(system, "material.type", "preciousMaterial")]


def extra_damage(draft: Draft, entry: Entry) -> list[str]:
    system = entry.system
    draft.keep(f"{entry.name} (runes)", ", ".join(words(system, "runes.property")))
    parts = []
    if lasting := number(system, "damage.persistent.number"):
        faces = number(system, "damage.persistent.faces")
        parts.append(f"{lasting}{f'd{faces}' if faces else ''} persistent {word(system, 'damage.persistent.type')}")
    if splash := number(system, "splashDamage"):
        parts.append(f"{splash} splash {word(system, 'damage.damageType')}")
    return parts


def _weapon(draft: Draft, entry: Entry) -> Json:
    system = entry.system
    group, category = word(system, "group"), word(system, "category")
    damage = f"{text(system, 'damage.dice') or 1}{word(system, 'damage.die')} {word(system, 'damage.damageType')}"
    if bonus := number(system, "bonus"):
        draft.keep(entry.name, f"its {bonus:+} item bonus to attack")
    return given(
        damage=[damage, *extra_damage(draft, entry)],
        group=group if group in SPECIALIZATIONS else None,
        category=category if category in WEAPON_CATEGORIES else None,
    ) | weapon_fields(draft, entry.name, weapon_traits(entry))


def _use(draft: Draft, entry: Entry, written: str) -> Json:
    system = entry.system
    if held := mapping(system, "spell"):
        inner = entry_of(mapping(held, "data") or held)
        rank = number(inner.system, "location.heightenedLevel")
        return {"spell": spell(draft, inner) | given(known=rank and [rank])} if inner.system else {}
    formula = text(system, "damage.formula", "consume")
    healing = word(system, "damage.kind") == "healing" or "healing" in entry.traits
    if healing and known_damage(formula):
        return {"use": {"range": "touch", "heal": formula}}
    fields = read_ability(written, entry.name, entry.level).fields
    actions = re.search(r"^Activate\W+([123ADT]) ", written, re.M | re.I)
    if "save" in fields and actions and "recharge" not in fields:
        return {"use": fields | {"actions": "1a2d3t".index(actions[1].lower()) // 2 + 1}}
    return {}


def price(entry: Entry) -> str:
    coins = mapping(entry.system, "price.value")
    return " ".join(f"{count} {coin}" for coin in ("pp", "gp", "sp", "cp", "credits") if (count := number(coins, coin)))


def item(draft: Draft, entry: Entry, values: Values) -> Json:
    system = entry.system
    written, bulk = entry.description({**values, **rank_values(entry.level)}), word(system, "bulk", "weight")
    part = given(
        name=entry.name,
        text=draft.fitted(entry.name, written),
        level=entry.level or None,
        price=price(entry),
        bulk="L" if bulk in ("l", "0.1") else number(system, "bulk", "weight") or None,
        quantity=quantity if (quantity := number(system, "quantity") or 1) > 1 else None,
    )
    if entry.type == "weapon":
        part |= given(weapon=_weapon(draft, entry), hands=_HANDS.get(word(system, "usage")))
        part |= given(traits=[each for each in entry.traits if each == "consumable"])
    else:
        part |= given(traits=draft.traits(entry.traits))
    if is_shield(entry):
        part["shield"] = shield(entry)
    elif entry.type == "armor":
        part["armor"] = armor(entry)
    if entry.type in ("weapon", "armor", "shield"):
        part |= given(runes=runes(entry), grade=GRADES[grade_of(entry)] if grade_of(entry) else None)
        if at(system, "specific") or "\nActivate" in written:
            draft.leave(entry.name, "its special powers are text only")
    elif entry.type not in ("ammo", "treasure") and word(system, "category") != "ammo":
        use = _use(draft, entry, written) if entry.type == "consumable" else {}
        if "spell" in use and "consumable" not in entry.traits:
            use["charges"] = number(system, "uses.max") or 1
        part |= use
        draft.leave(entry.name, "automated as far as its roll; see its text" if use else "text only")
    return part


def read(draft: Draft, entry: Entry) -> Thing:
    draft.data = item(draft, entry, {})
    fields, _ = mechanics(draft, entry, rank_values(entry.level))
    applied = given(
        modifiers=fields.pop("modifiers", None),
        extra_damage=fields.pop("extra_damage", None),
        grants=fields.pop("form", None),
    )
    draft.data |= applied
    if applied:
        draft.unautomated = [
            each.replace("text only", "automated as far as its rule elements") for each in draft.unautomated
        ]
    if fields:
        draft.leave(entry.name, "the conditions or temporary HP that it grants")
    return draft.finished("item", entry.level)
