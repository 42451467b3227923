"""A table's history: the state after every entry, and the line of play that undo and redo move along."""

from typing import NamedTuple

from msgspec.structs import replace

from turnlog.events import facts
from turnlog.events.commands import Answer, Command, Overrule, Prefer, Reroll
from turnlog.events.entry import Entry
from turnlog.events.records import Draw, Seat, standing
from turnlog.projections.fold import apply
from turnlog.projections.state import Game


class Point(NamedTuple):
    """A command on the line of play, with what it takes to decide it again."""

    entry: int
    base: int  # the entry on whose state it was decided
    command: Command
    draws: tuple[Draw, ...]
    starts_turn: bool
    answers: tuple[Answer, ...] = ()  # an answer goes on with the command that it interrupted, and so with its point
    earlier: tuple[int, ...] = ()

    @property
    def entries(self) -> tuple[int, ...]:
        return (*self.earlier, self.entry)


class Timeline:
    def __init__(self) -> None:
        self.states = [Game()]  # by entry number
        self.line: list[Point] = []
        self.undone: list[list[Point]] = []  # what each undo took back, for redo
        self.seats: dict[str, Seat] = {}

    @property
    def game(self) -> Game:
        return self.states[-1]

    @property
    def last_entry(self) -> int:
        return len(self.states) - 1

    def back_at(self, entry: int) -> Game:
        """Preferences are outside the line of play, and are not taken back."""
        then, now = self.states[entry], self.game
        return then if then.preferences is now.preferences else replace(then, preferences=now.preferences)

    def record(self, entry: Entry, outcome: Game | None = None) -> None:
        """The referee folds as it decides; its `outcome` saves doing that twice."""
        game, command, starts_turn = self.game, entry.opening.command, False
        for event in entry.events:
            kind = type(event)
            if kind in _OUTSIDE_THE_FOLD:
                match event:
                    case facts.SeatInvited():
                        self.seats[event.seat.id] = event.seat
                    case facts.Undone():
                        self.undone.append(self.line[-len(event.entries) :])
                        del self.line[-len(event.entries) :]
                        game, command = self.back_at(event.to), None
                    case facts.Redone():
                        self.line += self.undone.pop()
                        game, command = self.back_at(event.to), None
                    case facts.Rewound():
                        game = self.back_at(event.to)
            elif outcome is None:
                game = apply(game, event)
            starts_turn = starts_turn or kind is facts.TurnStarted
        self.states.append(game if outcome is None else outcome)
        if command is not None and not isinstance(command, Prefer):
            self.line.append(self._point(entry.opening, command, starts_turn))
            self.undone.clear()

    def _point(self, opening: facts.EntryOpened, command: Command, starts_turn: bool) -> Point:
        if not isinstance(command, Answer | Reroll | Overrule):
            return Point(opening.number, opening.number - 1, command, standing(opening.draws), starts_turn)
        last = self.line[-1]._replace(entry=opening.number, starts_turn=starts_turn)
        if not isinstance(command, Answer):
            return last._replace(draws=standing(opening.draws), earlier=())
        draws = standing((*last.draws, *(each for each in opening.draws if not each.kept or each.replaces is not None)))
        return last._replace(draws=draws, answers=(*last.answers, command), earlier=self.line[-1].entries)


_OUTSIDE_THE_FOLD = {facts.SeatInvited, facts.Undone, facts.Redone, facts.Rewound}
