"""Foundry's physical items."""

import re
from dataclasses import replace

from turnlog.content.imports.foundry.activations import activations
from turnlog.content.imports.foundry.bearer import Bearer, kind_of
from turnlog.content.imports.foundry.entries import Entry, entry_of, rank_values
from turnlog.content.imports.foundry.grenades import grenade, is_a_grenade
from turnlog.content.imports.foundry.items.bombs import bomb_rules
from turnlog.content.imports.foundry.items.held_spells import held_spell, staff_spells
from turnlog.content.imports.foundry.items.plain_gear import list_its_own_rules
from turnlog.content.imports.foundry.rule_elements.element import Setting
from turnlog.content.imports.foundry.rule_elements.lifting import lasting_rules, sheet_fields
from turnlog.content.imports.foundry.rule_elements.translation import translated
from turnlog.content.imports.known import identifier
from turnlog.content.imports.parts.characters import ARMOR_CATEGORIES, GRADES, WEAPON_CATEGORIES, rune_grade
from turnlog.content.imports.parts.draft import Draft
from turnlog.content.imports.parts.fields import (
    Json,
    as_list,
    at,
    denied,
    flag,
    given,
    mapping,
    number,
    records,
    text,
    word,
    words,
)
from turnlog.content.imports.parts.formulas import Values
from turnlog.content.imports.parts.runes import fundamental_rune, property_rune, upgrades
from turnlog.content.imports.parts.strikes import weapon_fields
from turnlog.content.imports.parts.vocabulary import known_damage, known_trait
from turnlog.content.imports.things import Thing
from turnlog.rules.gear.money import Money, in_words
from turnlog.rules.tables.specializations import SPECIALIZATIONS

TYPES = ("weapon", "armor", "shield", "equipment", "consumable", "ammo", "backpack", "treasure", "kit", "book")
_ARMOR_GROUPS = ("ceramic", "chain", "cloth", "composite", "leather", "plate", "polymer")
# A reinforcing rune's grade: the Hardness that it adds and its most, then the same for Hit Points.
_REINFORCING = {
    1: (3, 8, 44, 64), 2: (3, 10, 52, 80), 3: (3, 13, 64, 104), 4: (5, 15, 80, 120), 5: (5, 17, 84, 136),
    6: (7, 20, 108, 160),
}  # fmt: skip
_BULK_BY_SIZE = {"lg": 2, "huge": 4, "grg": 8}
_OLDER_BUNDLES = ("arrows", "bolts", "slingbullets", "blowgundarts", "rounds5", "rounds10")
_COPPER_IN = {"pp": 1000, "gp": 100, "sp": 10, "cp": 1, "credits": 10}
_ITS_RUNES = re.compile(r"\b(?:This|The|These|A) \+[1-4](?: (?!is\b|has\b|[a-z]+s\b)[a-z-]+){1,7}")
_BEST_RUNE = 3
_CHARGES = {"battery": 10, "chem-tank": None}  # of the commercial grade, where we know them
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


def attached(entry: Entry) -> list[Entry]:
    """Such as a shield's boss, or a bayonet."""
    return [entry_of(each) for each in records(entry.system, "subitems")]


def is_in_use(entry: Entry) -> bool:
    """Whether an actor holds or wears it in the way that it needs, and has invested it if it needs that."""
    system = entry.system
    carried, usage = word(system, "equipped.carryType"), word(system, "usage")
    if "invested" in entry.traits and denied(system, "equipped.invested") and entry.type != "armor":
        return False
    if carried == "worn" and not text(system, "containerId"):
        slotted = flag(system, "equipped.inSlot") if entry.type == "armor" else not denied(system, "equipped.inSlot")
        return slotted and not usage.startswith("held")
    return flag(system, "equipped") or carried in ("held", "implanted")


