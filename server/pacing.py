"""Shares the one event loop by CPU time, so that no seat and no table can hold up the others."""

import asyncio
import types
from collections.abc import Callable, Coroutine, Generator, Iterable
from time import monotonic, thread_time
from typing import Any, TypeVar

from turnlog.server.limits import CPU_BURST, SEARCHES_AT_ONCE, SEATS_CPU_SHARE

SLICE = 0.003  # seconds; work that has held the loop for this long lets others have it
_LONG_STEP, _LONGEST_REST, _LONGEST_GIVING_WAY = 0.008, 0.02, 0.012
_T = TypeVar("_T")
_step_began = 0.0  # one step runs at a time, so one clock serves all
_latest_write: asyncio.Future[None] | None = None


@types.coroutine
def metered(work: Coroutine[Any, Any, _T], charge: Callable[[float], None]) -> Generator[Any, Any, _T]:
    """Await the work, and report the CPU time of each of its steps. Time spent waiting is not counted."""
    global _step_began
    resume: Callable[[Any], Any] = work.send
    given: Any = None
    while True:
        _step_began, began = monotonic(), thread_time()
        try:
            awaited = resume(given)
        except StopIteration as done:
            result: _T = done.value
            return result
        finally:
            charge(thread_time() - began)
        try:
            resume, given = work.send, (yield awaited)
        except BaseException as interruption:  # a cancellation is the work's to handle
            resume, given = work.throw, interruption


def urgent(write: asyncio.Future[None]) -> asyncio.Future[None]:
    """Long work gives way until it is done. SQLite's thread would wait 5 ms for the GIL after each statement."""
    global _latest_write
    _latest_write = write
    return write


async def breathe() -> None:
    """Long work calls this often. After a long step it waits as long, as a command needs several passes."""
    global _step_began
    if (held := monotonic() - _step_began) > SLICE:
        await asyncio.sleep(min(held, _LONGEST_REST) if held > _LONG_STEP else 0)
        if (write := _latest_write) and not write.done():
            until = monotonic() + _LONGEST_GIVING_WAY
            while not write.done() and monotonic() < until:  # noqa: ASYNC110 - its answer goes out during the last
                await asyncio.sleep(0.001)
        _step_began = monotonic()


async def at_a_pace(slow: Iterable[_T]) -> list[_T]:
    found = []
    for each in slow:
        found.append(each)
        await breathe()
    return found


class Pace:
    """A table that has held the loop for a while leaves it alone for as long, so it has half at most."""

    def __init__(self) -> None:
        self._rests_until = 0.0
        self._queue, self.long_readings = asyncio.Lock(), asyncio.Semaphore(SEARCHES_AT_ONCE)
        self._seats: dict[str, float] = {}  # when each will have earned back all that it has spent

    def note(self, seconds: float) -> None:
        if seconds > SLICE:
            self._rests_until = monotonic() + seconds

    def charge(self, seat: str, seconds: float) -> None:
        self.note(seconds)
        self._seats[seat] = max(self._seats.get(seat, 0), monotonic()) + seconds / SEATS_CPU_SHARE

    async def turn_of(self, seat: str) -> None:
        """Wait until the seat is within its budget and the table has rested. Seats go in the order that they came."""
        while (owed := self._seats.get(seat, 0) - CPU_BURST / SEATS_CPU_SHARE - monotonic()) > 0:  # noqa: ASYNC110 - its other sockets may add to it
            await asyncio.sleep(owed)
        if self._queue.locked() or self._rests_until > monotonic():
            async with self._queue:
                await asyncio.sleep(self._rests_until - monotonic())
