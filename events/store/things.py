"""The rows of the libraries. Each function is one short transaction, for `Store.run`."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select, text

from turnlog.events.store.schema import library_changes, table_libraries, things, writer_of

_COUNT_A_CHANGE = text(
    "INSERT INTO library_changes (library, writer, changes) VALUES (:library, :writer, 1)"
    " ON CONFLICT (library, writer) DO UPDATE SET changes = library_changes.changes + 1"
)


class ThingRow(NamedTuple):
    id: str
    card: bytes  # what a search needs
    body: bytes
    attachment: bytes | None = None  # a map's picture, or the file of a character that may be read again


def _take_turns(db: Connection, name: str) -> None:
    """Of two that delete a row and insert it again at once, PostgreSQL would refuse the second."""
    if db.dialect.name == "postgresql":
        db.execute(select(func.pg_advisory_xact_lock(func.hashtext(name))))


def library_of(db: Connection, table_id: str) -> str:
    return db.scalar(select(table_libraries.c.library).where(table_libraries.c.table_id == table_id)) or table_id


def set_library(db: Connection, table_id: str, library: str) -> None:
    _take_turns(db, table_id)
    db.execute(table_libraries.delete().where(table_libraries.c.table_id == table_id))
    db.execute(table_libraries.insert(), {"table_id": table_id, "library": library})


def changes_elsewhere(db: Connection, table_id: str) -> tuple[str, int]:
    """A table's library, and how often other processes have changed it."""
    library, kept = library_of(db, table_id), library_changes.c
    query = select(func.sum(kept.changes)).where(kept.library == library, kept.writer != writer_of(db))
    return library, int(db.scalar(query) or 0)


def cards_after(db: Connection, library: str, after: str, limit: int) -> list[tuple[str, bytes]]:
    query = select(things.c.id, things.c.card).where(things.c.library == library, things.c.id > after)
    return [(row.id, row.card) for row in db.execute(query.order_by(things.c.id).limit(limit))]


def read_things(db: Connection, library: str, ids: Sequence[str]) -> list[ThingRow]:
    query = select(*(things.c[name] for name in ThingRow._fields))
    return [ThingRow(*row) for row in db.execute(query.where(things.c.library == library, things.c.id.in_(ids)))]


def delete_things(db: Connection, library: str, ids: Sequence[str]) -> None:
    _take_turns(db, library)
    db.execute(_COUNT_A_CHANGE, {"library": library, "writer": writer_of(db)})
    db.execute(things.delete().where(things.c.library == library, things.c.id.in_(ids)))


def put_things(db: Connection, library: str, rows: Sequence[ThingRow]) -> None:
    delete_things(db, library, [row.id for row in rows])
    db.execute(things.insert(), [{"library": library, **row._asdict()} for row in rows])
