"""One table's only writer: decide, store, and only then remember and tell."""

import asyncio
import hmac
import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from hashlib import sha256
from importlib.metadata import version
from itertools import count
from typing import Self, TypeVar

from msgspec.structs import replace
from websockets.asyncio.server import ServerConnection

from turnlog.events.commands import Command, Correct, Redo, Undo
from turnlog.events.entry import Entry, StoredEntry, check_readable, genesis, seal, unseal
from turnlog.events.facts import DiceCommitted, DiceRevealed, EntryOpened, Event, Said, SeatInvited
from turnlog.events.records import Seat
from turnlog.events.store.database import PAGE, LostRace, StoreError
from turnlog.events.store.rows import Beside, TableRow, TokenRow
from turnlog.events.store.store import Store
from turnlog.projections import snapshots
from turnlog.projections.timeline import Leaf, NotInMemory, Timeline
from turnlog.projections.views.audience import Audience
from turnlog.referee.decide import decide, leaves_of
from turnlog.referee.refusal import Refusal
from turnlog.rules.fair_dice import SeededDice, commitment, seed_of
from turnlog.server.archive import Archive
from turnlog.server.audit.word_index import WordIndex
from turnlog.server.feed import Feed
from turnlog.server.limits import RECENT_ENTRIES, STANDINGS_KEPT
from turnlog.server.messages.replies import Told, Welcome, encode
from turnlog.server.offers.watching import Watchers
from turnlog.server.pacing import Pace, breathe, urgent
from turnlog.server.room import REASSIGNED, REVOKED, Room
from turnlog.server.seats.keys import Cursors, new_token, token_hash
from turnlog.server.seats.notary import Notary
from turnlog.server.seen_archive import SeenArchive
from turnlog.server.snapshot_keeper import SnapshotKeeper
from turnlog.server.sockets import outlet

ENGINE = version("turnlog")
_TRIES_A_LOOK = 4
_T = TypeVar("_T")


def now() -> int:
    return time.time_ns() // 1_000_000


def committed(row: TableRow, entry: int) -> DiceCommitted:
    return DiceCommitted(commitment(seed_of(row.dice_seed, entry)))


