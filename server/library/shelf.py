"""One library: its cards in memory, and the rest in the store."""

import asyncio
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

import msgspec
from sqlalchemy import Connection

from turnlog.content.imports import NAMED
from turnlog.events.store import things
from turnlog.events.store.store import Store
from turnlog.events.store.things import ThingRow
from turnlog.referee.refusal import invalid
from turnlog.server import limits
from turnlog.server.library.cards import Indexed, search, shipped
from turnlog.server.library.kept import Kept, Namable
from turnlog.server.messages.library import Card
from turnlog.server.messages.replies import encode

HOSTS_LIBRARY = "the host's"  # no table can have this ID
_ROWS_AT_ONCE = 100  # commands wait their turn at the store behind one batch
_cards = msgspec.json.Decoder(Card)


class Shelf:
    def __init__(self, store: Store, library: str) -> None:
        self.id, self._store = library, store
        self._mends = f"{library}/mends"  # rows beside the library's own, under the same IDs
        self._index: dict[str, Indexed] = {}
        self._loaded = False
        self.changes = 0  # tells what was made from it that it is out of date
        self._changing = asyncio.Lock()
        self._namable: Namable | None = None

    async def load(self) -> None:
        if self._loaded:
            return
        async with self._changing:
            await asyncio.to_thread(shipped)
            after = ""
            while not self._loaded:
                page = await self._store.run(partial(things.cards_after, library=self.id, after=after, limit=500))
                self._index |= {thing: Indexed.of(_cards.decode(card)) for thing, card in page}
                after, self._loaded = page[-1][0] if page else "", not page

    def cards(self) -> Iterator[Card]:
        return (each.card for each in self._index.values())

    def indexed(self) -> Collection[Indexed]:
        return self._index.values()

    def card(self, thing: str) -> Card | None:
        return self._index[thing].card if thing in self._index else None

    def mended(self) -> list[Card]:
        return [each for each in self.cards() if each.mended]

    async def mend_records(self, ids: Sequence[str]) -> dict[str, bytes]:
        rows = await self._store.run(partial(things.read_things, library=self._mends, ids=ids)) if ids else []
        return {row.id: row.body for row in rows}

    def __contains__(self, thing: str) -> bool:
        return thing in self._index

    def search(self, kinds: Collection[str], text: str, others: Sequence[Indexed] = ()) -> tuple[list[Card], int]:
        return search([*self._index.values(), *others], kinds, text, limits.CARDS_SHOWN)

    async def get(self, thing: str) -> Kept:
        if thing in shipped():
            indexed, entry = shipped()[thing]
            return Kept(indexed.card, encode(entry.data))
        for kept in await self.get_all([thing]):
            return kept
        raise invalid("That is not in this table's library; it may have been removed.")

    async def get_all(self, ids: Sequence[str]) -> list[Kept]:
        found = {}
        for start in range(0, len(ids), _ROWS_AT_ONCE):
            some = ids[start : start + _ROWS_AT_ONCE]
            for row in await self._store.run(partial(things.read_things, library=self.id, ids=some)):
                found[row.id] = Kept(_cards.decode(row.card), row.body, row.attachment)
        return [found[each] for each in ids if each in found]

    async def namable(self) -> Namable:
        """What a file may give only by name, or link to."""
        async with self._changing:
            if self._namable is None:
                ids = [card.id for card in self.cards() if card.kind in NAMED]
                self._namable = Namable(await self.get_all(ids))
            return self._namable

    async def put(self, new: Sequence[Kept], mend_records: Mapping[str, bytes] = {}) -> None:
        latest = list({each.card.id: each for each in new}.values())
        async with self._changing:
            if len(self._index) + sum(each.card.id not in self for each in latest) > limits.MOST_THINGS:
                raise invalid(f"A library holds at most {limits.MOST_THINGS:,} things; remove some first.")
            if any(each.card.kind in NAMED for each in latest):
                self._namable = None
            for start in range(0, len(latest), _ROWS_AT_ONCE):
                some = latest[start : start + _ROWS_AT_ONCE]
                rows = [ThingRow(each.card.id, encode(each.card), each.body, each.attachment) for each in some]
                beside = [ThingRow(row.id, b"", mend_records[row.id]) for row in rows if row.id in mend_records]
                await self._store.run(partial(self._write, rows=rows, beside=beside))
                self._index |= {each.card.id: Indexed.of(each.card) for each in some}
                self.changes += 1

    def _write(self, db: Connection, rows: Sequence[ThingRow], beside: Sequence[ThingRow]) -> None:
        things.put_things(db, self.id, rows)
        if beside:
            things.put_things(db, self._mends, beside)

    async def forget(self, thing: str) -> None:
        if thing in shipped():
            raise invalid("That comes with turnlog, and cannot be removed.")
        async with self._changing:
            await self._store.run(partial(things.delete_things, library=self.id, ids=[thing]))
            await self._store.run(partial(things.delete_things, library=self._mends, ids=[thing]))
            self._index.pop(thing, None)
            self.changes += 1
            self._namable = None
