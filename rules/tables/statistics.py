"""The statistics that a creature rolls, and which modifiers reach each."""

from functools import lru_cache

from turnlog.rules.data import Attribute

SAVES = ("fortitude", "reflex", "will")
SKILLS: dict[str, Attribute] = {
    "acrobatics": "dex", "arcana": "int", "athletics": "str", "computers": "int", "crafting": "int",
    "deception": "cha", "diplomacy": "cha", "intimidation": "cha", "medicine": "wis", "nature": "wis",
    "occultism": "int", "performance": "cha", "piloting": "dex", "religion": "wis", "society": "int",
    "stealth": "dex", "survival": "wis", "thievery": "dex",
}  # fmt: skip
_OTHERS: dict[str, Attribute] = {"fortitude": "con", "reflex": "dex", "will": "wis", "perception": "wis"}
STATISTICS = _OTHERS | SKILLS

# What a modifier's `to` may name, besides a statistic.
GROUPS = (
    "attack", "melee-attack", "ranged-attack", "spell-attack", "damage", "strike-damage", "spell-damage", "ac",
    "saves", "skills", "initiative", "checks", "dcs", "spell-dc", "class-dc", "speed", "str-damage",
    "str-based", "dex-based", "con-based", "int-based", "wis-based", "cha-based", "eac", "kac", "ability-checks",
    "str-checks", "dex-checks", "caster-level", "die-size",
)  # fmt: skip

ARMOR_CLASS = {
    "ac": frozenset({"ac", "dcs", "dex-based"}),
    "eac": frozenset({"ac", "eac", "dex-based"}),
    "kac": frozenset({"ac", "kac", "dex-based"}),
}
SPEED = frozenset({"speed", "land-speed"})
MAXIMUM_HP = frozenset({"max-hp"})
SPELL_DC = frozenset({"spell-dc", "dcs"})
CLASS_DC = frozenset({"class-dc", "dcs"})
SPELL_ATTACK = frozenset({"spell-attack", "attack", "checks"})


def attribute_of(statistic: str) -> Attribute | None:
    if statistic == "esoteric-lore":  # the one Lore that does not go by Intelligence
        return "cha"
    return SKILLS.get(statistic) or _OTHERS.get(statistic) or ("int" if statistic.endswith("lore") else None)


@lru_cache(maxsize=512)
def reaching(statistic: str, as_dc: bool = False) -> frozenset[str]:
    """The values of `to` that reach this save, skill or Perception, rolled or as a DC."""
    group = "saves" if statistic in SAVES else "perception" if statistic == "perception" else "skills"
    lore = ["lore"] * statistic.endswith("lore")
    return frozenset({statistic, group, *lore, "dcs" if as_dc else "checks", f"{attribute_of(statistic)}-based"})


# The selectors that reach a creature's Speed, armour classes, saves or Perception.
ALWAYS_SHOWN = SPEED.union(*ARMOR_CLASS.values(), *map(reaching, _OTHERS))