class Table:
    def __init__(self, store: Store, row: TableRow) -> None:
        self.id, self.timeline, self.cursors = row.id, Timeline(most=STANDINGS_KEPT), Cursors(row.cursor_key)
        self.notary = Notary(row)
        self.index, self._snapshots = WordIndex(store, row.id), SnapshotKeeper(store, row.id)
        self.room = Room(self.id, self.cursors, self.notary, self.index)
        self.pace = Pace()
        self.watchers = Watchers(lambda: self.timeline, self.pace)
        self._store, self._row, self._head = store, row, genesis(row.id)
        self._seed = (-1, b"")
        self._writing = asyncio.Lock()

    @classmethod
    async def load(cls, store: Store, row: TableRow) -> Self:
        table = cls(store, row)
        if last := await store.last(row.id):
            table.timeline = Timeline(last.number, await table.archive().standing(last.number), STANDINGS_KEPT)
            table._head = last.hash
        return table

    def archive(self) -> Archive:
        return Archive(self._store, self.id, self.timeline, self._snapshots)

    async def recalling(self, work: Callable[[Timeline], _T]) -> _T:
        try:
            return work(self.timeline)
        except NotInMemory:
            return await self.archive().recalling(work)

    async def command(
        self, seat: Seat, command_id: str, command: Command, sender: ServerConnection | None = None
    ) -> None:
        """Returns once the command is durable, whether just now or before. Raises a Refusal."""

        def work(timeline: Timeline) -> list[Leaf]:
            ruling = decide(timeline, command, seat, SeededDice(self._seed_at(timeline), timeline.now.thrown))
            if timeline.game.encounter and not ruling.game.encounter and not isinstance(command, Undo | Redo | Correct):
                ruling = replace(ruling, events=[*ruling.events, *self.new_seed(timeline)])
            if announcement := self.notary.announcement(timeline.now.desk):
                ruling = replace(ruling, events=[*ruling.events, *announcement])
            opening = EntryOpened(timeline.last_entry + 1, now(), seat.id, command_id, command, engine=ENGINE)
            return leaves_of(timeline, ruling, opening)

        await self._write(work, seat.id, command_id, (), sender)

    async def enter(
        self, by: str, request_id: str, events: Callable[[Timeline], Sequence[Event]], beside: Sequence[Beside] = ()
    ) -> None:
        """Store what is no move in the game: a seat, a dispute, a new seed."""

        def work(timeline: Timeline) -> list[Leaf]:
            opening = EntryOpened(timeline.last_entry + 1, now(), by, request_id, engine=ENGINE)
            entry = Entry(opening, [*events(timeline), *self.notary.announcement(timeline.now.desk)])
            return [Leaf(entry, timeline.now, timeline.after(entry))]

        await self._write(work, by, request_id, beside, None)

    async def seat(self, seat: Seat, by: str, founding: Sequence[Event] = ()) -> str:
        """Store a new seat, or with `founding` a new table around it, and return its token."""
        token = new_token()
        beside: list[Beside] = [TokenRow(token_hash(token), self.id, seat.id), *([self._row] if founding else [])]
        await self.enter(by, "", lambda _: [*founding, SeatInvited(seat)], beside)
        return token

    async def seat_by(
        self, events: Callable[[Timeline], Sequence[Event]], seat: str, by: Seat, request_id: str | None
    ) -> str:
        """An id that is sent again gives the same token, so it is as secret, and the log holds only a hash."""
        token = self.secret_for(by, f"seat {request_id}")[:24].hex() if request_id else new_token()
        logged_as = token_hash(f"request {token}")[:16].hex()
        await self.enter(by.id, logged_as, events, [TokenRow(token_hash(token), self.id, seat)])
        return token

    def secret_for(self, seat: Seat, request_id: str) -> bytes:
        """The same each time that seat sends that request, and not to be guessed."""
        return hmac.digest(self._row.cursor_key, _key(seat.id, request_id), "sha256")

    def new_seed(self, timeline: Timeline) -> list[Event]:
        return [DiceRevealed(self._seed_at(timeline).hex()), committed(self._row, timeline.last_entry + 1)]

    def _seed_at(self, timeline: Timeline) -> bytes:
        if self._seed[0] != (entry := timeline.now.desk.seed):
            self._seed = entry, seed_of(self._row.dice_seed, entry)
        return self._seed[1]

    async def _write(
        self, work: Callable[[Timeline], list[Leaf]], by: str, request_id: str, beside: Sequence[Beside],
        sender: ServerConnection | None,
    ) -> None:  # fmt: skip
        """The store knows every key, so a request that is sent again is found out by being refused, or by losing."""
        key, desk = _key(by, request_id) if request_id else None, self.timeline.now.desk
        async with self._writing:
            for attempt in count(1):
                try:
                    if self.timeline.now.desk is not desk and by in desk.seats:
                        self.check_seat(desk.seats[by])
                    await self._append(await self.recalling(work), key, beside, sender)
                    return
                except StoreError:
                    raise
                except LostRace as lost:
                    behind = await self._catch_up()
                    # Asking at every loss would leave it a step behind a busy rival for good.
                    if (not behind or not attempt % _TRIES_A_LOOK) and await self._is_stored(key):
                        return
                    if not behind and attempt > _TRIES_A_LOOK:
                        raise StoreError("a write keeps meeting a row that should not be there.") from lost
                except Exception:  # a refusal stands only if it rests on all that was acknowledged before
                    if await self._is_stored(key):
                        return
                    if attempt > 1 or not await self._catch_up():
                        raise

    async def has_stored(self, seat: Seat, request_id: str) -> bool:
        return await self._is_stored(_key(seat.id, request_id))

    async def _is_stored(self, key: bytes | None) -> bool:
        """If so, its update has now been sent."""
        if stored := key is not None and await self._store.has_request(self.id, key):
            await self._catch_up()
        return stored

    async def _append(
        self, leaves: list[Leaf], key: bytes | None, beside: Sequence[Beside], sender: ServerConnection | None
    ) -> None:
        digest, rows = self._head, list[StoredEntry]()
        for index, leaf in enumerate(leaves):
            rows.append(seal(self.id, leaf.entry, digest))
            check_readable(rows[-1])
            leaves[index] = Leaf(leaf.entry, leaf.before, leaf.after, digest := rows[-1].hash)
            if snapshots.is_due(leaf.entry) and (snapshot := await self._snapshots.row_for(leaves[index])):
                beside = (*beside, snapshot)
        await urgent(self._store.append(rows[-1], (*rows[:-1], *beside), key))
        for leaf in leaves:
            self._take_in(leaf, sender)
        if self.index.is_due:
            await self.index.store()

    async def keep_up(self) -> None:
        """Afterwards it holds all that any server had acknowledged before."""
        if found := await self._news():
            await self.follow(found)

    async def follow(self, entries: Sequence[StoredEntry]) -> None:
        """A page of the log, which begins no later than this table's next entry."""
        async with self._writing:
            await self._take_in_stored(entries)
            if len(entries) == PAGE:
                await self._catch_up()

    async def _catch_up(self) -> bool:
        """Whether it was behind."""
        before = self.timeline.last_entry
        while True:
            await self._take_in_stored(page := await self._news())
            if len(page) < PAGE:
                return self.timeline.last_entry > before

    async def _news(self) -> list[StoredEntry]:
        return await self._store.database.entries_after({self.id: self.timeline.last_entry})

    async def _take_in_stored(self, entries: Sequence[StoredEntry]) -> None:
        for stored in entries:
            if stored.number > self.timeline.last_entry:
                entry = unseal(stored, self._head)
                after = await self.recalling(partial(Timeline.after, entry=entry))
                self._take_in(Leaf(entry, self.timeline.now, after, stored.hash), None)

    def _take_in(self, leaf: Leaf, sender: ServerConnection | None) -> None:
        self.timeline.advance(leaf.after)
        self._head = leaf.digest
        if leaf.entry.opening.command or not all(isinstance(each, Said) for each in leaf.entry.events):
            self.watchers.after_a_move()
        self.room.tell(leaf, sender)

    def check_seat(self, seat: Seat) -> None:
        """It may have been revoked or reassigned since its token was looked up."""
        desk = self.timeline.now.desk
        if seat.id in desk.revoked:
            raise Refusal("forbidden", REVOKED[1])
        if Audience.of(desk.seats[seat.id]) != Audience.of(seat):
            raise Refusal("forbidden", REASSIGNED[1])

    async def join(self, socket: ServerConnection, seat: Seat, after: int | None, ref: str | None) -> Feed:
        """Send what was missed, then the welcome; every later update follows without a gap."""
        audience = Audience.of(seat)
        archive = SeenArchive(self.archive(), audience)
        told = max(1, (self.timeline.last_entry if after is None else after) - RECENT_ENTRIES)
        retold = Feed(audience, self.cursors, await archive.standing(told), told, seat.id)
        await breathe()
        recent: deque[Told] = deque(maxlen=RECENT_ENTRIES)

        async def retell(last: int) -> list[bytes]:
            nonlocal told
            missed = []
            async for leaf in archive.leaves(told + 1, last):
                told = leaf.entry.opening.number
                if update := retold.advance(leaf, self.cursors.stamp(leaf)):
                    recent.extend(update.as_told())
                    missed += (
                        [encode(self.notary.at_a_turns_end(update, leaf))] if after is not None and told > after else []
                    )
            return missed

        while self.timeline.last_entry - told > RECENT_ENTRIES:
            for frame in await retell(told + RECENT_ENTRIES):
                await outlet.send_paced(socket, frame)
        async with self._writing:
            self.check_seat(seat)
            for frame in await retell(self.timeline.last_entry):
                outlet.send((socket,), frame)
            feed = self.room.enter(socket, seat, retold)
            welcome = Welcome(
                self.id, seat.role, feed.cursor, feed.view, seat.id, seat.creatures, list(recent), audience.everything,
                self.notary.public_key, ref=ref,
            )  # fmt: skip
            outlet.send((socket,), encode(welcome))
            return feed


def _key(seat: str, request_id: str) -> bytes:
    return sha256(f"{seat} {request_id}".encode()).digest()[:16]
