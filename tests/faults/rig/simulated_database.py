"""One server's connection to a shared database: the real schema and SQL, behind seeded delays and failures."""

import asyncio
import contextlib

from turnlog.events.store import sqlite
from turnlog.events.store.database import InDoubt, LostRace, StoreError, translated


class SimulatedDatabase:
    name, networked, poll_seconds = "simulated", False, 2.0

    def __init__(self, world):
        self.listener, self.alive, self._world = None, True, world

    async def _travel(self):
        await asyncio.sleep(self._world.delay())
        if not self.alive:  # a killed process never hears, and so never goes on
            await self._world.the_end.wait()

    def _transact(self, work):
        with translated(), self._world.db.begin():
            return work(self._world.db)

    async def run(self, work):
        await self._travel()
        if self._world.suffers("outage"):
            raise StoreError("it is down.")
        result = self._transact(work)
        await self._travel()
        return result

    async def entries_after(self, heads):
        return await self.run(lambda db: sqlite.entries_after(heads, db))

    async def listen(self, listener):
        self.listener = listener
        return await self.run(lambda _: True)

    async def append(self, batch):
        world = self._world
        await self._travel()
        if world.suffers("outage") or world.suffers("full disk"):
            raise StoreError("it cannot be written.")
        if world.happens("lost statement", 0.02):
            raise InDoubt("the connection was cut.")
        if world.happens("late statement", 0.02):
            asyncio.get_running_loop().call_later(10 * world.delay(), self._commit_unheard, batch)
            raise InDoubt("the connection was cut.")
        self._commit(batch)
        await self._travel()
        if world.happens("lost answer", 0.04) or world.suffers("outage"):
            if world.happens("lost answer, then an outage", 0.1):
                world.begin("outage", 40)  # longer than a server waits in doubt
            raise InDoubt("the connection was cut.")

    def _commit_unheard(self, batch):
        with contextlib.suppress(LostRace):
            self._commit(batch)

    def _commit(self, batch):
        world = self._world
        with translated():
            sqlite.insert(batch, world.db)
        for other in (server.database for server in world.servers):
            if other is not self and other.listener and not world.happens("lost notice", 0.2):
                tables = [write.entry.table_id for write in batch]
                asyncio.get_running_loop().call_later(world.delay(), other.listener.moved, tables)
