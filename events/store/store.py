"""Appends and reads entries. Appends that wait together, from any table, share one flush."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from sqlalchemy import Connection, Table, inspect, select, text
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from turnlog.events.entry import StoredEntry
from turnlog.events.store import schema
from turnlog.events.store.database import Database, StoreError, T, connect

REVISION = "4"
PAGE = 500


class LostRace(Exception):
    """Another writer has stored an entry under that number, or for that request."""


class TableRow(NamedTuple):
    id: str
    title: str
    created: int
    dice_seed: bytes
    cursor_key: bytes


class TokenRow(NamedTuple):
    hash: bytes
    table_id: str
    seat: str


class SnapshotRow(NamedTuple):
    table_id: str
    number: int
    format: str
    body: bytes


Beside = TableRow | TokenRow | SnapshotRow | StoredEntry


class _Write(NamedTuple):
    entry: StoredEntry
    beside: Sequence[Beside]
    request: bytes | None
    durable: asyncio.Future[None]


_HOME: dict[type, Table] = {
    TableRow: schema.tables,
    TokenRow: schema.tokens,
    SnapshotRow: schema.snapshots,
    StoredEntry: schema.entries,
}
_STORED = select(*(schema.entries.c[name] for name in StoredEntry._fields))


class Store:
    def __init__(self, database: Database) -> None:
        self._database, self.name = database, database.name
        self._waiting: list[_Write] = []
        self._flusher: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, url: str, create: bool = True) -> Self:
        store = cls(connect(url, create))
        try:
            await store.run(partial(_migrate, create=create))
            if create:
                await store._database.adopt()
        except StoreError as error:
            await store.close()
            raise StoreError(f"The database {store.name} cannot be opened: {error}") from error
        return store

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        await self._database.close()

    def append(
        self, entry: StoredEntry, beside: Sequence[Beside] = (), request: bytes | None = None
    ) -> asyncio.Future[None]:
        """Done once the entry, and the rows beside it, are on disk. Fails with LostRace or StoreError."""
        durable = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(entry, beside, request, durable))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        return durable

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
        self._flusher = None

    async def _commit(self, batch: list[_Write]) -> None:
        failure: Exception | None = None
        try:
            await self.run(partial(_insert, batch))
        except LostRace as lost:
            failure = lost
            if len(batch) > 1:  # one table's lost race must not fail the others
                for write in batch:
                    await self._commit([write])
                return
        except Exception as error:
            failure = error
        for write in batch:
            if write.durable.cancelled():
                continue
            if failure:
                write.durable.set_exception(failure)
            else:
                write.durable.set_result(None)

    async def read(self, table_id: str, after: int, limit: int = PAGE) -> list[StoredEntry]:
        return await self.run(lambda db: read_entries(db, table_id, after, limit))

    async def has_request(self, table_id: str, request: bytes) -> bool:
        log = schema.entries.c
        query = select(log.number).where(log.table_id == table_id, log.request == request)
        return await self.run(lambda db: db.scalar(query)) is not None

    async def snapshot(self, table_id: str, at_most: int, written_by: str) -> tuple[SnapshotRow, bytes] | None:
        """The latest in that format, with its entry's hash."""
        kept, log = schema.snapshots.c, schema.entries.c
        query = (
            select(schema.snapshots, log.hash)
            .join(schema.entries, (log.table_id == kept.table_id) & (log.number == kept.number))
            .where(kept.table_id == table_id, kept.number <= at_most, kept.format == written_by)
            .order_by(kept.number.desc())
            .limit(1)
        )
        row = await self.run(lambda db: db.execute(query).first())
        return (SnapshotRow(*row[:4]), row[4]) if row and isinstance(row[3], bytes) else None

    async def keep_snapshot(self, row: SnapshotRow) -> None:
        def put(db: Connection) -> None:
            kept = schema.snapshots.c
            db.execute(schema.snapshots.delete().where(kept.table_id == row.table_id, kept.number == row.number))
            db.execute(schema.snapshots.insert(), row._asdict())

        await self.run(put)

    async def stream(self, table_id: str, after: int = 0) -> AsyncIterator[StoredEntry]:
        while True:
            page = await self.read(table_id, after)
            for stored in page:
                yield stored
            if len(page) < PAGE:
                return
            after = page[-1].number

    async def last(self, table_id: str) -> StoredEntry | None:
        log = schema.entries.c
        query = _STORED.where(log.table_id == table_id).order_by(log.number.desc()).limit(1)
        row = await self.run(lambda db: db.execute(query).first())
        return StoredEntry(*row) if row else None

    async def table(self, table_id: str) -> TableRow | None:
        query = select(schema.tables).where(schema.tables.c.id == table_id)
        row = await self.run(lambda db: db.execute(query).first())
        return TableRow(*row) if row else None

    async def newest_tables(self, limit: int) -> list[TableRow]:
        query = select(schema.tables).order_by(schema.tables.c.created.desc()).limit(limit)
        return await self.run(lambda db: [TableRow(*row) for row in db.execute(query)])

    async def token(self, token_hash: bytes) -> TokenRow | None:
        query = select(schema.tokens).where(schema.tokens.c.hash == token_hash)
        row = await self.run(lambda db: db.execute(query).first())
        return TokenRow(*row) if row else None

    async def keep_picture(self, table_id: str, name: str, body: bytes) -> None:
        row = {"table_id": table_id, "name": name, "body": body}
        with contextlib.suppress(LostRace):  # it is named by its hash, so it is there already
            await self.run(lambda db: db.execute(schema.pictures.insert(), row))

    async def picture_names(self, table_id: str) -> list[str]:
        query = select(schema.pictures.c.name).where(schema.pictures.c.table_id == table_id)
        return sorted(await self.run(lambda db: list(db.scalars(query))))

    async def picture(self, table_id: str, name: str) -> bytes | None:
        kept = schema.pictures.c
        query = select(kept.body).where(kept.table_id == table_id, kept.name == name)
        row = await self.run(lambda db: db.execute(query).first())
        return bytes(row[0]) if row else None

    async def setting(self, name: str, if_missing: str) -> str:
        def find_or_keep(db: Connection) -> str:
            kept: str | None = db.scalar(select(schema.settings.c.value).where(schema.settings.c.name == name))
            if kept is None:
                db.execute(schema.settings.insert(), {"name": name, "value": if_missing})
            return kept or if_missing

        return await self.run(find_or_keep)

    async def check(self) -> None:
        await self.run(lambda db: db.execute(select(schema.settings.c.name).limit(1)).all())

    async def run(self, work: Callable[[Connection], T]) -> T:
        try:
            return await self._database.run(work)
        except IntegrityError as error:
            raise LostRace from error
        except StoreError:
            raise
        except Exception as error:
            # asyncpg's own errors, when it connects, are not wrapped by SQLAlchemy.
            if not isinstance(error, SQLAlchemyError | OSError) and not type(error).__module__.startswith("asyncpg"):
                raise
            cause = str(getattr(error, "orig", None) or error) or "it did not answer"
            raise StoreError(cause.splitlines()[0].rstrip(".") + ".") from error


def read_entries(db: Connection, table_id: str, after: int, limit: int) -> list[StoredEntry]:
    log = schema.entries.c
    query = _STORED.where(log.table_id == table_id, log.number > after).order_by(log.number).limit(limit)
    return [StoredEntry(*row) for row in db.execute(query)]


def _insert(batch: list[_Write], db: Connection) -> None:
    db.execute(schema.entries.insert(), [{**write.entry._asdict(), "request": write.request} for write in batch])
    for write in batch:
        for row in write.beside:
            db.execute(_HOME[type(row)].insert(), row._asdict())


def _migrate(db: Connection, create: bool) -> None:
    names = inspect(db).get_table_names()
    found = db.scalar(text("SELECT version_num FROM alembic_version")) if "alembic_version" in names else None
    if found == REVISION:
        return
    if found is not None and found.isdigit() and int(found) > int(REVISION):
        raise StoreError("a newer turnlog wrote it; upgrade turnlog.")
    if (found is None and not create) or (names and "entries" not in names):
        raise StoreError("it is not a turnlog database.")
    from alembic import command  # slow to import, and needed only here
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
