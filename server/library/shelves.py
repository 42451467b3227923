"""Which library a table uses. A library stays in memory for as long as a socket that has used it is open."""

from functools import partial
from weakref import WeakKeyDictionary, WeakValueDictionary

from turnlog.events.store import things
from turnlog.events.store.store import Store
from turnlog.server.library.shelf import Shelf


class Shelves:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._open: WeakValueDictionary[str, Shelf] = WeakValueDictionary()
        self._read_at: WeakKeyDictionary[Shelf, int] = WeakKeyDictionary()

    async def of(self, table_id: str) -> Shelf:
        """A library in memory is read again once another server has written to it."""
        library, changes = await self._store.run(partial(things.changes_elsewhere, table_id=table_id))
        shelf = self._open.get(library)
        if shelf is None or self._read_at[shelf] < changes:
            shelf = self._open[library] = Shelf(self._store, library)
            self._read_at[shelf] = changes
        await shelf.load()
        return shelf

    async def assign(self, table_id: str, library: str) -> None:
        await self._store.run(partial(things.set_library, table_id=table_id, library=library))

    async def share(self, origin: str, table_id: str) -> None:
        await self.assign(table_id, await self._library_of(origin))

    async def _library_of(self, table_id: str) -> str:
        return await self._store.run(partial(things.library_of, table_id=table_id))
