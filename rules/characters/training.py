"""Proficiency ranks: those that options give, trained skills, and skill increases."""

from collections.abc import Sequence
from typing import get_args

from turnlog.rules.characters.character import Character
from turnlog.rules.characters.options import Branching, Option, key_of
from turnlog.rules.degrees import Proficiency
from turnlog.rules.names import signed, slug, title, unknown
from turnlog.rules.tables.statistics import SKILLS, STATISTICS

RANKS: tuple[Proficiency, ...] = get_args(Proficiency)
PROFICIENCIES = (
    *STATISTICS, "unarmed", "simple", "martial", "advanced", "unarmored", "light", "medium", "heavy", "class",
    "spellcasting",
)  # fmt: skip
PICK = "pick-"  # begins the part for a choice inside a feat or a feature
_LEVEL_FOR: dict[Proficiency, int] = {"master": 7, "legendary": 15}


def is_a_skill(name: str) -> bool:
    return name in SKILLS or name.endswith("-lore")


def skill_named(typed: str) -> str:
    if not is_a_skill(slug(typed)):
        raise unknown("skill", typed, SKILLS)
    return slug(typed)


def is_at_least(character: Character, name: str, rank: Proficiency) -> bool:
    return RANKS.index(character.rank(name)) >= RANKS.index(rank)


def _raise_to(character: Character, name: str, rank: Proficiency, source: str) -> None:
    if not is_at_least(character, name, rank):
        character.ranks[name], character.trained_by[name] = rank, source


def gain(character: Character, option: Option) -> None:
    """To be trained in a skill a second time is to be trained in another, of one's choice."""
    character.gained += (option,)
    character.skills_owed += option.free_skills
    for typed, rank in option.proficiencies.items():
        name = slug(typed)
        character.skills_owed += is_a_skill(name) and rank == "trained" and is_at_least(character, name, rank)
        _raise_to(character, name, rank, option.name)
    if isinstance(option, Branching) and option.one_of:
        _pick(character, option)


def part_for_pick(asker: str) -> str:
    return PICK + key_of(asker)[:70]


def _pick(character: Character, option: Branching) -> None:
    """A pick for what it no longer has is left alone, so that the feat can be retrained."""
    part, picks = part_for_pick(option.name), character.build.levels[character.level - 1].picks
    typed = next((each for asker, each in picks.items() if part_for_pick(asker) == part), None)
    character.choose(part, 1, int(typed is not None), f"choice for {option.name}")
    if typed is None:
        return
    if picked := next((each for each in option.one_of if each.key == key_of(typed)), None):
        gain(character, picked)
    else:
        character.object(part, f"{option.name} offers {' or '.join(each.name for each in option.one_of)}.")


def against_training(character: Character, skill: str) -> str | None:
    if character.rank(skill) != "untrained":
        return f"{title(skill)} is trained already, from {character.trained_by[skill]}; choose another skill."
    return None


def train_skills(character: Character, part: str, chosen: Sequence[str], intelligence: int) -> None:
    """`intelligence` is what the modifier has gained at this level."""
    due = max(0, character.skills_owed + intelligence)
    rule = f"counting {signed(intelligence)} for Intelligence" if intelligence else ""
    rule = rule if part == "skills" else "through its feats"
    character.choose(part, due, len(chosen), "trained skill", rule)
    character.skills_owed = 0
    for skill in map(skill_named, chosen):
        character.object(part, against_training(character, skill))
        _raise_to(character, skill, "trained", f"a choice at level {character.level}")


def next_rank(character: Character, skill: str) -> Proficiency:
    return RANKS[min(RANKS.index(character.rank(skill)) + 1, len(RANKS) - 1)]


def against_increase(character: Character, skill: str) -> str | None:
    rank = next_rank(character, skill)
    if character.rank(skill) == "legendary":
        return f"{title(skill)} is legendary, which is the highest rank."
    if character.level < _LEVEL_FOR.get(rank, 1):
        return f"A skill increase cannot make {title(skill)} {rank} before level {_LEVEL_FOR[rank]}."
    return None


def increase_skill(character: Character, chosen: str | None) -> None:
    its_class = character.build.class_
    due = its_class is not None and character.level in its_class.skill_increases
    character.choose("increase", int(due), int(chosen is not None), "skill increase")
    if chosen is not None:
        skill = skill_named(chosen)
        character.object("increase", against_increase(character, skill))
        _raise_to(character, skill, next_rank(character, skill), f"an increase at level {character.level}")
