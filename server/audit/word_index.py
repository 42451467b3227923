"""The words of each stretch of a log, as the GM was told it, so that a search can pass over most of a long one.

It is filled during play from the lines that the GM is sent anyway. A stretch that it lacks is read when the table is
quiet, or by the first search.
"""

import contextlib
import zlib
from collections.abc import Iterable, Iterator

from turnlog.events import facts
from turnlog.events.records import Seat
from turnlog.events.store.database import LostRace, StoreError
from turnlog.events.store.store import Store
from turnlog.projections.snapshots import INTERVAL
from turnlog.projections.source_text import fingerprint
from turnlog.projections.timeline import JUMPS, Leaf
from turnlog.projections.views.audience import EVERYTHING
from turnlog.projections.views.desk_view import seat_shown
from turnlog.projections.views.shapes import LogLine
from turnlog.server.audit.kinds import kinds_of

MARK = "\x1f"  # Python takes it for a space, so it is in no word. It sets off the lines that are not words.
_BETWEEN_SIFTINGS = 8  # entries
_STRETCHES_A_COMMIT = 4
_NAMINGS = (facts.CreatureAdded, facts.SheetRevised)


def stretch_of(entry: int) -> int:
    return (entry - 1) // INTERVAL


def bounds_of(stretch: int) -> tuple[int, int]:
    """Return its first and last entry."""
    return stretch * INTERVAL + 1, (stretch + 1) * INTERVAL


class Words:
    """Those of one stretch so far, each on a line. They are kept as text, which takes far less room than a set."""

    def __init__(self) -> None:
        self._sifted, self._told, self._facts, self._entries = "", list[str](), list[str](), 0
        self._last_seat: Seat | None = None

    def add(self, leaf: Leaf, log: list[LogLine]) -> None:
        opening, encounter = leaf.entry.opening, leaf.after.game.encounter
        seat = leaf.after.desk.seats.get(opening.seat)
        for line in log:
            self._told.append(line.text)
            self._told += line.working
        if seat is None or seat is not self._last_seat:
            self._told += (opening.seat, seat_shown(seat, EVERYTHING) if seat else "The host")
            self._last_seat = seat
        self._facts += (f"round{MARK}{encounter and encounter.round}", *kinds_of(leaf, log, EVERYTHING))
        for event in leaf.entry.events:
            if isinstance(event, _NAMINGS):
                self._facts.append(f"named{MARK}{event.creature}{MARK}{' '.join(str(event.sheet.name).split())}")
        if not self._entries or (leaf.entry.events and isinstance(leaf.entry.events[0], JUMPS)):
            # Another seat may be told that any of them comes into sight. Capitals keep them from the GM's searches.
            names = (each.name for game in (leaf.before.game, leaf.after.game) for each in game.creatures.values())
            self._facts += (f"here{MARK}{word}".upper() for word in set(" ".join(names).split()))
        self._entries += 1
        if not self._entries % _BETWEEN_SIFTINGS:
            self.text()

    def text(self) -> str:
        lines = {*self._sifted.split("\n"), *" ".join(self._told).casefold().split()}
        lines.update(MARK + each for each in set(self._facts))
        self._sifted, self._told, self._facts = "\n".join(lines), [], []
        return self._sifted


class WordIndex:
    def __init__(self, store: Store, table_id: str) -> None:
        self._store, self._table = store, table_id
        self._words: Words | None = None
        self._last = 0
        self._unstored: dict[int, bytes] = {}

    def take(self, leaf: Leaf, log: list[LogLine]) -> None:
        """A stretch of which it has missed an entry is left out."""
        number = leaf.entry.opening.number
        first, last = bounds_of(stretch_of(number))
        self._words = Words() if number == first else self._words if number == self._last + 1 else None
        self._last = number
        if self._words:
            self._words.add(leaf, log)
            if number == last:
                self.keep(stretch_of(number), self._words)

    def keep(self, stretch: int, words: Words) -> None:
        self._unstored[stretch] = zlib.compress(f"{fingerprint()}\n{words.text()}\n".encode(), 1)

    @property
    def is_due(self) -> bool:
        return len(self._unstored) >= _STRETCHES_A_COMMIT

    async def store(self) -> None:
        bodies, self._unstored = {f"words {each}": body for each, body in self._unstored.items()}, {}
        if bodies:
            with contextlib.suppress(StoreError, LostRace):
                await self._store.keep_cached(self._table, bodies)

    async def read(self, stretches: Iterable[int]) -> Iterator[tuple[int, str]]:
        """Those that it has, unpacked one at a time."""
        found = await self._store.cached(self._table, [f"words {each}" for each in stretches])
        return _unpacked({int(name.split()[1]): body for name, body in found.items()} | self._unstored)


def _unpacked(bodies: dict[int, bytes]) -> Iterator[tuple[int, str]]:
    for stretch, body in bodies.items():
        with contextlib.suppress(zlib.error):  # it has a checksum of its own
            if (text := zlib.decompress(body).decode()).startswith(fingerprint()):
                yield stretch, text
