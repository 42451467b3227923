"""One socket's stay: where it sits, and what it has under way."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import NamedTuple

from websockets.asyncio.server import ServerConnection
from websockets.protocol import State

from turnlog.events.records import Seat
from turnlog.referee.refusal import Refusal, invalid
from turnlog.server import limits
from turnlog.server.copying.transfers import Transfers
from turnlog.server.feed import Feed
from turnlog.server.hub import Hub
from turnlog.server.library.librarian import Librarian
from turnlog.server.messages.replies import Offers
from turnlog.server.messages.requests import Join
from turnlog.server.pacing import Pace
from turnlog.server.rehearsals.proposals import Proposer
from turnlog.server.table import Table


class _Seated(NamedTuple):
    table: Table
    seat: Seat
    feed: Feed


class Visit:
    def __init__(self, hub: Hub, socket: ServerConnection) -> None:
        self.known = False  # it has joined a table, or given the host key
        self.hub, self.socket = hub, socket
        self.upload, self.transfers, self.librarian = bytearray(), Transfers(hub.store), Librarian(hub)
        self.last_offers: tuple[object, Offers] | None = None  # with the question, in case it is asked again
        self.proposer = Proposer()
        self._seated: _Seated | None = None
        self._budget: tuple[Pace, str] | None = None

    @property
    def whose(self) -> dict[str, str]:
        return {"table": self._seated.table.id, "seat": self._seated.seat.id} if self._seated else {}

    @property
    def table(self) -> Table:
        return self._at_table().table

    @property
    def seat(self) -> Seat:
        return self._at_table().seat

    @property
    def feed(self) -> Feed:
        return self._at_table().feed

    def _at_table(self) -> _Seated:
        if self._seated is None:
            raise Refusal("forbidden", "Join a table first.")
        return self._seated

    def check_seat(self) -> None:
        """It may have been revoked, or have changed, as when it has brought a character since it joined."""
        table, seat, feed = self._at_table()
        desk = table.timeline.now.desk
        if desk.revoked or desk.seats[seat.id] is not seat:
            table.check_seat(seat)
            self._seated = _Seated(table, desk.seats[seat.id], feed)

    def need_gm(self, purpose: str) -> None:
        self.check_seat()
        if self.seat.role != "gm":
            raise Refusal("forbidden", f"Only the GM can {purpose}.")

    def charge(self, seconds: float) -> None:
        if self._budget:
            self._budget[0].charge(self._budget[1], seconds)

    async def its_turn(self) -> None:
        if self._budget:
            await self._budget[0].turn_of(self._budget[1])

    @contextlib.asynccontextmanager
    async def until_it_leaves(self) -> AsyncIterator[None]:
        """Stop work that changes nothing once nobody is left to read its answer."""
        try:
            async with asyncio.timeout(None) as limit:
                watching = asyncio.create_task(self._when_closed(limit))
                try:
                    yield
                finally:
                    watching.cancel()
        except TimeoutError:
            if not limit.expired():
                raise
            raise self.socket.protocol.close_exc from None

    async def _when_closed(self, limit: asyncio.Timeout) -> None:
        await self.socket.wait_closed()
        limit.reschedule(0)

    async def join(self, request: Join) -> None:
        if self._seated:
            raise invalid("This socket has joined a table already; open another for a second seat.")
        table, seat = await self.hub.admit(request.token)
        try:
            if self.hub.limited and self.hub.holds_on(table.id) > limits.SOCKETS_AT_A_TABLE:
                raise limits.Crowded("too-many", f"A table has at most {limits.SOCKETS_AT_A_TABLE:,} connections.")
            after = None if request.after is None else table.cursors.entry(request.after)
            if request.after is not None and (after is None or after > table.timeline.last_entry):
                raise invalid('That cursor is not from this table\'s log; join again without "after".')
            self._budget = (table.pace, seat.id) if self.hub.limited else None
            await self.its_turn()
            if self.socket.protocol.state is State.CLOSED:  # it gave up waiting, and will come again
                raise self.socket.protocol.close_exc
            self._seated = _Seated(table, seat, await table.join(self.socket, seat, after, request.ref))
            self.known = True
            self.hub.attendance.count(table.id, seat.id, 1)
        finally:
            if self._seated is None:
                self.hub.release(table.id)

    async def close(self) -> None:
        self.transfers.close()
        if self._seated:
            table, seat, feed = self._seated
            table.room.leave(self.socket, seat, feed)
            table.watchers.leave(self.socket)
            self.hub.attendance.count(table.id, seat.id, -1)
            self.hub.release(table.id)
        await self.librarian.close()
