"""Traits: those that the referee applies, and those that it only shows."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from turnlog.rules.data import Attribute, RuleError
from turnlog.rules.names import Vocabulary, slug, unknown
from turnlog.rules.tables.damage_types import BY_LETTER, DAMAGE_TYPES, MATERIALS, OLDER_NAMES

AUTOMATED_WEAPON_TRAITS = {
    "agile": "The multiple attack penalty is −4 and −8.",
    "arc": "A hit leaps to the nearest other foe within 10 feet, if it beats that AC: 1 electricity a weapon die.",
    "area": "Fires only by Area Fire.",
    "automatic": "Can Auto-Fire.",
    "backstabber": "1 precision damage against an off-guard target; 2 with tracking-3.",
    "backswing": "+1 circumstance to the next attack with it this turn, after a miss.",
    "boost": "After the Boost action, the next hit adds that die for each weapon die, never doubled.",
    "boost-by": "First edition: after the Boost action, which uses a shot's charge, the next attack adds those dice.",
    "brutal": "A ranged attack that uses Strength.",
    "concussive": "Counts as bludgeoning or piercing, whichever the target resists less.",
    "deadly": "A critical hit adds that die after doubling: two with 3 weapon dice, three with 4.",
    "disarm": "Disarm with its reach, agility and item bonus.",
    "fatal": "On a critical hit the weapon dice become that size, and one more is added after doubling.",
    "fatal-aim": "Fatal, when used in two hands.",
    "finesse": "A melee attack that may use Dexterity.",
    "forceful": "Circumstance damage of 1 a die on its second attack of a turn, 2 a die after that.",
    "grapple": "Grapple with its reach, agility and item bonus.",
    "kickback": "1 more damage, and −2 circumstance to attack with Strength below +2.",
    "modular": "Deals bludgeoning, piercing or slashing damage, as the Strike says.",
    "nonlethal": "Knocks out instead of killing; a lethal attack with it takes −2 circumstance.",
    "operative": "First edition: a melee attack that may use Dexterity, with half the specialization.",
    "parry": "The Parry action gives +1 circumstance to AC.",
    "potency": "A rune's item bonus, which works as tracking does.",
    "propulsive": "Adds half of a positive Strength to damage, or all of a negative one.",
    "ranged-trip": "Trip within its first range increment, at −2 circumstance.",
    "razing": "2 more damage a weapon die against a hazard.",
    "reach": "5 feet more reach, or as much as it says.",
    "returning": "Thrown, it stays in the hand.",
    "scatter": "A hit splashes 1 damage a weapon die over that radius.",
    "shove": "Shove with its reach, agility and item bonus.",
    "sniper": "First edition: after the Aim action, its range increment is that many feet for the rest of the turn.",
    "splash": "Its splash damage is never doubled, lands on a plain miss, and reaches the target's neighbours.",
    "split": "First edition: half of its damage, rounded down, is of that type.",
    "stun": "First edition: a move action makes its attacks nonlethal, and another sets it back.",
    "sweep": "+1 circumstance to attack after attacking another target with it this turn.",
    "thrown": "Can be thrown, with Strength added to damage. An item then lies where it was thrown.",
    "tracking": "An item bonus to attack rolls and to the DC of Area Fire and Auto-Fire.",
    "trip": "Trip with its reach, agility and item bonus.",
    "twin": "Circumstance damage of 1 a die after attacking with another twin weapon this turn.",
    "free-hand": "Takes up no hand, but can be used only while a hand is free.",
    "two-hand": "In two hands, the weapon dice become that size.",
    "unarmed": "Its attack modifier can be used to Escape.",
    "unwieldy": "One Strike a round, and never as a reaction.",
    "versatile": "May deal that damage type instead.",
    "volley": "−2 to attack within that distance.",
}
_SHOWN_WEAPON_TRAITS = (
    "aeon alchemical analog attached bomb brace breakdown capacity caster climbing cobbled combination "
    "concealable critical critical-fusion double-barrel grenade hampering injection jousting "
    "monk powered professional range range-increment recovery reload repeating resonant tearing tech tethered "
    "training vehicular venomous blast block bright explode line penetrating quick-reload entangle"
)
AUTOMATED_TRAITS = {
    "archaic": "Armour with no environmental protection.",
    "attack": "Takes and raises the multiple attack penalty.",
    "auditory": "Has no effect on a deafened creature, who needs a flat check to use it.",
    "cantrip": "Spends no slot, and is heightened to half the caster's level.",
    "compact": "A shield that works while worn, if a hand is free.",
    "construct": "Destroyed at 0 HP; void, spirit and bleed don't harm it.",
    "consumable": "An item that is used up when activated or thrown.",
    "death": "Kills a creature that it brings to 0 HP.",
    "exposed": "Armour with no environmental protection.",
    "flexible": "Its armour check penalty spares Acrobatics and Athletics.",
    "flourish": "One flourish action a turn.",
    "focus": "Spends a Focus Point, and is heightened to half the caster's level.",
    "fortune": "Its check is rolled twice, keeping the higher.",
    "harmless": "Allies make no save against it.",
    "hazard": "An object: broken at half its HP, destroyed at 0.",
    "incapacitation": "A target above its level, or twice its rank, does one degree better.",
    "insignificant": "A creature that is never `target:significant`.",
    "magical": "Passes resistances that except magical damage.",
    "manipulate": "Sets off Reactive Strike, which disrupts it on a critical hit.",
    "mindless": "Immune to mental effects.",
    "eidolon": "Shares its summoner's Hit Points, actions and multiple attack penalty.",
    "minion": "Acts on its master's turn, with 2 actions, when commanded; has no reaction.",
    "misfortune": "Its check is rolled twice, keeping the lower.",
    "move": "Sets off Reactive Strike.",
    "noisy": "Its armour check penalty reaches Stealth, whatever the wearer's Strength.",
    "nonlethal": "Knocks out instead of killing.",
    "open": "Only before any attack this turn.",
    "press": "Only after an attack this turn.",
    "secret": "Only the GM sees its roll.",
    "shooting": "Sets off reactions to a ranged attack.",
    "swarm": "Shares spaces, and cannot be grabbed, restrained or knocked prone.",
    "undead": "Destroyed at 0 HP; harmed by vitality, not by void or bleed.",
    "upb": "A unit of polymer base: a credit's worth of materials to Craft with. 1,000 are 1 Bulk.",
    "treasure": "Gems and art, which sell for their whole price.",
    "material": "Raw materials, which sell for their whole price.",
    "unprovoking": "A spell that sets off no attack of opportunity.",
    "unresisted": "A spell that spell resistance does not stop.",
    "virulent": "An affliction that takes two successes running, or a critical one, to drop a stage.",
    "void-healing": "Healed by void effects and harmed by vitality, as the undead are.",
    "visual": "Has no effect on a blinded creature.",
}
_DESCRIPTIVE = (
    "aberration air alchemical amphibious android angel animal aquatic arcane archon area-damage astral aura azata "
    "beast celestial common complex composition concentrate consecration contact curse daemon darkness demon "
    "detection devil disease divine downtime dragon dream dwarf earth elemental elf emotion environmental ethereal "
    "exploration extradimensional fear fey fiend finisher fungus ghost ghost-touch ghoul giant gnome goblin golem "
    "halfling haunt healing hex holy human humanoid illusion incorporeal ingested inhaled injury kobold light "
    "linguistic mechanical metal metamagic monitor morph mummy occult olfactory ooze orc plant polymorph possession "
    "prediction primal radiation rage rare revelation robot scrying shadow skeleton sleep spell spellshape splash "
    "splash-damage stance subtle summon summoned tech teleportation trap troll troop uncommon unholy unique vampire "
    "virulent water wood zombie abjuration conjuration divination enchantment evocation necromancy transmutation "
    "cursed elixir potion scroll wand serum invested comfort apex"
)
_SAYING_WHO_MAY_TAKE_IT = """
    general skill archetype dedication multiclass alchemist animist barbarian bard champion cleric commander druid
    exemplar fighter guardian gunslinger inventor investigator kineticist magus oracle psychic ranger rogue sorcerer
    summoner swashbuckler thaumaturge witch wizard envoy mystic operative solarian soldier witchwarper
