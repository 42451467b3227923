"""One table's only writer: decide, store, and only then remember and tell."""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from importlib.metadata import version
from typing import Self

from websockets.asyncio.server import ServerConnection

from turnlog.events.commands import Command
from turnlog.events.entry import Entry, genesis, seal, unseal
from turnlog.events.facts import EntryOpened, Event, SeatInvited
from turnlog.events.records import Seat
from turnlog.events.store.store import LostRace, Store, TableRow, TokenRow
from turnlog.projections.state import Game
from turnlog.projections.timeline import Timeline
from turnlog.projections.views.audience import Audience
from turnlog.referee.decide import decide
from turnlog.referee.dice import SeededDice
from turnlog.server.feed import Feed
from turnlog.server.keys import Cursors, new_token, token_hash
from turnlog.server.limits import RECENT_ENTRIES
from turnlog.server.messages import Told, Update, Welcome, encode
from turnlog.server.outlet import send_now

ENGINE = version("turnlog")


def now() -> int:
    return time.time_ns() // 1_000_000


class Table:
    def __init__(self, store: Store, row: TableRow) -> None:
        self.id, self.timeline, self.cursors = row.id, Timeline(), Cursors(row.cursor_key)
        self.feeds: dict[Audience, Feed] = {}
        self._store, self._head = store, genesis(row.id)
        self._dice = SeededDice(row.dice_seed)
        self._accepted: dict[str, set[str]] = {}  # command ids, by seat
        self._writing = asyncio.Lock()
        self._in_doubt = False

    @classmethod
    async def load(cls, store: Store, row: TableRow) -> Self:
        table = cls(store, row)
        await table._catch_up()
        return table

    async def command(
        self, seat: Seat, command_id: str, command: Command, sender: ServerConnection | None = None
    ) -> None:
        """Returns once the command is durable, whether just now or before. Raises a Refusal."""
        async with self._writing:
            while True:
                if self._in_doubt:
                    await self._catch_up()
                if command_id in self._accepted.get(seat.id, ()):
                    return
                ruling = decide(self.timeline, command, seat, self._dice.copy())
                opening = EntryOpened(
                    self.timeline.last_entry + 1, now(), seat.id, command_id, command, ruling.draws, ENGINE
                )
                if await self._append(Entry(opening, ruling.events), (), ruling.game, sender):
                    return

    async def seat(self, seat: Seat, by: str, events: Sequence[Event] = (), row: TableRow | None = None) -> str:
        """Store a new seat, or with `row` a new table around it, and return its token."""
        token = new_token()
        beside: list[TableRow | TokenRow] = [*([row] if row else []), TokenRow(token_hash(token), self.id, seat.id)]
        async with self._writing:
            while True:
                if self._in_doubt:
                    await self._catch_up()
                opening = EntryOpened(self.timeline.last_entry + 1, now(), by, engine=ENGINE)
                if await self._append(Entry(opening, [*events, SeatInvited(seat)]), beside, None, None):
                    return token

    async def _append(
        self, entry: Entry, beside: Sequence[TableRow | TokenRow], outcome: Game | None, sender: ServerConnection | None
    ) -> bool:
        stored = seal(self.id, entry, self._head)
        self._in_doubt = True  # a write that fails may still have landed, and only the store knows
        try:
            await self._store.append(stored, beside)
        except LostRace:
            return False
        self._in_doubt = False
        self._take_in(entry, stored.hash, outcome, sender)
        return True

    async def refresh(self) -> None:
        async with self._writing:
            await self._catch_up()

    async def _catch_up(self) -> None:
        async for stored in self._store.stream(self.id, self.timeline.last_entry):
            self._take_in(unseal(stored, self._head), stored.hash, None, None)
        self._in_doubt = False

    def _take_in(self, entry: Entry, digest: bytes, outcome: Game | None, sender: ServerConnection | None) -> None:
        opening = entry.opening
        self.timeline.record(entry, outcome)
        self._head = digest
        self._dice.count(opening.draws)
        if opening.id:
            self._accepted.setdefault(opening.seat, set()).add(opening.id)
        cursor = self.cursors.of(opening.number) if self.feeds else ""
        for feed in self.feeds.values():
            if update := feed.advance(entry, self.timeline.game, cursor):
                send_now(feed.sockets, encode(update))
            elif sender and sender in feed.sockets:
                send_now((sender,), encode(Update(feed.cursor, {}, [])))

    async def join(self, socket: ServerConnection, seat: Seat, after: int | None, ref: str | None) -> Feed:
        """Send what was missed, then the welcome; every later update follows without a gap."""
        audience = Audience.of(seat)
        told = max(1, (self.timeline.last_entry if after is None else after) - RECENT_ENTRIES)
        retold = Feed(audience, self.cursors, self.timeline.states[told], told)
        recent: deque[Told] = deque(maxlen=RECENT_ENTRIES)

        async def retell() -> list[bytes]:
            nonlocal told
            missed = []
            for stored in await self._store.read(self.id, told, min(RECENT_ENTRIES, self.timeline.last_entry - told)):
                told = stored.number
                if self.timeline.states[told].ground is not self.timeline.states[told - 1].ground:
                    await asyncio.sleep(0)  # a redrawn map is slow to filter, and other tables go on meanwhile
                if update := retold.advance(unseal(stored), self.timeline.states[told], self.cursors.of(told)):
                    recent.extend([Told(update.cursor, update.log, update.undoes, update.redoes)] if update.log else [])
                    missed += [encode(update)] if after is not None and told > after else []
            return missed

        while self.timeline.last_entry - told > RECENT_ENTRIES:
            for frame in await retell():
                await socket.send(frame, text=True)  # a long way back, at the client's own pace
        async with self._writing:
            while told < self.timeline.last_entry:
                for frame in await retell():
                    send_now((socket,), frame)
            feed = self.feeds.setdefault(audience, retold)
            view = feed.viewer.view
            send_now(
                (socket,),
                encode(Welcome(self.id, seat.role, feed.cursor, view, seat.id, seat.creatures, list(recent), ref=ref)),
            )
            feed.sockets.add(socket)
            return feed

    def leave(self, socket: ServerConnection, feed: Feed) -> None:
        feed.sockets.discard(socket)
        if not feed.sockets:
            self.feeds.pop(feed.viewer.audience, None)
