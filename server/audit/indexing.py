"""Fills in what a table's index of words lacks, as it does after an upgrade, a fork or a restore."""

import asyncio
import contextlib

from turnlog.events.entry import DamagedLog
from turnlog.events.records import Seat
from turnlog.events.store.database import StoreError
from turnlog.server.audit.reader import Reader
from turnlog.server.audit.word_index import Words, bounds_of, stretch_of
from turnlog.server.pacing import breathe
from turnlog.server.table import Table

FEW_STRETCHES = 20  # a search can read this many for itself
QUIET_SECONDS = 5.0


async def index_stretch(table: Table, stretch: int) -> str:
    """Read the stretch as the GM would, and keep its words."""
    words = Words()
    async for leaf, log in Reader(table, Seat("", "gm")).told(*bounds_of(stretch)):
        words.add(leaf, log or [])
    table.index.keep(stretch, words)
    if table.index.is_due:
        await table.index.store()
    return f"{words.text()}\n"


def is_long(table: Table) -> bool:
    return stretch_of(table.timeline.last_entry + 1) > FEW_STRETCHES


async def fill_in(table: Table) -> None:
    """Newest first, and only while nobody is playing there. It rests for as long as it has worked."""
    clock, stretches = asyncio.get_running_loop().time, range(stretch_of(table.timeline.last_entry + 1))
    quiet_at = await _a_lull(table)
    with contextlib.suppress(StoreError, DamagedLog):  # a search will meet the same, and say so
        lacking = set(stretches)
        for stretch, _ in await table.index.read(stretches):
            lacking.discard(stretch)
            await breathe()
        for stretch in sorted(lacking, reverse=True):
            if table.timeline.last_entry != quiet_at:
                quiet_at = await _a_lull(table)
            began = clock()
            await index_stretch(table, stretch)
            await asyncio.sleep(clock() - began)
        await table.index.store()


async def _a_lull(table: Table) -> int:
    """Return the entry at which the table has paused."""
    while True:
        last = table.timeline.last_entry
        await asyncio.sleep(QUIET_SECONDS)
        if last == table.timeline.last_entry:
            return last
