"""Libraries that other servers may change."""

from functools import partial
from weakref import WeakKeyDictionary

from turnlog.events.store import things
from turnlog.events.store.store import Store
from turnlog.server.library.shelf import Shelf
from turnlog.server.library.shelves import Shelves


class SharedShelves(Shelves):
    """A library in memory is read again once another server has written to it."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._read_at: WeakKeyDictionary[Shelf, int] = WeakKeyDictionary()

    async def of(self, table_id: str) -> Shelf:
        library, changes = await self._store.run(partial(things.changes_elsewhere, table_id=table_id))
        shelf = self._open.get(library)
        if shelf is None or self._read_at[shelf] < changes:
            shelf = self._open[library] = Shelf(self._store, library)
            self._read_at[shelf] = changes
        await shelf.load()
        return shelf
