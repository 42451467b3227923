"""The log as one seat may read it. It is retold by the same feed that told it live, so it can tell no more."""

from collections.abc import AsyncIterator

from turnlog.content.reports.transcript import plain
from turnlog.events import facts
from turnlog.events.records import Seat
from turnlog.projections.audit.shapes import Account, Start
from turnlog.projections.lineage import Lineage
from turnlog.projections.snapshots import INTERVAL
from turnlog.projections.state import Game
from turnlog.projections.timeline import RETRACINGS, Leaf, is_a_move
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.desk_view import seat_shown
from turnlog.projections.views.shapes import LogLine, TableView
from turnlog.projections.views.table_view import Viewer
from turnlog.referee.history.undoing import check_exists
from turnlog.referee.refusal import Refusal, invalid
from turnlog.rules.names import unknown
from turnlog.server.audit.kinds import kinds_of
from turnlog.server.feed import MOST_MARKED, Feed
from turnlog.server.messages.base import At
from turnlog.server.seen_archive import SeenArchive
from turnlog.server.table import Table

_STARTS: dict[type, Start] = {facts.EncounterStarted: "encounter", facts.RoundBegan: "round", facts.TurnStarted: "turn"}


def start_of(leaf: Leaf, log: list[LogLine]) -> Start:
    kinds = {type(event) for event in leaf.entry.events} if any(each.kind == "turn" for each in log) else ()
    return next((name for kind, name in _STARTS.items() if kind in kinds), "")


class Reader:
    def __init__(self, table: Table, seat: Seat) -> None:
        self.table, self.seat, self.audience = table, seat, Audience.of(seat)
        self.archive = SeenArchive(table.archive(), self.audience)
        self.now, self.last = self.archive.timeline.now, self.archive.timeline.last_entry
        self.lineage = Lineage(self.now)

    def as_seat(self, seat: str) -> "Reader":
        if self.seat.role != "gm":
            raise Refusal("forbidden", "Only the GM can ask about other seats.")
        if seat not in self.now.desk.seats:
            raise unknown("seat", seat, self.now.desk.seats)
        return Reader(self.table, self.now.desk.seats[seat])

    def need_secrets(self, purpose: str) -> None:
        if not self.audience.everything:
            raise Refusal("forbidden", f"Only a seat that sees the GM's secrets can {purpose}.")

    def number(self, at: At | None) -> int:
        """Entries' numbers would count the hidden ones, so most seats have only cursors."""
        if at is None:
            return self.last
        if isinstance(at, int):
            self.need_secrets("name an entry by its number")
            check_exists(self.archive.timeline, at)
            return at
        number = self.table.cursors.entry(at)
        if number is None or not 1 <= number <= self.last:
            raise invalid("That cursor is not from this table's log.")
        return number

    def view(self, game: Game) -> TableView:
        return Viewer(self.audience, game).view

    async def leaf(self, number: int) -> Leaf:
        return [leaf async for leaf in self.archive.leaves(number, number)][0]  # noqa: RUF015 - so that it runs out

    async def account(self, number: int) -> Account | None:
        found = [account async for _, account in self.forward(number, number)]
        return found[0] if found else None

    async def forward(self, first: int, last: int) -> AsyncIterator[tuple[Leaf, Account]]:
        async for leaf, log in self.told(first, last):
            if log is not None:
                yield leaf, self._account(leaf, self.table.cursors.stamp(leaf), log)

    async def told(self, first: int, last: int) -> AsyncIterator[tuple[Leaf, list[LogLine] | None]]:
        """Yield every entry with its lines, or with None if the seat saw nothing of it."""
        if first > last:
            return
        begun = first - 1
        feed = await self._feed(begun, begun)
        async for leaf in self.archive.leaves(first, last):
            if (needed := await self._must_know_from(leaf)) < begun:
                begun, feed = needed, await self._feed(needed, leaf.entry.opening.number - 1)
            update = feed.advance(leaf, ("", ""))
            log = update.log if update else feed.held_back(leaf.entry.opening.number)
            yield leaf, log if log or (update and update.patch) else None

    async def _feed(self, after: int, last: int) -> Feed:
        """One that has followed that stretch."""
        feed = Feed(self.audience, self.table.cursors, await self.archive.standing(after), after, self.seat.id)
        async for leaf in self.archive.leaves(after + 1, last):
            feed.advance(leaf, ("", ""))
        return feed

    async def _must_know_from(self, leaf: Leaf) -> int:
        """What a seat is told of an undo or a correction hangs on which of the moves it saw."""
        number, event = leaf.entry.opening.number, next(iter(leaf.entry.events), None)
        if not isinstance(event, RETRACINGS) or (self.audience.everything and getattr(event, "moves", True)):
            return number
        left, was, now = number - 1, leaf.before.line, leaf.after.line
        if isinstance(event, facts.Corrected):
            left, was = event.before, (await self.archive.standing(event.before)).line
        recent = range(max(1, left - MOST_MARKED), left + 1)
        return next((each - 1 for each in recent if was.holds(each) != now.holds(each)), left)

    async def backward(self, last: int) -> AsyncIterator[tuple[Leaf, Account]]:
        while last > 0:
            first = last - (last - 1) % INTERVAL
            for pair in reversed([pair async for pair in self.forward(first, last)]):
                yield pair
            last = first - 1

    def _account(self, leaf: Leaf, stamp: tuple[str, str], log: list[LogLine]) -> Account:
        opening, everything, encounter = leaf.entry.opening, self.audience.everything, leaf.after.game.encounter
        seat = leaf.after.desk.seats.get(opening.seat)
        present = self.lineage.present(opening.number) if is_a_move(leaf.entry) else opening.number
        undone = present != opening.number
        return Account(
            cursor=stamp[0],
            at=opening.at,
            by=seat_shown(seat, self.audience) if seat else "The host",
            log=log,
            kinds=kinds_of(leaf, log, self.audience),
            round=encounter.round if encounter else None,
            starts=start_of(leaf, log),
            undone=undone,
            now=self.table.cursors.of(present) if present and undone else "",
            replaced=undone and self.lineage.stands(opening.number),
            receipt=stamp[1],
            number=opening.number if everything else 0,
            command=plain(opening.command) if everything else None,
        )
