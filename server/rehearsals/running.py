"""Runs each table's rehearsal in a process of its own, and keeps what it finds for a while."""

import asyncio
import contextlib
import logging
import pickle
import subprocess
from time import monotonic

import msgspec

from turnlog.content.reports.odds import odds_of
from turnlog.content.reports.plots import plot_of_endings
from turnlog.projections import snapshots
from turnlog.projections.state import Game
from turnlog.projections.timeline import Leaf
from turnlog.referee.policy.bouts import Bout
from turnlog.referee.refusal import invalid
from turnlog.server import limits
from turnlog.server.messages.rehearsal import Rehearse, Rehearsed
from turnlog.server.operations.children import command_for

_decoder = msgspec.json.Decoder(Bout)


class Rehearsal:
    def __init__(self, request: Rehearse, start: Game, room: asyncio.Semaphore) -> None:
        self.id, self.start, self.bouts = request.id, start, list[Bout]()
        self.opened: tuple[int, list[Leaf]] | None = None  # the run that is being looked through
        self._cut_short, self._asked = "", monotonic()
        self._task = asyncio.create_task(self._run(request, room))

    def standing(self) -> Rehearsed:
        self._asked, over = monotonic(), self._task.done()
        if not self.bouts:
            return Rehearsed(over, cut_short=self._cut_short)
        return Rehearsed(over, odds_of(self.start, self.bouts), plot_of_endings(self.bouts), self._cut_short)

    async def stop(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _run(self, request: Rehearse, room: asyncio.Semaphore) -> None:
        try:
            async with room, asyncio.timeout(limits.LONGEST_REHEARSAL):
                await self._in_a_process(request)
        except TimeoutError:
            self._cut_short = f"A rehearsal is stopped after {limits.LONGEST_REHEARSAL // 60} minutes."
        except Exception:
            logging.getLogger("turnlog").exception("A rehearsal failed")
            self._cut_short = "turnlog has a fault in playing this fight; the host's log says more."

    async def _in_a_process(self, request: Rehearse) -> None:
        """Its pipes are read in threads, as the event loop that is used on Windows cannot wait for them."""
        program = command_for("turnlog.server.rehearsals.process", request.seed, request.runs)
        process = subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE)  # noqa: ASYNC220
        try:
            await asyncio.to_thread(_hand_over, process, self.start)
            assert process.stdout
            while len(self.bouts) < request.runs:
                if monotonic() - self._asked > limits.UNWATCHED_REHEARSAL:
                    self._cut_short = "It was stopped, as nobody was watching."
                    return
                self.bouts.append(_decoder.decode(await asyncio.to_thread(process.stdout.readline)))
        finally:
            process.kill()
            await asyncio.shield(asyncio.to_thread(_clear_away, process))


def _hand_over(process: "subprocess.Popen[bytes]", start: Game) -> None:
    assert process.stdin
    with process.stdin:
        pickle.dump(snapshots.packed_whole(start), process.stdin)


def _clear_away(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(OSError), process:
        pass


class Rehearsals:
    """A table has one at a time, so a new one takes the place of the last."""

    def __init__(self) -> None:
        self._of: dict[str, Rehearsal] = {}
        self._room = asyncio.Semaphore(limits.REHEARSALS_AT_ONCE)

    def find(self, table: str, request_id: str) -> Rehearsal | None:
        found = self._of.get(table)
        return found if found and found.id == request_id else None

    def of(self, table: str, request_id: str) -> Rehearsal:
        if found := self.find(table, request_id):
            return found
        raise invalid("That rehearsal is gone, as another has begun or the server has restarted; rehearse again.")

    async def begin(self, table: str, request: Rehearse, start: Game) -> Rehearsal:
        earlier, self._of[table] = self._of.get(table), (begun := Rehearsal(request, start, self._room))
        if earlier:
            await earlier.stop()
        return begun

    def forget(self, table: str) -> None:
        """Nobody has been at the table for minutes, so its rehearsal has stopped."""
        self._of.pop(table, None)

    async def close(self) -> None:
        await asyncio.gather(*(each.stop() for each in self._of.values()))
