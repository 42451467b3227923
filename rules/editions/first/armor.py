"""Armour, powered armour, and how much can be carried."""

from turnlog.rules.data import Attribute
from turnlog.rules.editions.first.arithmetic import SKILLS, is_proficient, score_of
from turnlog.rules.gear.carrying import label_of
from turnlog.rules.gear.grades import is_broken
from turnlog.rules.gear.items import Item
from turnlog.rules.modifiers import Modifier
from turnlog.rules.sheet import Sheet


def _is_untrained_in(sheet: Sheet, item: Item) -> bool:
    assert item.armor
    return item.armor.category != "unarmored" and not is_proficient(sheet, item.armor.category)


def armor_modifiers(sheet: Sheet, attributes: dict[Attribute, int], name: str, item: Item) -> list[Modifier]:
    """Broken, its bonuses are halved and its check penalty doubled. Powered, it lends its own Strength and speed."""
    armor, label, wear = item.armor, label_of(name, item), 2 if is_broken(item) else 1
    assert armor
    over_the_cap = 0 if armor.dex_cap is None else max(0, attributes.get("dex", 0) - armor.dex_cap)
    stronger = (
        armor.strength - attributes.get("str", 0) if armor.category == "powered" and armor.strength is not None else 0
    )
    faster = 0 if armor.speed is None else armor.speed - (sheet.speed or 0)
    modifiers = [
        Modifier("eac", "armor", armor.eac // wear, (), label),
        Modifier("kac", "armor", armor.kac // wear, (), label),
        Modifier("ac", "untyped", -over_the_cap, (), f"Dexterity cap of {label}"),
        Modifier("ac", "untyped", -4 * _is_untrained_in(sheet, item), (), f"not proficient with {label}"),
        Modifier("speed", "untyped", faster - armor.speed_penalty, (), label),
        *(Modifier(to, "untyped", stronger, (), f"Strength of {label}") for to in ("str-based", "str-damage")),
        *(
            Modifier(skill, "untyped", -armor.check_penalty * wear, (), label)
            for skill, attribute in SKILLS.items()
            if attribute in ("str", "dex") and skill != "piloting"
        ),
    ]
    return [each for each in modifiers if each.value]


def armor_conditions(sheet: Sheet, item: Item) -> tuple[str, ...]:
    powered = item.armor is not None and item.armor.category == "powered"
    return ("unwieldy-armor",) if powered and _is_untrained_in(sheet, item) else ()


def bulk_limits(sheet: Sheet, strength: int) -> tuple[int, int]:
    """Half the Strength score, and all of it."""
    score = score_of(sheet, "str") + 2 * (strength - sheet.attributes.get("str", 0))
    return score // 2, score
