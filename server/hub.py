"""The tables that are in memory, and the making of new tables and seats."""

import asyncio
import contextlib
import hmac
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from functools import partial
from hashlib import sha256

from msgspec.structs import replace

from turnlog.content.scenes import read_scene, samples
from turnlog.events.commands import SetMap
from turnlog.events.facts import TableCreated
from turnlog.events.records import Seat
from turnlog.events.store import listing
from turnlog.events.store.store import Store
from turnlog.referee.refusal import Refusal, invalid
from turnlog.rules.names import unknown
from turnlog.rules.rulesets import switches_for
from turnlog.server.audit import indexing
from turnlog.server.cluster.attendance import Attendance
from turnlog.server.copying.copies import new_row
from turnlog.server.library.shelf import HOSTS_LIBRARY
from turnlog.server.library.shelves import Shelves
from turnlog.server.library.worker import Worker
from turnlog.server.limits import IDLE_SECONDS
from turnlog.server.messages.replies import Created
from turnlog.server.messages.requests import Create
from turnlog.server.pictures.gallery import Gallery
from turnlog.server.rehearsals.running import Rehearsals
from turnlog.server.seats.addresses import Listening
from turnlog.server.seats.keys import new_seat_id, token_hash
from turnlog.server.table import Table, committed


class Hub:
    def __init__(self, store: Store, host_key: str, limited: bool = True) -> None:
        self.store, self._host_key, self.limited = store, sha256(host_key.encode()).digest(), limited
        self.attendance = Attendance(store)
        self.gallery = Gallery(store)
        self.shelves, self.worker = Shelves(store), Worker()
        self.rehearsals = Rehearsals()
        self.commands = Counter[str]()  # by how they ended
        self.sockets = 0
        self.listening = Listening()
        self.announce: Callable[[str, str], None] = lambda title, link: None  # a table's open link
        self.tables: dict[str, asyncio.Task[Table]] = {}
        self._holders = Counter[str]()
        self._evictions: dict[str, asyncio.TimerHandle] = {}
        self._indexing: dict[str, asyncio.Task[None]] = {}

    async def close(self) -> None:
        self.worker.close()
        for each in self._indexing.values():
            each.cancel()
        await asyncio.gather(*self._indexing.values(), return_exceptions=True)
        await self.rehearsals.close()
        await self.attendance.close()

    def check_host(self, key: str) -> None:
        """Hashes are compared, so the time taken does not even tell the key's length."""
        if not hmac.compare_digest(sha256(key.encode()).digest(), self._host_key):
            raise Refusal("forbidden", "That is not this server's host key; use the link that the server printed.")

    def in_use(self, names: Iterable[str]) -> Iterator[Table]:
        """Those of them that are loaded and held."""
        for name in names:
            loading = self.tables.get(name) if name in self._holders else None
            if loading and loading.done() and not loading.cancelled() and not loading.exception():
                yield loading.result()

    def holds_on(self, table_id: str) -> int:
        return self._holders[table_id]

    async def hold(self, table_id: str) -> Table:
        """The table stays in memory until each hold is released."""
        self._holders[table_id] += 1
        if eviction := self._evictions.pop(table_id, None):
            eviction.cancel()
        if table_id not in self.tables:
            self.tables[table_id] = asyncio.create_task(self._load(table_id))
        loading = self.tables[table_id]
        try:
            return await asyncio.shield(loading)
        except BaseException:
            if loading.done() and self.tables.get(table_id) is loading and loading.exception():
                del self.tables[table_id]  # so that the next to ask tries again
            self.release(table_id)
            raise

    @contextlib.asynccontextmanager
    async def holding(self, table_id: str) -> AsyncIterator[Table]:
        """Hold a table, up to date, for one piece of work."""
        table = await self.hold(table_id)
        try:
            await table.keep_up()
            yield table
        finally:
            self.release(table_id)

    def release(self, table_id: str) -> None:
        self._holders[table_id] -= 1
        if not self._holders[table_id]:
            del self._holders[table_id]
            self._evictions[table_id] = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._evict, table_id)

    def _evict(self, table_id: str) -> None:
        del self._evictions[table_id]
        self.tables.pop(table_id, None)
        self.rehearsals.forget(table_id)
        if filling := self._indexing.pop(table_id, None):
            filling.cancel()

    async def _load(self, table_id: str) -> Table:
        row = await self.store.table(table_id)
        if row is None:
            raise invalid(f'There is no table "{table_id}" on this server.')
        table = await Table.load(self.store, row)
        if indexing.is_long(table):
            self._indexing[table_id] = asyncio.create_task(indexing.fill_in(table))
        return table

    async def create(self, request: Create) -> Created:
        if request.sample is not None and request.sample not in samples():
            raise unknown("sample", request.sample, samples())
        sample = await asyncio.to_thread(read_scene, samples()[request.sample]) if request.sample else None
        ruleset = request.ruleset or (sample.table.ruleset if sample else "sf2e")
        title = request.title or (sample.table.title if sample else "A table")
        switches_for(ruleset, request.house_rules)
        table, gm, token = await self.found(TableCreated(title, ruleset, request.house_rules))
        if request.hosts_library:
            await self.shelves.assign(table.id, HOSTS_LIBRARY)
        if sample and sample.map:
            await table.command(gm, "sample", SetMap(sample.map))
        for add in sample.creatures if sample else ():
            await table.command(gm, f"sample:{add.creature}", add)
        return Created(table.id, token)

    async def found(self, created: TableCreated) -> tuple[Table, Seat, str]:
        """Store a new table. Return it, with its GM's seat and token."""
        row = new_row(created.title)
        table, gm = Table(self.store, row), Seat(new_seat_id(), "gm")
        if created.private:
            await self.store.run(partial(listing.set_unlisted, table_id=row.id, why="scene"))
        return (
            table,
            gm,
            await table.seat(gm, "host", [replace(created, salt=secrets.token_hex(16)), committed(row, 1)]),
        )

    async def reclaim(self, table_id: str) -> str:
        """A new GM's seat, for a host who has lost the link."""
        async with self.holding(table_id) as table:
            return await table.seat(Seat(new_seat_id(), "gm"), "host")

    async def share_library(self, token: str, table_id: str) -> None:
        origin, seat = await self.admit(token)
        self.release(origin.id)
        if seat.role != "gm":
            raise Refusal("forbidden", "That is not a GM's link, so it does not open that table's library.")
        await self.shelves.share(origin.id, table_id)

    async def admit(self, token: str) -> tuple[Table, Seat]:
        """Holds the table."""
        row = await self.store.token(token_hash(token))
        if row is None:
            raise Refusal("forbidden", "That token belongs to no seat here; ask the GM for a new link.")
        table = await self.hold(row.table_id)
        try:
            await table.keep_up()
            seat = table.timeline.now.desk.seats[row.seat]
            table.check_seat(seat)
            return table, seat
        except BaseException:
            self.release(table.id)
            raise
