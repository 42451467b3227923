"""turnlog restore"""

import asyncio
from argparse import Namespace

from turnlog.clients.cli.main import BadInput, default_database
from turnlog.events.store.database import StoreError
from turnlog.events.store.store import Store
from turnlog.referee.refusal import Refusal
from turnlog.server.copies import Export, restore
from turnlog.server.messages.replies import Created


def main(options: Namespace) -> int:
    try:
        with options.file.open("rb") as file:
            created = asyncio.run(_run(options.db or default_database(), file, options.copy))
    except OSError as error:
        raise BadInput(f"{options.file} cannot be read: {error.strerror or 'it must be a file'}.") from None
    except (StoreError, Refusal) as error:
        raise BadInput(str(error)) from None
    print(f"Table {created.table} is restored. Its seats need new links. The GM's token: {created.token}")
    return 0


async def _run(db: str, file: Export, as_a_copy: bool) -> Created:
    store = await Store.open(db)
    try:
        return await restore(store, file, as_a_copy)
    finally:
        await store.close()
