"""Takes in what other servers have stored. A notice only says to look sooner than the next poll would."""

import asyncio
import contextlib
import logging
from collections.abc import Collection, Sequence
from itertools import groupby
from weakref import WeakSet

from turnlog.events.entry import DamagedLog, StoredEntry
from turnlog.events.store.database import StoreError
from turnlog.server.hub import Hub
from turnlog.server.table import Table

logger = logging.getLogger("turnlog")


class Follower:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._database = hub, hub.store.database
        self._wake = asyncio.Event()
        self._moved: set[str] = set()
        self._poll_at = 0.0
        self._unsure = False  # of any table, until a poll of them all succeeds
        self._reachable = True
        self._damaged: WeakSet[Table] = WeakSet()

    def moved(self, tables: Collection[str]) -> None:
        if held := [each for each in tables if each in self._hub.tables]:
            self._moved.update(held)
            self._wake.set()

    def relayed(self, table: str, frame: bytes) -> None:
        for each in self._hub.in_use([table]):
            each.room.show_all(frame)

    def interrupted(self) -> None:
        self._hub.attendance.publish_afresh()
        if self._reachable:  # or it would spin on a database that lets it in and then drops it
            self._poll_at = 0
            self._wake.set()

    async def run(self) -> None:
        clock = asyncio.get_running_loop().time
        async with asyncio.TaskGroup() as following:
            while True:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout_at(self._poll_at):
                        await self._wake.wait()
                self._wake.clear()
                moved, self._moved = self._moved, set()
                try:
                    if clock() >= self._poll_at:
                        self._poll_at = clock() + self._database.poll_seconds
                        self._unsure |= await self._database.listen(self)
                        self._poll_at = min(
                            self._poll_at, clock() + self._database.poll_seconds
                        )  # it may have quickened
                        self._hub.attendance.publish()
                    names, self._unsure = self._hub.tables if self._unsure else sorted(moved), False
                    await self._look_at(names, following)
                    self._note(None)
                except Exception as error:
                    self._unsure = True
                    self._note(error)

    async def _look_at(self, names: Collection[str], following: asyncio.TaskGroup) -> None:
        tables = {each.id: each for each in self._hub.in_use(names) if each not in self._damaged}
        if tables:
            found = await self._database.entries_after({each.id: each.timeline.last_entry for each in tables.values()})
            for name, entries in groupby(found, lambda stored: stored.table_id):
                following.create_task(self._follow(tables[name], list(entries)))  # a busy table holds up no other

    async def _follow(self, table: Table, entries: Sequence[StoredEntry]) -> None:
        try:
            await table.follow(entries)
        except StoreError:
            self._unsure = True
        except Exception as error:
            self._damaged.add(table)
            trace = not isinstance(error, DamagedLog)
            logger.error("A table cannot be followed: %s", error, exc_info=trace, extra={"table": table.id})

    def _note(self, failure: Exception | None) -> None:
        if failure and self._reachable:
            logger.error("The database does not answer: %s", failure, exc_info=not isinstance(failure, StoreError))
        elif not failure and not self._reachable:
            logger.warning("The database answers again.")
        self._reachable = failure is None
