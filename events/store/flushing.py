"""Group commit: writes that wait together, from any table, share one flush, and each learns its own outcome."""

import asyncio
import contextlib
from collections.abc import Sequence
from dataclasses import dataclass

from turnlog.events.store.database import Database, InDoubt, LostRace, StoreError
from turnlog.events.store.rows import Write

DOUBT_SECONDS = 30  # for which a write with no answer is sent again
_PAUSE = 0.2
_Waiting = tuple[Write, asyncio.Future[None]]


@dataclass
class Tally:
    flushes: int = 0
    seconds: float = 0
    lost_races: int = 0
    failures: int = 0


class Flusher:
    def __init__(self, database: Database) -> None:
        self.tally = Tally()
        self.failing = False  # the latest flush did
        self._database = database
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None

    def add(self, write: Write) -> asyncio.Future[None]:
        durable = asyncio.get_running_loop().create_future()
        self._waiting.append((write, durable))
        if self._task is None:
            self._task = asyncio.create_task(self._flush())
        return durable

    async def close(self) -> None:
        if self._task:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._task, 5)

    async def _flush(self) -> None:
        clock = asyncio.get_running_loop().time
        while self._waiting:
            batch, self._waiting, began = self._waiting, [], clock()
            await self._commit(batch, None)
            self.tally.flushes += 1
            self.tally.seconds += clock() - began
        self._task = None

    async def _commit(self, batch: Sequence[_Waiting], doubted_until: float | None) -> None:
        """A write in doubt is sent again. Its key lets only one copy in, and waits for one that is still on its way."""
        clock = asyncio.get_running_loop().time
        while True:
            try:
                return await self._attempt(batch, doubted_until)
            except StoreError as error:
                self.failing = True
                self.tally.failures += 1
                if doubted_until is None:
                    if not isinstance(error, InDoubt):
                        return _settle(batch, error)
                    doubted_until = clock() + DOUBT_SECONDS
                    continue
                if clock() >= doubted_until:
                    return _settle(batch, InDoubt(str(error)))
                unsent, self._waiting = self._waiting, []
                _settle(unsent, StoreError(str(error)))
                await asyncio.sleep(_PAUSE)
            except Exception as error:
                return _settle(batch, error)

    async def _attempt(self, batch: Sequence[_Waiting], doubted_until: float | None) -> None:
        try:
            await self._database.append([write for write, _ in batch])
        except LostRace as lost:
            if len(batch) > 1:  # one table's lost race must not fail the others
                await self._commit(batch[: len(batch) // 2], doubted_until)
                await self._commit(batch[len(batch) // 2 :], doubted_until)
                return
            if doubted_until is None or not await self._is_stored(batch[0][0]):
                self.tally.lost_races += 1
                _settle(batch, lost)
                return
        self.failing = False
        _settle(batch, None)

    async def _is_stored(self, write: Write) -> bool:
        found = await self._database.entries_after({write.entry.table_id: write.entry.number - 1})
        return found[:1] == [write.entry]


def _settle(batch: Sequence[_Waiting], failure: Exception | None) -> None:
    for _, durable in batch:
        if durable.cancelled():
            continue
        if failure:
            durable.set_exception(failure)
        else:
            durable.set_result(None)
