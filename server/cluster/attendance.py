"""Which seats are connected, counted over all servers."""

import asyncio
from collections import Counter
from functools import partial

from turnlog.events.store import presence
from turnlog.events.store.database import StoreError
from turnlog.events.store.store import Store


class Attendance:
    def __init__(self, store: Store) -> None:
        self._store, self._shared = store, store.database.networked
        self._here: dict[str, Counter[str]] = {}  # sockets, by table and seat
        self._changed: set[str] = set()
        self._afresh = False
        self._task: asyncio.Task[None] | None = None

    def count(self, table: str, seat: str, sockets: int) -> None:
        """That many have come, or gone."""
        if not self._shared:
            return
        seats = self._here.setdefault(table, Counter())
        seats += Counter({seat: sockets})  # which drops a count of none
        if not seats:
            del self._here[table]
        self._changed.add(table)
        self.publish()

    async def elsewhere(self, table: str) -> Counter[str]:
        return await self._store.run(partial(presence.elsewhere, table_id=table)) if self._shared else Counter()

    def publish_afresh(self) -> None:
        """While this server was cut off, another may have cleared its rows."""
        self._afresh = True

    def publish(self) -> None:
        if self._task is None and (self._changed or self._afresh):
            self._task = asyncio.create_task(self._publish())

    async def _publish(self) -> None:
        try:
            while self._changed or self._afresh:
                afresh, changed, self._afresh, self._changed = self._afresh, self._changed, False, set()
                tables = {name: dict(self._here.get(name, {})) for name in (self._here if afresh else changed)}
                await self._store.run(partial(presence.publish, tables=tables, afresh=afresh))
        except StoreError:
            self._afresh = True  # at the next poll
        finally:
            self._task = None

    async def close(self) -> None:
        if self._task:
            await asyncio.wait([self._task], timeout=2)
