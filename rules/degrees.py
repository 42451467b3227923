"""Degrees of success, and the numbers that checks are measured against."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal


class Degree(StrEnum):
    CRITICAL_FAILURE = "critical-failure"
    FAILURE = "failure"
    SUCCESS = "success"
    CRITICAL_SUCCESS = "critical-success"


CRITICAL_FAILURE, FAILURE, SUCCESS, CRITICAL_SUCCESS = _WORST_TO_BEST = tuple(Degree)
SUCCESSES = (SUCCESS, CRITICAL_SUCCESS)
ATTACK_PENALTIES = ("second attack", "third or later attack")  # as the working names them
ORDINARY = {CRITICAL_FAILURE: FAILURE, CRITICAL_SUCCESS: SUCCESS}


def shifted(degree: Degree, steps: int) -> Degree:
    return _WORST_TO_BEST[max(0, min(3, _WORST_TO_BEST.index(degree) + steps))]


def degree_of_success(die: int, total: int, dc: int) -> Degree:
    """Ten over the DC or ten under is critical; a natural 20 or 1 then moves it one step."""
    if total >= dc:
        degree = CRITICAL_SUCCESS if total >= dc + 10 else SUCCESS
    else:
        degree = CRITICAL_FAILURE if total <= dc - 10 else FAILURE
    return shifted(degree, 1) if die == 20 else shifted(degree, -1) if die == 1 else degree


Proficiency = Literal["untrained", "trained", "expert", "master", "legendary"]
PROFICIENCY_STEP: dict[Proficiency, int] = {"untrained": 0, "trained": 2, "expert": 4, "master": 6, "legendary": 8}
SIMPLE_DC: dict[Proficiency, int] = {"untrained": 10, "trained": 15, "expert": 20, "master": 30, "legendary": 40}
_DC_BY_LEVEL = (14, 15, 16, 18, 19, 20, 22, 23, 24, 26, 27, 28, 30, 31, 32, 34, 35, 36, 38, 39, 40, 42, 44, 46, 48, 50)


def proficiency_bonus(rank: Proficiency, level: int) -> int:
    return 0 if rank == "untrained" else level + PROFICIENCY_STEP[rank]


def rank_by_level(level: int) -> int:
    """Half the level, rounded up."""
    return (level + 1) // 2


def dc_by_level(level: int) -> int:
    return 13 if level < 0 else _DC_BY_LEVEL[min(level, 25)]


def multiple_attack_penalty(earlier_attacks: int, agile: bool) -> int:
    return min(earlier_attacks, 2) * (-4 if agile else -5)


def spell_dc_of(attack: int | None, dc: int | None) -> int | None:
    """Either of a spell attack modifier and a spell DC gives the other."""
    return attack + 10 if dc is None and attack is not None else dc


def combined(multipliers: Iterable[int]) -> int:
    """Each after the first adds 1 less than its value, so doubling twice triples."""
    return 1 + sum(each - 1 for each in multipliers)
