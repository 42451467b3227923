"""Ancestry, heritage, background and class; and which game's options a table takes."""

from turnlog.rules.characters.character import Character
from turnlog.rules.characters.options import Heritage, Option, key_of
from turnlog.rules.characters.training import gain
from turnlog.rules.names import plural


def against_its_game(character: Character, option: Option) -> str | None:
    taken = character.switches.character_options
    if option.game and taken not in ("any", option.game):
        return f"{option.name} is from {option.game.title()}, and this table takes only {taken.title()} options."
    return None


def against_origin(character: Character, option: Option) -> str | None:
    """Any ancestry can take a versatile heritage, in place of one of its own."""
    ancestry = character.build.ancestry
    if isinstance(option, Heritage) and option.ancestry and ancestry and key_of(option.ancestry) != ancestry.key:
        return f"{option.name} is a heritage of another ancestry; take one of {ancestry.name}, or a versatile one."
    return against_its_game(character, option)


def take_origins(character: Character) -> None:
    build = character.build
    origins = {"ancestry": build.ancestry, "heritage": build.heritage, "background": build.background}
    for part, option in (origins | {"class": build.class_}).items():
        character.choose(part, 1, int(option is not None), part)
        if option:
            character.object(part, against_origin(character, option))
            gain(character, option)
    if build.background and build.background.feat:
        gain(character, build.background.feat)


def languages_due(character: Character) -> int:
    ancestry = character.build.ancestry
    return max(0, character.attribute("int")) + (ancestry.free_languages if ancestry else 0)


def check_languages(character: Character) -> None:
    due, chosen = languages_due(character), len(character.build.languages)
    if chosen > due:
        character.object("languages", f"Ancestry and Intelligence give {plural(due, 'more language')}, not {chosen}.")
