"""Poisons, diseases and curses as data, and how far a save moves their stage."""

from typing import Annotated, Literal

from msgspec import Meta

from turnlog.rules.data import Conditions, Data, Name, Names, Number
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS, Degree
from turnlog.rules.dice import Damage
from turnlog.rules.durations import Lasts
from turnlog.rules.modifiers import Modifiers

Save = Literal["fortitude", "reflex", "will"]
# These have their own way of ending, and so outlast the stage that gave them.
OUTLASTING = ("doomed", "drained", "dying", "frightened", "prone", "sickened", "wounded")
_STAGES = {CRITICAL_SUCCESS: -2, SUCCESS: -1, FAILURE: 1, CRITICAL_FAILURE: 2}


class Stage(Data, frozen=True):
    damage: Damage | None = None
    conditions: Conditions = {}
    lasts: Lasts | None = None  # until the next save
    modifiers: Modifiers = ()
    kills: bool = False


class Affliction(Data, frozen=True, kw_only=True):
    name: Name
    dc: Number
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1, max_length=20)]
    save: Save = "fortitude"
    onset: Lasts | None = None
    max_duration: Lasts | None = None
    traits: Names = ()
    level: Annotated[int, Meta(ge=-1, le=30)] = 1
    forbids: Names = ()
    identified: bool = False  # until it is, players are not told its name or stage


def stages_moved(degree: Degree, virulent: bool, after_a_success: bool) -> int:
    """A virulent affliction takes two successes running, or a critical one, to drop by 1."""
    if virulent and degree in (SUCCESS, CRITICAL_SUCCESS):
        return -1 if degree is CRITICAL_SUCCESS or after_a_success else 0
    return _STAGES[degree]
