"""An export on its way through one socket, out or in, a part at a time."""

import io
import tempfile
from collections.abc import AsyncIterator

from turnlog.events.store.store import Store
from turnlog.referee.refusal import invalid
from turnlog.server.copying.copies import exported, restore
from turnlog.server.limits import LARGEST_EXPORT
from turnlog.server.messages.replies import Created, File, Received
from turnlog.server.messages.requests import Restore

_PART = 2**19


class Transfers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._out: AsyncIterator[bytes] | None = None
        self._in: io.BufferedRandom | None = None

    async def export(self, table: str, more: bool) -> File:
        if not more and (last := await self._store.last(table)):
            self._out = exported(self._store, last)
        if self._out is None:
            raise invalid("No export is under way on this socket; begin it again.")
        lines, self._out, part = self._out, None, bytearray()  # one that fails cannot be taken up as if whole
        async for line in lines:
            part += line
            if len(part) >= _PART:
                self._out = lines
                break
        return File(f"{table}.jsonl", part.decode(), self._out is not None)

    async def restore(self, request: Restore) -> Created | Received:
        if max(request.size, request.offset + len(request.data)) > LARGEST_EXPORT:
            raise invalid(f"An export sent this way is at most {LARGEST_EXPORT // 2**30} GB; use turnlog restore.")
        if request.offset == 0:
            self.close()
            self._in = tempfile.TemporaryFile()  # noqa: SIM115 - it outlives this message
        if self._in is None or request.offset != self._in.tell():
            raise invalid("That part does not follow the last; begin the upload again.")
        self._in.write(request.data)
        if self._in.tell() < request.size:
            return Received()
        try:
            return await restore(self._store, self._in, request.copy)
        finally:
            self.close()

    def close(self) -> None:
        if self._in:
            self._in.close()
        self._in = None
