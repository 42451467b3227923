"""Attribute boosts and flaws."""

from collections.abc import Sequence

from turnlog.rules.characters.character import ATTRIBUTES, Character
from turnlog.rules.characters.options import CharacterClass
from turnlog.rules.data import Attribute
from turnlog.rules.modifiers import Term

NAMES: dict[Attribute, str] = {
    "str": "Strength", "dex": "Dexterity", "con": "Constitution", "int": "Intelligence", "wis": "Wisdom",
    "cha": "Charisma",
}  # fmt: skip
STARTING_CAP = 4
FREE_BOOSTS = 4
BOOST_LEVELS = (1, 5, 10, 15, 20)
_PARTIAL = "partial boost"


def either(attributes: Sequence[Attribute]) -> str:
    return " or ".join(NAMES[each] for each in attributes)


def is_half_raised(character: Character, attribute: Attribute) -> bool:
    return sum(each.type == _PARTIAL for each in character.boosts[attribute]) % 2 == 1


def _boost(character: Character, attribute: Attribute, source: str) -> None:
    """From +4 up, it takes two boosts to rise by 1."""
    if character.level > 1 and character.attribute(attribute) >= STARTING_CAP:
        term = Term(f"partial boost {source}", int(is_half_raised(character, attribute)), _PARTIAL)
    else:
        term = Term(f"boost {source}", 1)
    character.boosts[attribute] += (term,)


def _boost_each(character: Character, part: str, attributes: Sequence[Attribute], source: str) -> None:
    for attribute in dict.fromkeys(attributes):
        if attributes.count(attribute) > 1:
            character.object(part, boosted_twice(attribute, source))
    for attribute in attributes:
        _boost(character, attribute, source)


def boosted_twice(attribute: Attribute, source: str) -> str:
    return f"{NAMES[attribute]} has a boost {source} already; boosts that come together go to different attributes."


def take_ancestry_boosts(character: Character) -> None:
    build, ancestry = character.build, character.build.ancestry
    if ancestry is None:
        return
    fixed, free, flaws = (
        ((), 2, ()) if build.alternate_boosts else (ancestry.boosts, ancestry.free_boosts, ancestry.flaws)
    )
    character.choose("ancestry_boosts", free, len(build.ancestry_boosts), "free ancestry boost")
    _boost_each(character, "ancestry_boosts", (*fixed, *build.ancestry_boosts), f"from {ancestry.name}")
    for attribute in flaws:
        character.boosts[attribute] += (Term(f"flaw from {ancestry.name}", -1),)


def take_background_boosts(character: Character) -> None:
    background, chosen = character.build.background, character.build.background_boosts
    if background is None:
        return
    character.choose("background_boosts", 2, len(chosen), "background boost")
    if len(chosen) >= 2 and background.boosts and set(background.boosts).isdisjoint(chosen):
        must = f"One of the two boosts from {background.name} must go to {either(background.boosts)}."
        character.object("background_boosts", must)
    _boost_each(character, "background_boosts", chosen, f"from {background.name}")


def wrong_key(its_class: CharacterClass) -> str:
    return f"The key attribute of {its_class.name} is {either(its_class.key_attributes)}."


def take_key_boost(character: Character) -> None:
    its_class, key = character.build.class_, character.build.key
    if its_class is None:
        return
    if len(its_class.key_attributes) != 1:
        character.choose("key_attribute", 1, int(key is not None), "key attribute")
    if key and its_class.key_attributes and key not in its_class.key_attributes:
        character.object("key_attribute", wrong_key(its_class))
    if key:
        _boost(character, key, f"from {its_class.name}")


def take_free_boosts(character: Character, chosen: Sequence[Attribute]) -> None:
    due = FREE_BOOSTS * (character.level in BOOST_LEVELS)
    character.choose("boosts", due, len(chosen), "free boost", "" if due else "they come at levels 5, 10, 15 and 20")
    _boost_each(character, "boosts", chosen, f"at level {character.level}")
    for attribute in ATTRIBUTES if character.level == 1 else ():
        if (value := character.attribute(attribute)) > STARTING_CAP:
            capped = f"{NAMES[attribute]} would be +{value}, and a starting character is capped at +{STARTING_CAP}."
            character.object("boosts", capped)
