"""Which library a table uses. A library stays in memory for as long as a socket that has used it is open."""

from functools import partial
from weakref import WeakValueDictionary

from turnlog.events.store import things
from turnlog.events.store.store import Store
from turnlog.server.library.shelf import Shelf


class Shelves:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: WeakValueDictionary[str, Shelf] = WeakValueDictionary()

    async def of(self, table_id: str) -> Shelf:
        library = await self._library_of(table_id)
        shelf = self._open.setdefault(library, Shelf(self._store, library))
        await shelf.load()
        return shelf

    async def assign(self, table_id: str, library: str) -> None:
        await self._store.run(partial(things.set_library, table_id=table_id, library=library))

    async def share(self, origin: str, table_id: str) -> None:
        await self.assign(table_id, await self._library_of(origin))

    async def _library_of(self, table_id: str) -> str:
        return await self._store.run(partial(things.library_of, table_id=table_id))