"""
GENERAL_TRAITS = frozenset(
    {*AUTOMATED_TRAITS, *_DESCRIPTIVE.split(), *_SAYING_WHO_MAY_TAKE_IT.split(), *DAMAGE_TYPES, *MATERIALS}
)
WEAPON_TRAITS = frozenset({*AUTOMATED_WEAPON_TRAITS, *_SHOWN_WEAPON_TRAITS.split()})
ALL_TRAITS = GENERAL_TRAITS | WEAPON_TRAITS
_TRAITS = Vocabulary(ALL_TRAITS)
_OTHER_NAMES = {**OLDER_NAMES, "magic": "magical"}

_DIE, _FEET = r"1?d([2-9]|1[0-9]|20)", r"([0-9]{1,4})(?:-?(?:ft\.?|feet))?"
# What must follow a trait's name, with an example. A trait that is not here takes nothing, unless it is only shown.
_DETAIL = {
    "area": (r"(?:burst|cone|line)(?:-.*)?|", "area-cone"),
    "boost": (_DIE, "boost-d8"),
    "boost-by": (r"[1-9][0-9]?d([2-9]|1[0-9]|20)", "boost-by-2d6"),
    "deadly": (r"[1-4]?d([2-9]|1[0-9]|20)", "deadly-d8"),
    "fatal": (_DIE, "fatal-d10"),
    "fatal-aim": (_DIE, "fatal-aim-d12"),
    "modular": (".*", "modular"),
    "potency": (r"\+?([1-4])", "potency-1"),
    "reach": (_FEET + "|", "reach-10"),
    "scatter": (_FEET, "scatter-10"),
    "sniper": (".*", "sniper-500"),
    "split": ("|".join(DAMAGE_TYPES), "split-fire"),
    "stun": (".*", "stun"),
    "thrown": (_FEET + "|", "thrown-20"),
    "tracking": (r"\+?([1-4])", "tracking-1"),
    "two-hand": (_DIE, "two-hand-d12"),
    "versatile": ("|".join((*BY_LETTER, *DAMAGE_TYPES)), "versatile-p"),
    "volley": (_FEET, "volley-30"),
}


def _split(trait: str) -> tuple[str, str] | None:
    """`fatal-aim-d12` is `fatal-aim` and `d12`."""
    words = trait.split("-")
    for cut in range(len(words), 0, -1):
        if "-".join(words[:cut]) in WEAPON_TRAITS:
            return "-".join(words[:cut]), "-".join(words[cut:])
    return None


@lru_cache(maxsize=1024)
def weapon_trait(typed: str) -> str:
    trait = _OTHER_NAMES.get(slug(typed), slug(typed))
    if trait in GENERAL_TRAITS:
        return trait
    name, detail = _split(trait) or ("", "")
    if not name:
        raise unknown("weapon trait", typed, ALL_TRAITS)
    pattern, example = _DETAIL.get(name, ("" if name in AUTOMATED_WEAPON_TRAITS else ".*", name))
    if not re.fullmatch(pattern, detail):
        raise RuleError(f'The weapon trait "{typed}" should read like {example}.')
    return trait


def is_a_weapon_trait(trait: str) -> bool:
    try:
        return weapon_trait(trait) == trait
    except RuleError:
        return False


def general_trait(typed: str, known: Vocabulary | None = None) -> str:
    """Ancestries and classes are traits too, without end; so only a near miss of a known trait is refused."""
    if typed in (known or _TRAITS).names and typed not in _OTHER_NAMES:
        return typed
    known, trait = known or _TRAITS, _OTHER_NAMES.get(slug(typed), slug(typed))
    if known.is_near_miss(trait):
        raise unknown("trait", typed, known.names)
    return trait


@lru_cache(maxsize=4096)
def trait_values(traits: tuple[str, ...]) -> dict[str, int]:
    """Each trait by its name, with its die size or distance, or 0."""
    values = {}
    for trait in traits:
        name, detail = (None if trait in GENERAL_TRAITS else _split(trait)) or (trait, "")
        numbers = re.findall("[0-9]+", detail)
        values[name] = int(numbers[-1]) if numbers else 0
    return values


def item_bonus(traits: tuple[str, ...]) -> tuple[str, int]:
    """A weapon's tracking or potency, whichever is better."""
    values = trait_values(traits)
    return max(((name, values.get(name, 0)) for name in ("tracking", "potency")), key=lambda each: each[1])


