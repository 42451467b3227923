"""A character is built, built anew, or goes up a level."""

from collections.abc import Iterable

from msgspec.structs import replace

from turnlog.events.commands.characters import BuildCharacter, LevelUp, WithSpells
from turnlog.projections.state import Creature
from turnlog.referee import roster
from turnlog.referee.characters.experience import how_to_level
from turnlog.referee.characters.occasion import check_occasion
from turnlog.referee.gear.totals import as_written, shifted
from turnlog.referee.play import Play, handles
from turnlog.referee.refusal import invalid
from turnlog.referee.vetting.sheets import vetted_sheet
from turnlog.rules.characters.advancing import advanced
from turnlog.rules.characters.build import Build
from turnlog.rules.characters.character import Character, Problem
from turnlog.rules.characters.derivation import sheet_of
from turnlog.rules.characters.growth import XP_FOR_A_LEVEL, grown, new_problems
from turnlog.rules.characters.options import HIGHEST_LEVEL
from turnlog.rules.characters.wealth import cost_of, shopping_problems, starting_copper
from turnlog.rules.data import CreatureId
from turnlog.rules.gear.money import Money, in_words
from turnlog.rules.mistakes import within_limits
from turnlog.rules.sheet import Sheet

# What building anew leaves of a sheet that had no build.
_BELONGINGS = ("name", "side", "notes", "gear", "money", "full_inventory")


def build_of(creature: Creature) -> Build:
    if creature.profile.sheet.build is None:
        raise invalid(how_to_level(creature))
    return creature.profile.sheet.build


def _object_to(play: Play, problems: Iterable[Problem], about: CreatureId) -> None:
    """What is illegal is told before what is only unfinished."""
    for problem in sorted(problems, key=lambda each: each.unfinished):
        play.object("no-resource" if problem.part == "money" else "invalid", problem.text, about)


def _with_needs(sheet: Sheet, command: WithSpells | None) -> Sheet:
    if command is None:
        return sheet
    return replace(sheet, forms=command.forms | sheet.forms, summons=command.summons | sheet.summons)


def take_on(play: Play, creature: Creature, character: Character, rule: str, command: WithSpells | None = None) -> None:
    """It keeps its damage, gear, money and effects, and whatever the GM has added to its sheet."""
    held, after = shifted(as_written(creature), -1), sheet_of(character)
    if held.build:
        sheet = advanced(held, sheet_of(grown(held.build, character.switches)), after)
    else:
        sheet = replace(after, **{name: getattr(held, name) for name in _BELONGINGS})
    if isinstance(command, BuildCharacter) and command.name:
        sheet = replace(sheet, name=command.name)
    roster.revise(play, creature, shifted(within_limits(_with_needs(sheet, command)), 1), rule)


@handles
def _build(play: Play, command: BuildCharacter) -> None:
    check_occasion(play)
    name, build, switches = CreatureId(command.creature), command.choices, play.game.switches
    if not (build.ancestry and build.class_):
        raise invalid(f"A character needs {'a class' if build.ancestry else 'an ancestry'}.")
    character, present = grown(build, switches), play.game.creatures.get(name)
    if present:
        _build_anew(play, present, character, command)
        return
    copper = command.money.copper if command.money else starting_copper(character.level)
    left = max(0, copper - sum(map(cost_of, command.gear.values())))
    sheet = replace(
        sheet_of(character), name=command.name, gear=command.gear, money=Money.parse(in_words(left, "coins"))
    )
    sheet = vetted_sheet(name, within_limits(_with_needs(sheet, command)), play.game.book)
    roster.add(play, name, shifted(sheet, 1))
    play.note(name, f"is made: {build.in_words}, level {character.level}", "character-creation", private=True)
    _object_to(
        play, (*character.problems, *shopping_problems(command.gear, copper, character.level, switches.currency)), name
    )


def _build_anew(play: Play, creature: Creature, character: Character, command: BuildCharacter) -> None:
    if not creature.sheet.pc:
        raise invalid(f'There is already a creature "{creature.id}", and only a player character can be built anew.')
    if command.gear or command.money:
        raise invalid(f"{creature.name} is here already. Built anew, it keeps its gear and money, so give neither.")
    _object_to(play, new_problems(creature.profile.sheet.build, character), creature.id)
    take_on(play, creature, character, "character-creation", command)
    made = f"is built anew: {character.build.in_words}, level {character.level}"
    play.note(creature.id, made, "character-creation", private=True)


def against_levelling(creature: Creature) -> str | None:
    if (xp := creature.resources.get("xp", 0)) < XP_FOR_A_LEVEL:
        return f"{creature.name} has {xp} XP, and a level takes {XP_FOR_A_LEVEL:,}; the GM can give a milestone."
    return None


def next_level_of(creature: Creature) -> int:
    if (level := len(build_of(creature).levels)) >= HIGHEST_LEVEL:
        raise invalid(f"{creature.name} is of level {HIGHEST_LEVEL}, which is the highest.")
    return level + 1


@handles
def _level_up(play: Play, command: LevelUp) -> None:
    check_occasion(play)
    creature = play.living(command.target)
    before, level = build_of(creature), next_level_of(creature)
    if lacking := against_levelling(creature):
        play.object("no-resource", lacking, creature.id)
        play.uphold_objections()
    character = grown(replace(before, levels=(*before.levels, command.choices)), play.game.switches)
    _object_to(play, new_problems(before, character), creature.id)
    play.note(creature.id, f"reaches level {level}", "levelling-up", private=True)
    take_on(play, creature, character, "levelling-up", command)
