"""Runs a function in a transaction, off the event loop's path, on either database."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Protocol, TypeVar

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.pool import StaticPool

T = TypeVar("T")


class StoreError(Exception):
    """The message is one sentence for the user."""


class Database(Protocol):
    name: str

    async def run(self, work: Callable[[Connection], T]) -> T: ...

    async def adopt(self) -> None:
        """Called once the database is known to be ours, and so may be tuned."""

    async def close(self) -> None: ...


class Sqlite:
    """One connection on one thread. SQLite has one writer anyway, and a thread hop per batch is cheapest."""

    def __init__(self, path: Path, create: bool) -> None:
        self.name = str(path)
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))  # it holds the dice seeds and the host key
        elif not path.is_file():
            raise FileNotFoundError("there is no such file")
        self._thread = ThreadPoolExecutor(1, "store")
        self._engine = create_engine(URL.create("sqlite", database=str(path)), poolclass=StaticPool)
        self._connection: Connection | None = None

        @event.listens_for(self._engine, "connect")
        def configure(connection: Any, _: object) -> None:
            connection.isolation_level = None  # the driver's own BEGIN leaves DDL outside the transaction
            connection.execute("PRAGMA synchronous=FULL")

        @event.listens_for(self._engine, "begin")
        def begin(connection: Connection) -> None:
            connection.connection.cursor().execute("BEGIN")

    async def run(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, work)

    def _transact(self, work: Callable[[Connection], T]) -> T:
        self._connection = self._connection or self._engine.connect()
        with self._connection.begin():
            return work(self._connection)

    async def adopt(self) -> None:
        def write_ahead(db: Connection) -> None:
            db.commit()  # the journal cannot change inside a transaction
            db.connection.cursor().execute("PRAGMA journal_mode=WAL")

        await self.run(write_ahead)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._dispose)
        self._thread.shutdown()

    def _dispose(self) -> None:
        if self._connection:
            self._connection.close()
        self._engine.dispose()


class Postgresql:
    def __init__(self, url: URL) -> None:
        from sqlalchemy.ext.asyncio import create_async_engine

        self.name = url.render_as_string(hide_password=True)
        if "sslmode" in url.query:  # libpq's name for what asyncpg calls ssl
            url = url.update_query_dict({"ssl": url.query["sslmode"]}).difference_update_query(["sslmode"])
        self._engine = create_async_engine(url.set(drivername="postgresql+asyncpg"), connect_args={"timeout": 10})

    async def run(self, work: Callable[[Connection], T]) -> T:
        async with self._engine.begin() as connection:
            return await connection.run_sync(work)

    async def adopt(self) -> None:
        """Its defaults are durable already."""

    async def close(self) -> None:
        await self._engine.dispose()


def connect(url: str, create: bool) -> Database:
    if url.startswith("sqlite:///") and (path := url.removeprefix("sqlite:///")) not in ("", ":memory:"):
        try:
            return Sqlite(Path(path).expanduser(), create)
        except OSError as error:
            raise StoreError(f"The database {path} cannot be opened: {error.strerror or error}.") from error
    try:
        if (parsed := make_url(url)).get_backend_name() in ("postgresql", "postgres"):
            return Postgresql(parsed)
    except (ArgumentError, ValueError):
        pass
    raise StoreError("A database is given as sqlite:///PATH or postgresql://USER@HOST/NAME.")
