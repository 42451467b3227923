"""One import, a batch at a time, so that its sender sees progress and others get their turn."""

import asyncio

from msgspec.json import encode
from msgspec.structs import replace

from turnlog.content.imports import NAMED, Failure, Known
from turnlog.content.imports.households import joined
from turnlog.content.imports.pieces import Piece, Pieces
from turnlog.server.library.identity import differ_in_origin, origin_of
from turnlog.server.library.kept import Kept, Namable, thing_id
from turnlog.server.library.mends import put_keeping_mends
from turnlog.server.library.reading import File, Reading
from turnlog.server.library.shelf import Shelf
from turnlog.server.library.worker import Worker
from turnlog.server.limits import FILES_AT_ONCE
from turnlog.server.messages.library import Result

_BATCH_BYTES = 8 * 2**20
_AGAIN_AT_ONCE = 250
_WORTH_A_SECOND_READING = 50  # files; for more, it is quicker to send the library to the worker first
Found = list[tuple[str, Kept | Failure]]  # with the name of its file
Change = tuple[Kept, Kept]  # before and after


class Importing:
    def __init__(self, worker: Worker, pieces: Pieces) -> None:
        self._worker, self._pieces = worker, pieces.each
        self._next: Piece | None = None
        self._stage, self._namable = 0, Namable()
        self.done, self.total = 0, pieces.total
        self._brought_names = False

    @property
    def finished(self) -> bool:
        return self.done >= self.total

    async def next_batch(self, shelf: Shelf) -> list[Result]:
        pieces = await asyncio.to_thread(self._of_one_stage)
        self.done += len(pieces)
        if pieces[0].stage != self._stage and self.total > _WORTH_A_SECOND_READING:
            self._namable = Namable()  # so that the old and the new are not both in memory
            self._stage, self._namable = pieces[0].stage, await shelf.namable()
        results = [Result(name[-500:], error=str(bad)) for name, bad, _ in pieces if not isinstance(bad, bytes)]
        files = [(name[-500:], contents) for name, contents, _ in pieces if isinstance(contents, bytes)]
        worker, namable = self._worker, self._namable
        readings = await (worker.read(files, namable) if namable else read_for(shelf, worker, files))
        found = [(name, each) for (name, _), reading in zip(files, readings, strict=True) for each in reading]
        found = await _with_namesakes_apart(shelf, _with_companions(found))
        replaced = {each.card.id for _, each in found if isinstance(each, Kept) and each.card.id in shelf}
        kept = iter(await put_keeping_mends(shelf, [each for _, each in found if isinstance(each, Kept)]))
        alone = self.total == 1 and all(isinstance(each, Failure) for _, each in found)
        for name, each in found:
            if isinstance(each, Kept):
                results.append(Result(name, next(kept).card, each.card.id in replaced))
                self._brought_names |= each.card.kind in NAMED or bool(each.card.wanted)
            elif alone or not each.quiet:
                results.append(Result(name, error=each.error))
        return results

    def _of_one_stage(self) -> list[Piece]:
        pieces, size = [self._next or next(self._pieces)], 0
        while (following := next(self._pieces, None)) and following.stage == pieces[0].stage:
            size += len(pieces[-1].contents) if isinstance(pieces[-1].contents, bytes) else 0
            if len(pieces) == FILES_AT_ONCE or size > _BATCH_BYTES:
                break
            pieces.append(following)
        self._next = following
        return pieces

    async def finish(self, shelf: Shelf) -> list[Change]:
        """Gives the characters that have gained what they wanted."""
        self._namable = Namable()
        changed = await _match_wanted(shelf, self._worker) if self._brought_names else []
        await self._worker.read([], Namable())  # it lets go of the library
        return changed


def _with_companions(found: Found) -> Found:
    friends = {
        place: each
        for place, (_, each) in enumerate(found)
        if isinstance(each, Kept) and each.card.kind == "creature"
        if each.card.pc or not {"minion", "eidolon"}.isdisjoint(each.card.traits)
    }
    sheets = dict(zip(friends, joined([each.data for each in friends.values()]), strict=True))
    return [
        (name, friends[place]._replace(body=encode(sheets[place])) if place in friends else each)
        for place, (name, each) in enumerate(found)
    ]


async def _with_namesakes_apart(shelf: Shelf, found: Found) -> Found:
    """A character replaces only itself. Another of its name gets an ID of its own."""
    apart, seen = [], dict[str, Kept]()
    for name, each in found:
        if isinstance(each, Kept) and each.card.pc:
            second = thing_id(each.card.id, sorted(origin_of(each.data)))
            first = seen.get(each.card.id) or next(iter(await shelf.get_all([each.card.id])), None)
            if second in shelf or (first and differ_in_origin(first.data, each.data)):
                each = each._replace(card=replace(each.card, id=second))
            seen[each.card.id] = each
        apart.append((name, each))
    return apart


async def read_for(shelf: Shelf, worker: Worker, files: list[File]) -> list[Reading]:
    """The library's spells, items and effects go to the worker only with a character, which names many."""
    readings = await worker.read(files, Namable())
    naming = [
        index
        for index, reading in enumerate(readings)
        if any(isinstance(each, Kept) and each.card.pc for each in reading)
    ]
    if naming and (namable := await shelf.namable()):
        for index, reading in zip(naming, await worker.read([files[each] for each in naming], namable), strict=True):
            readings[index] = reading
    return readings


async def _match_wanted(shelf: Shelf, worker: Worker) -> list[Change]:
    """Reads again whatever wants a name that the library now has.

    Creatures come last, so that they take their spells as those are once linked.
    """
    changed = []
    for creatures in (False, True):
        cards = [each for each in shelf.cards() if each.wanted and (each.kind in ("creature", "hazard")) == creatures]
        namable = await shelf.namable() if cards else Namable()
        known = await asyncio.to_thread(Known, (each.as_a_name() for each in namable))
        ids = [each.id for each in cards if any(map(known.has, each.wanted))]
        for start in range(0, len(ids), _AGAIN_AT_ONCE):
            wanting = [each for each in await shelf.get_all(ids[start : start + _AGAIN_AT_ONCE]) if each.attachment]
            changed += await _read_again(shelf, worker, wanting, namable)
    return [pair for pair in changed if pair[0].card.pc]


async def _read_again(shelf: Shelf, worker: Worker, wanting: list[Kept], namable: Namable) -> list[Change]:
    readings = await worker.read([(each.card.name, each.attachment or b"") for each in wanting], namable)
    changed = [
        (before, _in_place_of(before, after))
        for before, reading in zip(wanting, readings, strict=True)
        for after in reading
        if isinstance(after, Kept) and after.card.name == before.card.name and after.card.wanted != before.card.wanted
    ]
    kept = await put_keeping_mends(shelf, [after for _, after in changed])
    return [(before, after) for (before, _), after in zip(changed, kept, strict=True)]


def _in_place_of(before: Kept, after: Kept) -> Kept:
    """It keeps the companions that came in files of their own."""
    if before.card.pc and (companions := before.data.get("companions")):
        after = after._replace(body=encode(after.data | {"companions": after.data.get("companions", {}) | companions}))
    return after._replace(card=replace(after.card, id=before.card.id, ruleset=before.card.ruleset))
