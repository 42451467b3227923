"""The rows of the libraries. Each function is one short transaction, for `Store.run`."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from turnlog.events.store.schema import table_libraries, things


class ThingRow(NamedTuple):
    id: str
    card: bytes  # what a search needs
    body: bytes
    attachment: bytes | None = None  # a map's picture, or the file of a character that may be read again


def library_of(db: Connection, table_id: str) -> str:
    return db.scalar(select(table_libraries.c.library).where(table_libraries.c.table_id == table_id)) or table_id


def set_library(db: Connection, table_id: str, library: str) -> None:
    db.execute(table_libraries.delete().where(table_libraries.c.table_id == table_id))
    db.execute(table_libraries.insert(), {"table_id": table_id, "library": library})


def cards_after(db: Connection, library: str, after: str, limit: int) -> list[tuple[str, bytes]]:
    query = select(things.c.id, things.c.card).where(things.c.library == library, things.c.id > after)
    return [(row.id, row.card) for row in db.execute(query.order_by(things.c.id).limit(limit))]


def read_things(db: Connection, library: str, ids: Sequence[str]) -> list[ThingRow]:
    query = select(*(things.c[name] for name in ThingRow._fields))
    return [ThingRow(*row) for row in db.execute(query.where(things.c.library == library, things.c.id.in_(ids)))]


def delete_things(db: Connection, library: str, ids: Sequence[str]) -> None:
    db.execute(things.delete().where(things.c.library == library, things.c.id.in_(ids)))


def put_things(db: Connection, library: str, rows: Sequence[ThingRow]) -> None:
    delete_things(db, library, [row.id for row in rows])
    db.execute(things.insert(), [{"library": library, **row._asdict()} for row in rows])
