"""What a character can do while the party travels, and how fast that goes."""

from fractions import Fraction
from typing import Literal, NamedTuple

from turnlog.rules.degrees import Proficiency
from turnlog.rules.durations import ROUNDS_IN

ExplorationActivity = Literal[
    "avoid-notice", "cover-tracks", "defend", "detect-magic", "follow-the-expert", "hustle", "investigate",
    "repeat-a-spell", "scout", "search", "track",
]  # fmt: skip
Terrain = Literal["normal", "difficult", "greater-difficult"]


class Exploration(NamedTuple):
    name: str
    text: str
    stat: str | None = None  # what it rolls
    halves_speed: bool = True


EXPLORATION: dict[ExplorationActivity, Exploration] = {
    "avoid-notice": Exploration(
        "Avoid Notice", "Roll Stealth for initiative, and start unseen by those whose Perception DC it meets.",
        "stealth",
    ),
    "cover-tracks": Exploration("Cover Tracks", "A tracker must beat your Survival DC, if it is higher.", "survival"),
    "defend": Exploration("Defend", "Your shield is raised when a fight begins."),
    "detect-magic": Exploration("Detect Magic", "You sense any magic that the party comes near."),
    "follow-the-expert": Exploration(
        "Follow the Expert", "Copy an ally's skill: add your level if untrained, and +2 to +4 by the ally's rank.",
        halves_speed=False,
    ),
    "hustle": Exploration(
        "Hustle", "If all do, go twice as fast for 10 minutes a point of the lowest Constitution.", halves_speed=False
    ),
    "investigate": Exploration("Investigate", "Recall Knowledge in secret about what you pass.", "society"),
    "repeat-a-spell": Exploration("Repeat a Spell", "A cantrip on yourself is in force when a fight begins."),
    "scout": Exploration("Scout", "Your whole side has a +1 circumstance bonus to initiative."),
    "search": Exploration("Search", "Seek in secret whatever hidden thing you pass.", "perception"),
    "track": Exploration("Track", "Follow a trail with Survival.", "survival"),
}  # fmt: skip

EXPERTS_HELP: dict[Proficiency, int] = {"expert": 2, "master": 3, "legendary": 4}
A_DAYS_TRAVEL = 8 * ROUNDS_IN["hour"]
LONGEST_AWAKE = 16 * ROUNDS_IN["hour"]
_SHARE_OF_SPEED: dict[Terrain, Fraction] = {
    "normal": Fraction(1),
    "difficult": Fraction(1, 2),
    "greater-difficult": Fraction(1, 3),
}


def miles_an_hour(speed: int, halved: bool, terrain: Terrain = "normal") -> Fraction:
    """A mile for every 10 feet of Speed."""
    return Fraction(speed, 20 if halved else 10) * _SHARE_OF_SPEED[terrain]


def longest_hustle(constitution: int) -> int:
    return max(1, constitution) * 10 * ROUNDS_IN["minute"]


def in_miles(miles: Fraction) -> str:
    figure = f"{float(miles):,.2f}".rstrip("0").rstrip(".")
    return f"{figure} mile{'' if figure == '1' else 's'}"
