"""A whole table goes in at once, or not at all: a fork of another, or a restored export."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from sqlalchemy import Connection, literal, select

from turnlog.events.entry import DamagedLog, StoredEntry, chained, genesis
from turnlog.events.export import Picture
from turnlog.events.store import schema
from turnlog.events.store.database import PAGE
from turnlog.events.store.rows import TableRow, TokenRow
from turnlog.events.store.store import read_entries

Closing = Callable[[int, bytes], StoredEntry]  # the entry that follows the copied ones, from its number and their hash


def insert_table(
    db: Connection, row: TableRow, token: TokenRow, parts: Iterable[bytes | Picture], close: Closing
) -> None:
    """`parts` are the bodies of its entries, in order, and its pictures."""
    db.execute(schema.tables.insert(), row._asdict())
    db.execute(schema.tokens.insert(), token._asdict())
    number, digest = 0, genesis(row.id)

    def entries() -> Iterator[StoredEntry]:
        nonlocal number, digest
        for part in parts:
            if isinstance(part, Picture):
                db.execute(schema.pictures.insert(), {"table_id": row.id, "name": part.picture, "body": part.data})
            else:
                number, digest = number + 1, chained(digest, part)
                yield StoredEntry(row.id, number, part, digest)
        yield close(number + 1, digest)

    waiting = entries()
    while page := [each._asdict() for each in islice(waiting, PAGE)]:
        db.execute(schema.entries.insert(), page)


def fork_table(db: Connection, origin: str, last: int, row: TableRow, token: TokenRow, close: Closing) -> None:
    def bodies() -> Iterator[bytes]:
        digest = genesis(origin)
        for after in range(0, last, PAGE):
            for stored in read_entries(db, origin, after, min(PAGE, last - after)):
                if (digest := chained(digest, stored.body)) != stored.hash:  # a new chain must not vouch for it
                    raise DamagedLog(f"Entry {stored.number} of table {origin} does not match its hash.")
                yield stored.body

    insert_table(db, row, token, bodies(), close)
    kept = schema.pictures.c
    copies = select(literal(row.id), kept.name, kept.body).where(kept.table_id == origin)
    db.execute(schema.pictures.insert().from_select(["table_id", "name", "body"], copies))
