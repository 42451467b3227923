"""The answers to an auditor's questions."""

from typing import Any, Literal

from msgspec import Struct

from turnlog.projections.views.shapes import LogLine
from turnlog.rules.data import CreatureId
from turnlog.rules.rulesets import Setting

Start = Literal["", "turn", "round", "encounter"]


class Account(Struct, omit_defaults=True):
    """One entry, as a seat may read it."""

    cursor: str
    at: int  # milliseconds since 1970
    by: str
    log: list[LogLine]
    kinds: list[str]
    round: int | None = None
    starts: Start = ""
    undone: bool = False  # the entry is off the line of play
    receipt: str = ""
    now: str = ""  # the cursor at which its command is on the line of play, if it was decided again there
    replaced: bool = False  # and it was decided there with the same choices and dice
    # Only for a seat that sees secrets.
    number: int = 0
    command: Any = None

    @property
    def taken_back(self) -> bool:
        return self.undone and not self.replaced


class Fixes(Struct, omit_defaults=True):
    """The common corrections that fit an entry: fields for a `correct` command, or for a what-if."""

    point: int
    targets: dict[CreatureId, str] = {}
    reroll: dict[CreatureId, str] = {}
    modifiers: bool = False
    cover: bool = False  # and flanking


class Why(Struct, omit_defaults=True):
    answer: str
    ruleset: str
    house_rules: dict[str, Setting]
    working: list[str] = []
    rule: str = ""
    entry: Account | None = None
    causes: list[Account] = []  # oldest first
    fixes: Fixes | None = None
    now: Account | None = None  # the same command, as it has been decided again


class Replayed(Struct, omit_defaults=True):
    was: list[LogLine]
    now: list[LogLine]
    dropped: str | None = None  # why it no longer holds


class Trial(Struct, omit_defaults=True):
    """What an undo, a correction or a what-if would come to."""

    changes: list[str]
    moves: list[Replayed]  # those that would go otherwise, or be taken back
    unchanged: int = 0
    new_dice: int = 0  # that the stored ones lack, thrown from a seed that is then forgotten
    command: Any = None  # to send, for just this outcome


class Fighter(Struct):
    name: str
    side: str
    max_hp: int
    dealt: int = 0
    taken: int = 0
    healed: int = 0
    hp: list[int | None] = []  # at the start, then as each round ends
    turn_seconds: list[int] = []
    sp: list[int | None] = []  # as `hp`, if it has Stamina
    # What its bonuses, penalties and flanking made.
    hits_made: int = 0  # or made critical
    misses_made: int = 0
    checks_turned: int = 0  # other rolls that went its side's way
    damage_added: int = 0


class Unresolved(Struct):
    """A by-hand card that is still waiting."""

    card: int
    at: str  # the cursor of the entry in which it came up
    round: int
    whose: str
    label: str
    text: str


class Roller(Struct):
    name: str
    faces: list[int]  # how often each of a d20's came up
    typed: int = 0

    @property
    def mean(self) -> float:
        return sum(face * count for face, count in enumerate(self.faces, 1)) / max(1, sum(self.faces))


class Summary(Struct):
    rounds: int
    over: bool
    creatures: list[Fighter]
    seats: list[Roller]
    unresolved: list[Unresolved] = []  # only for a seat that sees secrets