def shield(entry: Entry) -> Json:
    system = entry.system
    hardness, hp = number(system, "hardness"), number(system, "hp.max", "maxHp") or None
    if hp and (rune := _REINFORCING.get(number(system, "runes.reinforcing") or 0)):
        hardness = max(hardness or 0, min((hardness or 0) + rune[0], rune[1]))
        hp = max(hp, min(hp + rune[2], rune[3]))
    cover = word(system, "baseItem") in ("tower-shield", "fortress-shield")
    return given(ac=number(system, "acBonus", "armor"), hardness=hardness, hp=hp, cover=cover)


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
    amounts = {trait: number(system, path) for trait, path in measures.items()}
    if word(system, "ammo.baseType") in _CHARGES and amounts["mag"] == 1:  # it holds one battery or tank
        loaded = (number(each.system, "uses.max") for each in attached(entry) if each.type == "ammo")
        amounts["mag"] = next(filter(None, loaded), _CHARGES[word(system, "ammo.baseType")])
    traits = [f"{trait}-{amount}" for trait, amount in amounts.items() if amount]
    if (expend := number(system, "expend") or 1) > 1:
        traits.append(f"expend-{expend}")
    own = [each for each in words(system, "traits") if each != "staff"]  # its spells stand for that trait
    return [*own, *traits, *words(system, "material.type", "preciousMaterial")]


def extra_damage(draft: Draft, entry: Entry) -> list[str]:
    system = entry.system
    parts = []
    if lasting := number(system, "damage.persistent.number"):
        faces = number(system, "damage.persistent.faces")
        parts.append(f"{lasting}{f'd{faces}' if faces else ''} persistent {word(system, 'damage.persistent.type')}")
    if splash := number(system, "splashDamage"):
        parts.append(f"{splash} splash {word(system, 'damage.damageType')}")
    draft.keep(f"{entry.name} (damage)", ", ".join(each for each in parts if not known_damage(each)))
    return [each for each in parts if known_damage(each)]


def _weapon(draft: Draft, entry: Entry) -> Json:
    system = entry.system
    group, category = word(system, "group"), word(system, "category")
    damage = f"{text(system, 'damage.dice') or 1}{word(system, 'damage.die')} {word(system, 'damage.damageType')}"
    return given(
        damage=[damage, *extra_damage(draft, entry)],
        group=group if group in SPECIALIZATIONS else None,
        category=category if category in WEAPON_CATEGORIES else None,
    ) | weapon_fields(draft, entry.name, weapon_traits(entry))


def _powers(draft: Draft, entry: Entry, written: str) -> Json:
    """Return what its text and its spells add."""
    if (mapping(entry.system, "spell") or "wand" in entry.traits) and (held := held_spell(draft, entry, written)):
        return held
    if fundamental := fundamental_rune(entry.name):
        return {"upgrade": fundamental}
    if word(entry.system, "usage").startswith("etched") and (rune := property_rune(entry.name)):
        if rune.left:
            draft.leave(entry.name, rune.left)
        return {"upgrade": {"fits": rune.fits}, "rules": rune.rules}
    if word(entry.system, "group") == "bomb":
        return given(rules=bomb_rules(draft, entry, written))
    if entry.type == "weapon" and "bomb" in entry.traits:
        draft.leave(entry.name, "its file lacks a bomb's numbers, so its Strike is by hand")
        return {}
    spells, written = staff_spells(draft, entry, written) if "staff" in entry.traits else ({}, written)
    ordinary = entry.type in ("weapon", "armor", "shield") and not (at(entry.system, "specific") or spells)
    if (
        entry.type in ("ammo", "treasure")
        or word(entry.system, "category") == "ammo"
        or (ordinary and "\nActivate" not in written)
    ):
        list_its_own_rules(draft, entry, written)
        return {}
    if entry.type in ("weapon", "armor", "shield"):  # its runes are among its numbers
        written = _ITS_RUNES.sub("This item", written)
    return spells | activations(draft, entry, written)


def _etched(draft: Draft, entry: Entry) -> Json:
    etched = mapping(entry.system, "runes.property").values() or as_list(at(entry.system, "runes.property"))  # by slot
    found = upgrades(draft, entry.name, [str(each) for each in etched if each])
    fitting = {key: each for key, each in found.items() if each["upgrade"]["fits"] == entry.type}
    return given(
        upgrades=fitting, upgrade_slots=len(fitting) if len(fitting) > runes(entry).get("potency", 0) else None
    )


def price(entry: Entry) -> str:
    coins = mapping(entry.system, "price.value")
    return " ".join(f"{count} {coin}" for coin in ("pp", "gp", "sp", "cp", "credits") if (count := number(coins, coin)))


def is_money(entry: Entry) -> bool:
    kind = word(entry.system, "stackGroup") or word(entry.system, "category")
    return entry.type == "treasure" and kind in ("coin", "coins", "credstick")


def add_money(draft: Draft, entry: Entry) -> None:
    each = sum((number(entry.system, f"price.value.{coin}") or 0) * worth for coin, worth in _COPPER_IN.items())
    held = Money.parse(draft.data["money"]).copper if "money" in draft.data else 0
    copper = held + each * (number(entry.system, "quantity") or 0)
    draft.data["money"] = in_words(copper, "credits" if draft.ruleset == "sf2e" else "coins")


