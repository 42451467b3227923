"""What backup, restore and move share: one store copied into another, and the telling of it."""

import asyncio
import contextlib
import sys

from turnlog.clients.cli.main import BadInput
from turnlog.clients.cli.progress import progress
from turnlog.events.store.cloning import Copied, copy_store
from turnlog.events.store.database import StoreError
from turnlog.events.store.opening import opened


def copy(source: str, target: str, alone: bool = False) -> Copied:
    """`alone` refuses a source that a server is using."""
    try:
        return asyncio.run(_copy(source, target, alone))
    except StoreError as error:
        raise BadInput(str(error)) from None


async def _copy(source: str, target: str, alone: bool) -> Copied:
    async with contextlib.AsyncExitStack() as stack:
        origin = await opened(source, create=False)
        stack.push_async_callback(origin.close)
        if alone and await origin.in_use():
            raise StoreError(
                f"A server is using {origin.name}, and its next moves would be left behind; stop it first."
            )
        destination = await opened(target, create=True)
        stack.push_async_callback(destination.close)
        with progress("Copying", 0, " entries") as reached:
            return await copy_store(origin, destination, reached)


def report(copied: Copied, what_became: str) -> int:
    """Returns the exit status."""
    tables = "1 table" if copied.tables == 1 else f"{copied.tables:,} tables"
    print(f"{what_became}: {tables}, with {copied.entries:,} entries.")
    if copied.damaged:
        names = ", ".join(sorted(copied.damaged))
        print(f"turnlog: These tables fail their hashes, and were copied as they are: {names}.", file=sys.stderr)
    return 1 if copied.damaged else 0
