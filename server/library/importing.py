"""One import, a batch at a time, so that its sender sees progress and others get their turn."""

import asyncio
from itertools import islice

from msgspec.structs import replace

from turnlog.content.imports import Failure
from turnlog.server.library.kept import Kept
from turnlog.server.library.parcels import Unpacking
from turnlog.server.library.reading import File, Reading
from turnlog.server.library.shelf import NAMED_BY_CHARACTERS, Shelf
from turnlog.server.library.worker import Worker
from turnlog.server.limits import FILES_AT_ONCE
from turnlog.server.messages.library import Result

_BATCH_BYTES = 8 * 2**20


class Importing:
    def __init__(self, worker: Worker, files: Unpacking, total: int) -> None:
        self._worker, self._files = worker, files
        self.done, self.total = 0, total
        self.brought_names = False

    async def next_batch(self, shelf: Shelf) -> list[Result]:
        files, results = await asyncio.to_thread(self._opened)
        new = []
        for (name, _), reading in zip(files, await read_for(shelf, self._worker, files), strict=True):
            for each in reading:
                if isinstance(each, Failure):
                    results.append(Result(name, error=each.error))
                else:
                    new.append(each)
                    results.append(Result(name, each.card, each.card.id in shelf))
        await shelf.put(new)
        self.brought_names |= any(each.card.kind in NAMED_BY_CHARACTERS for each in new)
        return results

    def _opened(self) -> tuple[list[File], list[Result]]:
        files, failures, size = list[File](), list[Result](), 0
        for name, contents in islice(self._files, FILES_AT_ONCE):
            self.done += 1
            if not isinstance(contents, bytes):
                failures.append(Result(name, error=str(contents)))
                continue
            files.append((name, contents))
            if (size := size + len(contents)) > _BATCH_BYTES:
                break
        return files, failures


async def read_for(shelf: Shelf, worker: Worker, files: list[File]) -> list[Reading]:
    """The library's spells and items go to the worker only with the files that name some."""
    readings = await worker.read(files, [])
    naming = [
        index
        for index, reading in enumerate(readings)
        if any(isinstance(each, Kept) and (each.card.pc or each.card.wanted) for each in reading)
    ]
    if naming and (namable := await shelf.namable()):
        for index, reading in zip(naming, await worker.read([files[each] for each in naming], namable), strict=True):
            readings[index] = reading
    return readings


async def match_wanted(shelf: Shelf, worker: Worker) -> list[tuple[Kept, Kept]]:
    """Reads again the characters that have unmatched names. Gives those that changed, before and after."""
    wanting = await shelf.get_all([card.id for card in shelf.cards() if card.pc and card.wanted])
    if not (wanting := [each for each in wanting if each.attachment]):
        return []
    readings = await worker.read([(each.card.name, each.attachment or b"") for each in wanting], await shelf.namable())
    changed = [
        (before, after._replace(card=replace(after.card, id=before.card.id)))
        for before, reading in zip(wanting, readings, strict=True)
        for after in reading
        if isinstance(after, Kept) and after.card.name == before.card.name and after.card.wanted != before.card.wanted
    ]
    await shelf.put([after for _, after in changed])
    return changed
