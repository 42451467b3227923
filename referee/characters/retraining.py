"""Retraining swaps one feat, or one choice of a skill. The days that it takes are the caller's to pass."""

from msgspec.structs import replace

from turnlog.projections.state import Creature
from turnlog.referee.characters.building import take_on
from turnlog.referee.characters.occasion import check_edition
from turnlog.referee.play import Play
from turnlog.referee.refusal import invalid
from turnlog.rules.characters import Replacement
from turnlog.rules.characters.build import Build, Level
from turnlog.rules.characters.growth import grown, new_problems
from turnlog.rules.characters.options import Feat, key_of
from turnlog.rules.characters.training import skill_named
from turnlog.rules.names import title, unknown


def _choices_in(level: Level) -> dict[str, str]:
    """What can be retrained, and the part of the level that holds it."""
    skills = dict.fromkeys(level.skills, "skills") | dict.fromkeys(level.feat_skills, "feat_skills")
    skills |= {level.increase: "increase"} if level.increase else {}
    feats = {feat.key: f"{slot}_feat" for slot, feat in level.feats.items()}
    return {key_of(name): part for name, part in skills.items()} | feats


def _swapped(level: Level, part: str, old: str, new: Replacement) -> Level:
    if part.endswith("_feat") != isinstance(new, Feat):
        raise invalid("Retraining swaps a feat for a feat, or a skill for a skill.")
    if isinstance(new, Feat):
        return replace(
            level, feats={slot: new if f"{slot}_feat" == part else each for slot, each in level.feats.items()}
        )
    if part == "increase":
        return replace(level, increase=skill_named(new))
    return replace(
        level, **{part: tuple(skill_named(new) if key_of(each) == old else each for each in getattr(level, part))}
    )


def _latest_choice(creature: Creature, build: Build, old: str) -> tuple[int, str]:
    """A skill gives up its highest rank first."""
    found = {
        name: (number, part)
        for number, level in enumerate(build.levels, 1)
        for name, part in _choices_in(level).items()
    }
    if key_of(old) not in found:
        raise unknown(f"feat or skill of {creature.name}'s own choosing named", old, found)
    return found[key_of(old)]


def retrain(play: Play, creature: Creature, old: str, new: Replacement) -> None:
    """The new choice must have been legal at the level of the old."""
    check_edition(play.game)
    creature = play.creature(creature.id)
    before = creature.profile.sheet.build
    if before is None:
        raise invalid(f"{creature.name} was not made in the builder, so the GM retrains it by editing its sheet.")
    number, part = _latest_choice(creature, before, old)
    gained = new.name if isinstance(new, Feat) else title(new)
    if key_of(gained) == key_of(old):
        raise invalid(f"That would swap {gained} for itself.")
    levels = list(before.levels)
    levels[number - 1] = _swapped(levels[number - 1], part, key_of(old), new)
    character = grown(replace(before, levels=tuple(levels)), play.game.switches)
    for problem in new_problems(before, character):
        if problem.unfinished:  # a feat that brings a choice of its own is no worse for leaving it unmade
            continue
        relied_on = (problem.level, problem.part) != (number, part)
        reason = f"{title(old)} cannot be retrained while a later choice relies on it: " if relied_on else ""
        play.object("invalid", reason + problem.text, creature.id)
    play.note(creature.id, f"retrains {title(old)} into {gained}", "retrain", private=True)
    take_on(play, creature, character, "retrain")