def _load(entry: Entry) -> Json:
    """Foundry gives the Bulk of a whole bundle, for what is sold in bundles."""
    system = entry.system
    light = word(system, "bulk", "weight") in ("l", "0.1")
    whole = (number(system, "bulk", "weight") or 0) * _BULK_BY_SIZE.get(word(system, "size"), 1)
    bundled = (number(system, "price.per") or 1) > 1 or word(system, "stackGroup") in _OLDER_BUNDLES
    is_ammunition = entry.type == "ammo" or word(system, "category", "consumableType") == "ammo"
    return given(
        bulk=None if is_money(entry) or (bundled and not is_ammunition) else "L" if light else whole or None,
        ammunition=bundled and is_ammunition and (word(system, "baseItem", "stackGroup") or identifier(entry.name)),
        relieves=number(system, "bulk.ignored", "negateBulk") or None,
    )


def item(draft: Draft, entry: Entry, values: Values, bearer: Bearer | None = None) -> Json:
    """`bearer` is what is known of the character who has it."""
    system = entry.system
    written = entry.description({**values, **rank_values(entry.level)})
    part = given(
        name=entry.name,
        text=draft.fitted(entry.name, written),
        level=entry.level or None,
        price=price(entry),
        quantity=quantity if (quantity := number(system, "quantity") or 1) > 1 else None,
    ) | _load(entry)
    if is_a_grenade(entry):
        return part | grenade(draft, entry, written)
    if entry.type == "weapon":
        part |= given(weapon=_weapon(draft, entry), hands=_HANDS.get(word(system, "usage")))
        own = [each for each in entry.traits if each == "consumable" or each not in part["weapon"].get("traits", ())]
        wraps = bearer is None and word(system, "category") == "unarmed" and word(system, "usage").startswith("worn")
        part |= given(traits=[*filter(None, map(known_trait, own))], wraps=wraps)
    else:
        part |= given(traits=draft.traits(entry.traits))
    if is_shield(entry):
        part["shield"] = shield(entry)
        if "buckler" in word(system, "baseItem"):  # it is strapped on, and leaves the hand free
            part["traits"] = [*part.get("traits", ()), "compact"]
    elif entry.type == "armor":
        part["armor"] = armor(entry)
    if entry.type in ("weapon", "armor", "shield"):
        if max(runes(entry).values(), default=0) > _BEST_RUNE:
            draft.leave(entry.name, "its mythic runes count as major ones")
        part |= given(
            runes={name: min(each, _BEST_RUNE) for name, each in runes(entry).items()},
            grade=GRADES[grade_of(entry)] if grade_of(entry) else None,
        )
        part |= _etched(draft, entry)
    powers, in_use = _powers(draft, entry, written), _in_use(Setting(draft, entry, bearer or Bearer(), is_an_item=True))
    rules = [*powers.get("rules", ()), *in_use.get("rules", ())]
    if (bonus := number(system, "bonus")) and bearer is None and not runes(entry):  # a character's Strike has it
        rules.append({"rule": "modifier", "to": ["attack"], "type": "item", "value": bonus})
    if "use" in powers and word(system, "usage").startswith(("affixed", "worn", "tattooed", "implanted")):
        part["hands"] = 0
    return part | powers | in_use | given(rules=rules)


def _in_use(setting: Setting) -> Json:
    """Return what the item's rule elements do while it is held or worn."""
    entry = setting.entry
    if word(entry.system, "usage") in _HANDS:  # a lamp in the hand is taken to be lit
        lamps = [each for each in records(entry.system, "rules") if kind_of(each) == "tokenlight"]
        lit = [option for each in lamps for option in words(each, "predicate") if option.startswith("lit-")]
        setting = replace(setting, bearer=setting.bearer.with_facts(lit))
    result = translated(setting, ("note",) * (word(entry.system, "group") == "bomb"))  # its text is read instead
    fields = given(grants=sheet_fields(result, ("light", "fast-healing")), rules=lasting_rules(result))
    result.list_gaps(setting, entry.name)
    return fields and fields | given(hands=_HANDS.get(word(entry.system, "usage")))


def read(draft: Draft, entry: Entry) -> Thing:
    draft.data = item(draft, entry, {})
    return draft.finished("item", entry.level)
