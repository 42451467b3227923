"""SQLite: one connection on one thread. It has one writer anyway, and a thread hop for each batch is cheapest."""

import asyncio
import contextlib
import os
import secrets
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, create_engine, event
from sqlalchemy.pool import StaticPool

from turnlog.events.entry import StoredEntry
from turnlog.events.store import schema
from turnlog.events.store.database import PAGE, Listener, T, Transaction, translated
from turnlog.events.store.rows import SnapshotRow, TableRow, TokenRow, Write

LOCKED_SECONDS = 2  # for which it waits for another program's write
_POLL_ALONE, _POLL_IN_COMPANY = 2.0, 0.25  # seconds; polling often would add a fifth to what a table costs
_HOME: dict[type, Table] = {
    TableRow: schema.tables,
    TokenRow: schema.tokens,
    SnapshotRow: schema.snapshots,
    StoredEntry: schema.entries,
}
_APPEND = "INSERT INTO entries (table_id, number, body, hash, request) VALUES (?, ?, ?, ?, ?)"
_ROWS_A_STATEMENT = 64
_AFTER = (
    f"SELECT table_id, number, body, hash FROM entries WHERE table_id = ? AND number > ? ORDER BY number LIMIT {PAGE}"
)


class Sqlite:
    networked = False

    def __init__(self, path: Path, create: bool) -> None:
        self.name, self.writer = str(path), secrets.token_hex(6)
        if path.is_dir():
            raise IsADirectoryError("Is a directory")
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Never opened if it exists: closing any descriptor would drop this process's locks on it.
            with contextlib.suppress(FileExistsError):
                os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))  # it holds the dice seeds and the host key
        elif not path.is_file():
            raise FileNotFoundError("there is no such file")
        self._has_company = Path(f"{path.resolve()}-wal").exists()  # the last to close the file removes this
        self.poll_seconds = _POLL_IN_COMPANY if self._has_company else _POLL_ALONE
        self._thread = ThreadPoolExecutor(1, "store")
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)), poolclass=StaticPool, hide_parameters=True,
            connect_args={"timeout": LOCKED_SECONDS}, execution_options={"writer": self.writer},
        )  # fmt: skip
        self._connection: Connection | None = None
        self._version = -1

        @event.listens_for(self._engine, "connect")
        def configure(connection: Any, _: object) -> None:
            connection.isolation_level = None  # the driver's own BEGIN leaves DDL outside the transaction
            connection.execute("PRAGMA synchronous=FULL")
            connection.execute("PRAGMA fullfsync=ON")  # on macOS, a plain fsync stops at the drive's cache
            connection.execute("PRAGMA temp_store=MEMORY")  # or each group's statement journal is written to a file

        @event.listens_for(self._engine, "begin")
        def begin(connection: Connection) -> None:
            connection.connection.cursor().execute("BEGIN")

    async def run(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, work)

    def _connected(self) -> Connection:
        self._connection = self._connection or self._engine.connect()
        return self._connection

    def _transact(self, work: Callable[[Connection], T]) -> T:
        db = self._connected()
        try:
            with db.begin():
                return work(db)
        except Exception:
            db.connection.rollback()  # a COMMIT that fails may leave its transaction open
            raise

    async def _step(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, lambda: work(self._connected()))

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        await self._step(Connection.begin)
        try:
            yield self._step
            await self._step(Connection.commit)
        finally:
            await self._step(Connection.rollback)

    async def append(self, batch: Sequence[Write]) -> None:
        with translated():
            await self._step(partial(insert, batch))

    async def entries_after(self, heads: Mapping[str, int]) -> list[StoredEntry]:
        with translated():
            return await self._step(partial(entries_after, heads))

    async def listen(self, listener: Listener) -> bool:
        """SQLite has no notices, but a number that changes when another connection commits."""
        with translated():
            version: int = await self._step(partial(_pragma, "data_version"))
        before, self._version = self._version, version
        if version != before >= 0:
            self.poll_seconds = _POLL_IN_COMPANY
        return version != before

    async def relay(self, table: str, frame: bytes) -> None:
        """There is no way to."""

    async def in_use(self) -> bool:
        """If not, none can open it until this closes. With a write-ahead log, even an idle one holds a shared lock."""

        def shut_others_out(db: Connection) -> bool:
            _pragma("locking_mode=EXCLUSIVE", db)
            try:
                db.connection.cursor().execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError:
                return True
            db.connection.rollback()
            return False

        return await self._step(shut_others_out)

    async def adopt(self) -> None:
        await self._step(partial(_pragma, "journal_mode=WAL"))
        if self._has_company:
            await self._step(_make_itself_known)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._dispose)
        self._thread.shutdown()

    def _dispose(self) -> None:
        if self._connection:
            self._connection.close()
        self._engine.dispose()


def _pragma(words: str, db: Connection) -> Any:
    cursor = db.connection.cursor()
    cursor.execute(f"PRAGMA {words}")
    return cursor.fetchall()[0][0]


def _make_itself_known(db: Connection) -> None:
    """A write that changes nothing. The other server then polls often, and is not late with the first real one."""
    with contextlib.suppress(sqlite3.OperationalError):
        db.connection.cursor().execute(f"PRAGMA user_version={int(_pragma('user_version', db))}")


def insert(batch: Sequence[Write], db: Connection) -> None:
    """On the driver, and with many rows to a statement: each statement has to win the GIL back from the event loop."""
    driver = db.connection.cursor()
    driver.execute("BEGIN")
    try:
        for start in range(0, len(batch), _ROWS_A_STATEMENT):
            rows = batch[start : start + _ROWS_A_STATEMENT]
            values = [value for write in rows for value in (*write.entry, write.request)]
            driver.execute(_insertion(schema.entries, (*StoredEntry._fields, "request"), len(rows)), values)
        for write in batch:
            for row in write.beside:
                driver.execute(_insertion(_HOME[type(row)], row._fields, 1), row)
        driver.execute("COMMIT")
    except BaseException:
        db.connection.rollback()
        raise


@cache
def _insertion(table: Table, columns: tuple[str, ...], rows: int) -> str:
    row = f"({', '.join('?' * len(columns))})"
    return f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES {', '.join([row] * rows)}"


def entries_after(heads: Mapping[str, int], db: Connection) -> list[StoredEntry]:
    cursor, found = db.connection.cursor(), list[StoredEntry]()
    for head in heads.items():
        cursor.execute(_AFTER, head)
        found += (StoredEntry(*row) for row in cursor.fetchall())
    return found
