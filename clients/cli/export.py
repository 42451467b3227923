"""turnlog export"""

import asyncio
import sys
from argparse import Namespace
from datetime import datetime

from turnlog.clients.cli.main import BadInput, default_database
from turnlog.events.entry import genesis
from turnlog.events.export import event_lines, header_line
from turnlog.events.store.database import StoreError
from turnlog.events.store.store import Store


def main(options: Namespace) -> int:
    try:
        asyncio.run(_run(options.db or default_database(), options.table))
    except StoreError as error:
        raise BadInput(str(error)) from None
    return 0


async def _run(db: str, table: str | None) -> None:
    store = await Store.open(db, create=False)
    try:
        await (_list(store) if table is None else _export(store, table))
    finally:
        await store.close()


async def _list(store: Store) -> None:
    for row in await store.newest_tables(100_000):
        print(f"{row.id}  {datetime.fromtimestamp(row.created / 1000):%Y-%m-%d %H:%M}  {row.title}")


async def _export(store: Store, table: str) -> None:
    last = await store.last(table)
    if last is None:
        raise BadInput(f'There is no table "{table}" in {store.name}; turnlog export with no TABLE lists them.')
    output, previous = sys.stdout.buffer, genesis(table)
    output.write(header_line(last))
    async for stored in store.stream(table):
        if stored.number > last.number:  # the game has gone on meanwhile
            break
        output.writelines(event_lines(stored, previous))
        previous = stored.hash
