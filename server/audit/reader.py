"""The log as one seat may read it. It is retold by the same feed that told it live, so it can tell no more."""

import re
from collections.abc import AsyncIterator, Callable

from turnlog.content.reports.transcript import plain
from turnlog.events import facts
from turnlog.events.commands import Correct, Overrule, Redo, Reroll, Undo
from turnlog.events.records import Seat
from turnlog.projections.audit.shapes import Account, Start
from turnlog.projections.snapshots import INTERVAL
from turnlog.projections.state import Game
from turnlog.projections.timeline import Leaf, is_a_move
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.desk_view import hears, seat_shown
from turnlog.projections.views.shapes import LogLine, TableView
from turnlog.projections.views.table_view import Viewer
from turnlog.referee.history.undoing import check_exists
from turnlog.referee.refusal import Refusal, invalid
from turnlog.rules.names import slug
from turnlog.server.feed import Feed
from turnlog.server.messages.requests import At, Search
from turnlog.server.table import Table

_KINDS: dict[type, str] = {Undo: "undo", Redo: "undo", Reroll: "reroll", Overrule: "override", Correct: "correction"}
_STARTS: dict[type, Start] = {facts.EncounterStarted: "encounter", facts.RoundBegan: "round", facts.TurnStarted: "turn"}
_AT_THE_DESK = {facts.Disputed: "dispute", facts.RuledOn: "dispute", facts.TakeBackAsked: "undo"}


class Reader:
    def __init__(self, table: Table, seat: Seat) -> None:
        self.table, self.seat, self.audience, self.archive = table, seat, Audience.of(seat), table.archive()
        self.now, self.last = self.archive.timeline.now, self.archive.timeline.last_entry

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
        if first > last:
            return
        cursors = self.table.cursors
        feed = Feed(self.audience, cursors, await self.archive.standing(first - 1), first - 1)
        async for leaf in self.archive.leaves(first, last):
            stamp = cursors.stamp(leaf)
            update = feed.advance(leaf, stamp)
            log = update.log if update else feed.held_back(leaf.entry.opening.number)
            if log or (update and update.patch):
                yield leaf, self._account(leaf, stamp, log)

    async def backward(self, last: int) -> AsyncIterator[tuple[Leaf, Account]]:
        while last > 0:
            first = last - (last - 1) % INTERVAL
            for pair in reversed([pair async for pair in self.forward(first, last)]):
                yield pair
            last = first - 1

    def _account(self, leaf: Leaf, stamp: tuple[str, str], log: list[LogLine]) -> Account:
        opening, everything, encounter = leaf.entry.opening, self.audience.everything, leaf.after.game.encounter
        seat, kinds = leaf.after.desk.seats.get(opening.seat), {type(event) for event in leaf.entry.events}
        shows_a_turn = any(each.kind == "turn" for each in log)
        return Account(
            cursor=stamp[0],
            at=opening.at,
            by=seat_shown(seat, self.audience) if seat else "The host",
            log=log,
            kinds=self._kinds(leaf, seat, log),
            round=encounter.round if encounter else None,
            starts=next((name for kind, name in _STARTS.items() if kind in kinds and shows_a_turn), ""),
            undone=is_a_move(leaf.entry) and not self.now.line.holds(opening.number),
            receipt=stamp[1],
            number=opening.number if everything else 0,
            command=plain(opening.command) if everything else None,
        )

    def _kinds(self, leaf: Leaf, seat: Seat | None, log: list[LogLine]) -> list[str]:
        """For most seats, only what their lines already show."""
        opening, command = leaf.entry.opening, leaf.entry.opening.command
        working = [step for line in log for step in line.working]
        open_book = seat is not None and hears(self.audience, seat)
        kinds = [
            open_book and command and command.verb,
            _KINDS.get(type(command)) if open_book or any(line.rule in ("gm", "correction") for line in log) else None,
            any(line.text.startswith("The GM overrides") for line in log) and "override",
            any(step.startswith("a Hero Point") for step in working) and "reroll",
            (
                any(each.typed and not each.kept for each in opening.draws)
                if self.audience.everything
                else any(each.endswith("(real dice)") for each in working)
            )
            and "typed",
            bool(opening.unfinished) and "correction",
            *(_AT_THE_DESK.get(type(event)) for event in leaf.entry.events),
            *(line.rule for line in log),
        ]
        return list(dict.fromkeys(each for each in kinds if isinstance(each, str) and each))

    async def search(self, wanted: Search) -> tuple[list[Account], bool]:
        """Oldest first, and whether there are more in the direction of the search."""
        if wanted.after is not None and wanted.before is not None:
            raise invalid('Give either "before" or "after".')
        pairs = (
            self.forward(self.number(wanted.after) + 1, self.last)
            if wanted.after is not None
            else self.backward(self.number(wanted.before) - (wanted.before is not None))
        )
        found, fits = [], self._filter(wanted)
        async for leaf, account in pairs:
            found += [account] if fits(leaf, account) else []
            if len(found) > wanted.limit:
                break
        page = found[: wanted.limit]
        return page if wanted.after is not None else page[::-1], len(found) > wanted.limit

    def _filter(self, wanted: Search) -> Callable[[Leaf, Account], bool]:
        words, kinds = wanted.text.casefold().split(), {slug(each) for each in wanted.kinds}

        def fits(leaf: Leaf, account: Account) -> bool:
            if (account.undone and not wanted.undone) or wanted.round not in (None, account.round):
                return False
            if kinds and kinds.isdisjoint(map(slug, account.kinds)):
                return False
            if (
                wanted.seat
                and wanted.seat != leaf.entry.opening.seat
                and wanted.seat.casefold() not in account.by.casefold()
            ):
                return False
            if wanted.creature and not self._concerns(leaf, account, wanted.creature):
                return False
            text = (
                "\n".join(each for line in account.log for each in (line.text, *line.working)).casefold()
                if words
                else ""
            )
            return all(word in text for word in words)

        return fits

    def _concerns(self, leaf: Leaf, account: Account, wanted: str) -> bool:
        """By the name in its lines, and so never by what they leave out. `wanted` is an ID or a name."""
        creature = {**leaf.before.game.creatures, **leaf.after.game.creatures}.get(wanted)  # type: ignore[call-overload]
        name = re.compile(
            rf"(?<!\w){re.escape(creature.name if creature else wanted)}(?!\w| \d+\b(?! HP))", re.IGNORECASE
        )
        return any(name.search(line.text) for line in account.log)
