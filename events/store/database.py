"""What the store needs of a database, and the ways in which one can fail."""

import contextlib
import sqlite3
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from turnlog.events.entry import StoredEntry
from turnlog.events.store.rows import Write

T = TypeVar("T")
PAGE = 500  # entries


class StoreError(Exception):
    """The message is one sentence for the user."""


class InDoubt(StoreError):
    """A write was sent, and its answer never came."""


class LostRace(Exception):
    """Another writer has stored an entry under that number, or for that request."""


class Listener(Protocol):
    """Hears of other servers. Any notice may be lost."""

    def moved(self, tables: Collection[str]) -> None: ...

    def relayed(self, table: str, frame: bytes) -> None: ...

    def interrupted(self) -> None:
        """The listening connection was lost, or has been made anew."""


class Transaction(Protocol):
    def __call__(self, work: Callable[[Connection], T], /) -> Awaitable[T]: ...


class Database(Protocol):
    name: str
    writer: str  # this process, among those that use the database
    networked: bool  # it carries notices, and knows which writers are connected
    poll_seconds: float

    async def run(self, work: Callable[[Connection], T]) -> T:
        """In a transaction of its own, off the event loop's path."""

    def transaction(self) -> contextlib.AbstractAsyncContextManager[Transaction]:
        """One that sees a single moment however long it lasts. Nothing else may use this database meanwhile."""

    async def append(self, batch: Sequence[Write]) -> None:
        """All or none. Raises LostRace, InDoubt, or StoreError if none was stored."""

    async def entries_after(self, heads: Mapping[str, int]) -> list[StoredEntry]:
        """Up to a PAGE for each table, in order."""

    async def listen(self, listener: Listener) -> bool:
        """Called at each poll. False if it is certain that nobody else has written since the last."""

    async def relay(self, table: str, frame: bytes) -> None:
        """To the other servers' listeners, without storing it."""

    async def in_use(self) -> bool:
        """Whether another server has it open."""

    async def adopt(self) -> None:
        """Called once the database is known to be ours, and so may be tuned."""

    async def close(self) -> None: ...


def sentence(error: BaseException) -> str:
    cause = str(getattr(error, "orig", None) or error) or "it did not answer"
    return cause.splitlines()[0].rstrip(".") + "."


@contextlib.contextmanager
def translated() -> Iterator[None]:
    """A driver's errors become the store's."""
    try:
        yield
    except (IntegrityError, sqlite3.IntegrityError) as error:
        raise LostRace from error
    except Exception as error:
        # asyncpg's own errors, when it connects, are not wrapped by SQLAlchemy.
        if isinstance(error, SQLAlchemyError | sqlite3.Error | OSError) or type(error).__module__.startswith("asyncpg"):
            raise StoreError(sentence(error)) from error
        raise


def sqlite_path(url: str) -> Path | None:
    path = url.removeprefix("sqlite:///")
    return None if path in (url, "", ":memory:") else Path(path).expanduser()
