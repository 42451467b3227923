"""A page of the log's entries that fit a search."""

import asyncio
import time
from collections.abc import AsyncIterator

from turnlog.projections.audit.shapes import Account
from turnlog.projections.timeline import Leaf
from turnlog.referee.refusal import invalid
from turnlog.server.audit.indexing import FEW_STRETCHES, index_stretch
from turnlog.server.audit.matching import fits
from turnlog.server.audit.reader import Reader
from turnlog.server.audit.sieve import Sieve
from turnlog.server.audit.word_index import bounds_of, stretch_of
from turnlog.server.limits import LARGEST_PAGE
from turnlog.server.messages.replies import encode
from turnlog.server.messages.requests import Search
from turnlog.server.pacing import breathe

# The index holds the GM's words, so the time that a search takes could tell another seat whether one is there.
_ROUNDED_UP_TO = 0.25  # seconds


async def search(reader: Reader, wanted: Search) -> tuple[list[Account], bool]:
    """Oldest first, and whether there are more in the direction of the search."""
    if wanted.after is not None and wanted.before is not None:
        raise invalid('Give either "before" or "after".')
    page: list[Account] = []
    size, more, began, sieve = 0, False, time.monotonic(), Sieve(wanted, reader.audience)
    async for leaf, account in _candidates(reader, wanted, sieve):
        if fits(wanted, leaf, account, reader.audience):
            if more := len(page) == wanted.limit or size > LARGEST_PAGE:
                break
            page.append(account)
            size += len(encode(account))
    if sieve.is_of_use and stretch_of(reader.last + 1) and not reader.audience.everything:
        await asyncio.sleep((began - time.monotonic()) % _ROUNDED_UP_TO)
    return page if wanted.after is not None else page[::-1], more


async def _candidates(reader: Reader, wanted: Search, sieve: Sieve) -> AsyncIterator[tuple[Leaf, Account]]:
    """One stretch is in memory at a time."""
    first = 1 if wanted.after is None else reader.number(wanted.after) + 1
    last = reader.last if wanted.before is None else reader.number(wanted.before) - 1
    stretches, complete = range(stretch_of(first), stretch_of(last) + 1), stretch_of(reader.last + 1)
    verdicts = await _verdicts(reader, sieve, range(complete)) if sieve.is_of_use else {}
    for stretch in stretches if wanted.after is not None else reversed(stretches):
        start, end = bounds_of(stretch)
        if sieve.is_of_use and stretch < complete and not reader.archive.veils(start, end):
            if stretch not in verdicts:
                verdicts[stretch] = sieve.passes(await index_stretch(reader.table, stretch))
            if not verdicts[stretch]:
                continue
        pairs = [pair async for pair in reader.forward(max(first, start), min(last, end))]
        for pair in pairs if wanted.after is not None else reversed(pairs):
            yield pair


async def _verdicts(reader: Reader, sieve: Sieve, stretches: range) -> dict[int, bool]:
    index, found = reader.table.index, dict[int, bool]()
    if sieve.names:
        lacking = set(stretches)
        for stretch, words in await index.read(stretches):
            sieve.learn_names(words)
            lacking.discard(stretch)
            await breathe()
        if len(lacking) <= FEW_STRETCHES:  # such as the first, which was played before any GM had joined
            for stretch in sorted(lacking):
                sieve.learn_names(await index_stretch(reader.table, stretch))
        sieve.knows_every_name = len(lacking) <= FEW_STRETCHES
    for stretch, words in await index.read(stretches):
        found[stretch] = sieve.passes(words)
        await breathe()
    return found