def attack_attribute(attributes: Mapping[Attribute, int], traits: tuple[str, ...], ranged: bool) -> Attribute:
    finesse = ("finesse" in traits or "operative" in traits) and attributes.get("dex", 0) >= attributes.get("str", 0)
    return "dex" if (ranged and "brutal" not in traits) or finesse else "str"


def other_damage_types(traits: tuple[str, ...]) -> list[str]:
    types = [OLDER_NAMES.get(trait[10:], trait[10:]) for trait in traits if trait.startswith("versatile-")]
    return [*types, *BY_LETTER.values()] if "modular" in trait_values(traits) else types


_WITH_RULES = "composition finisher hex incorporeal metamagic morph possession spellshape subtle troop"
WITH_RULES_OF_THEIR_OWN = frozenset(_WITH_RULES.split())
_SAYING_WHAT_IT_IS = "alchemical analog bomb infused monk staff tech"
_NEEDING_NOTHING_MORE = {
    *GENERAL_TRAITS,
    *AUTOMATED_WEAPON_TRAITS,
    *_SAYING_WHAT_IT_IS.split(),
}
_NEEDING_NOTHING_MORE -= WITH_RULES_OF_THEIR_OWN


def only_shown(traits: Iterable[str]) -> list[str]:
    """Those whose rules the referee lacks. One like `fear` has none but to match immunities and modifiers."""
    return [trait for trait in traits if _NEEDING_NOTHING_MORE.isdisjoint(trait_values((trait,)))]
