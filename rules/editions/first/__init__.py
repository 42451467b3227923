"""Starfinder first edition."""

from turnlog.rules.dice import Formula
from turnlog.rules.editions.first import arithmetic, armor, conditions
from turnlog.rules.editions.first.actions import ACTIONS, OTHER_NAMES, REACTIONS
from turnlog.rules.editions.first.citations import CITATIONS
from turnlog.rules.editions.rulebook import Rulebook

FIRST = Rulebook(
    name="first edition",
    conditions=conditions.CONDITIONS,
    actions=ACTIONS,
    reactions=REACTIONS,
    other_names=OTHER_NAMES | conditions.OTHER_NAMES,
    statistics=arithmetic.STATISTICS,
    armor_classes=("eac", "kac"),
    covers={"none": "none", "partial": "partial", "lesser": "soft", "standard": "standard", "greater": "improved"},
    initiative="initiative",
    speed=30,
    resale_percent=10,
    exposed="flat-footed",
    pools=("sp", "rp", "rerolls"),
    rerolls="rerolls",
    outlasting=("bleeding", "burning", "dying", "prone", *conditions.DAMAGED, *conditions.DRAINED),
    adrift={},
    citations=CITATIONS,
    own_fields=(
        *(f"Sheet.{name}" for name in (
            "eac", "kac", "sp", "rp", "current_sp", "current_rp", "cr", "dr", "vulnerabilities", "sr", "bab",
            "base_saves", "initiative_bonus", "scores", "key_ability", "caster_level", "specializations", "rerolls",
        )),
        "Weapon.explosion",
        "Weapon.critical", "Weapon.dc", "Weapon.against", "Weapon.level", "Activity.takes", "Ability.resolve",
        "Outcome.stamina", "Affliction.track", "Affliction.frequency", "Affliction.cure", "Affliction.end_state",
        "Armor.eac", "Armor.kac", "Armor.speed", "Strike.multipliers", "Check.item",
    ),
    completed=arithmetic.completed,
    degree=arithmetic.degree,
    stack=arithmetic.stack,
    reaching=arithmetic.reaching,
    unwritten=arithmetic.unwritten,
    effect_dc=arithmetic.effect_dc,
    condition_modifiers=conditions.modifiers_by_sheet,
    armor_modifiers=armor.armor_modifiers,
    armor_conditions=armor.armor_conditions,
    bulk_limits=armor.bulk_limits,
    falling=lambda feet: Formula(min(20, feet // 10), 6) if feet >= 10 else Formula(),
)  # fmt: skip
