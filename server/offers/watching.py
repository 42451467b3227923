"""Sends each watching socket its creatures' offers when they change. No value is sent to one socket twice."""

import asyncio
import logging
import zlib
from collections.abc import Callable
from itertools import chain

from msgspec import Raw
from websockets.asyncio.server import ServerConnection

from turnlog.projections.timeline import Timeline
from turnlog.projections.views.sight import as_known
from turnlog.referee.authority import controlled_by
from turnlog.rules.data import CreatureId
from turnlog.server.feed import Feed
from turnlog.server.limits import MENUS_KEPT, VALUES_KEPT
from turnlog.server.messages.offers import Listing, Watched, WatchOffers
from turnlog.server.messages.replies import encode
from turnlog.server.offers.menus import Menu, MenuKeeper
from turnlog.server.pacing import Pace, breathe, metered
from turnlog.server.sockets import outlet

_HASH = 8  # bytes
_Key = tuple[CreatureId, bool, frozenset[CreatureId]]  # the creature, whether in full, and whom the seat cannot place


class Watcher:
    """What one socket watches, and what it has been sent."""

    def __init__(self, socket: ServerConnection, seat: str, feed: Feed) -> None:
        self.socket, self.seat, self.feed, self.wanted = socket, seat, feed, WatchOffers()
        self.keys: list[_Key] = []
        self._sent: dict[CreatureId, Menu] = {}
        self._hashes = bytearray()  # of the values, in their order; a dict of them would be eight times the size

    @property
    def is_seated(self) -> bool:
        return self.socket in self.feed.sockets

    def news(self, menus: dict[CreatureId, Menu]) -> Watched:
        if anew := not self._hashes or len(self._hashes) > _HASH * VALUES_KEPT:
            self._hashes, self._sent = bytearray(), {}
        news = Watched({}, [], anew)
        for name, menu in menus.items():
            news.offers[name] = None if menu == self._sent.get(name) else self._listing(menu, news.values)
        self._sent = menus
        return news

    def has(self, menus: dict[CreatureId, Menu]) -> bool:
        return menus == self._sent

    def _listing(self, menu: Menu, values: list[Raw]) -> Listing:
        def place(value: bytes, unpack: Callable[[bytes], bytes] = bytes) -> int:
            if (found := self._hashes.find(digest := hash(value).to_bytes(_HASH, signed=True))) < 0:
                found = len(self._hashes)
                self._hashes += digest
                values.append(Raw(unpack(value)))
            return found // _HASH

        places = {each: place(each) for each in dict.fromkeys(chain.from_iterable(menu.rows))}
        rows = [(places[offer], places[why_not], places[targets]) for offer, why_not, targets in menu.rows]
        spellbook = place(menu.spellbook, zlib.decompress) if menu.spellbook else None
        return Listing(rows, spellbook, place(menu.supply) if menu.supply else None, menu.in_full)


class Watchers:
    """Those of one table."""

    def __init__(self, timeline: Callable[[], Timeline], pace: Pace) -> None:
        self._timeline, self._pace = timeline, pace
        self._all: dict[ServerConnection, Watcher] = {}
        self._keepers: dict[_Key, MenuKeeper] = {}
        self._behind = False
        self._working = asyncio.Lock()  # the keepers serve one watcher at a time
        self._telling: asyncio.Task[None] | None = None

    async def watch(self, socket: ServerConnection, seat: str, feed: Feed, wanted: WatchOffers) -> None:
        """The answer is queued here, as each message of the kind builds on the one before."""
        async with self._working:
            watcher = self._all.setdefault(socket, Watcher(socket, seat, feed))
            watcher.wanted = wanted
            menus = await self._menus(watcher)
            if watcher.is_seated:
                news = watcher.news(menus)
                news.ref = wanted.ref
                outlet.send((socket,), encode(news))
            self._tidy()

    def leave(self, socket: ServerConnection) -> None:
        if self._all.pop(socket, None) and not self._all:
            self._keepers.clear()

    def after_a_move(self) -> None:
        """Called before the move is told, so that offers which are ready within a slice share its update's write."""
        self._behind = bool(self._all)
        if self._behind and (self._telling is None or self._telling.done()):
            self._telling = asyncio.create_task(self._tell_all())

    async def _tell_all(self) -> None:
        await metered(self._catch_up(), self._pace.note)

    async def _catch_up(self) -> None:
        while self._behind:
            async with self._working:
                self._behind = False
                for watcher in list(self._all.values()):
                    await self._tell(watcher)
                    await breathe()
                self._tidy()

    async def _tell(self, watcher: Watcher) -> None:
        try:
            if watcher.is_seated and not watcher.has(menus := await self._menus(watcher)) and watcher.is_seated:
                outlet.send((watcher.socket,), encode(watcher.news(menus)))
        except Exception:  # the other seats must still have theirs
            logging.getLogger("turnlog").exception("A creature's offers could not be worked out")

    async def _menus(self, watcher: Watcher) -> dict[CreatureId, Menu]:
        """Play may go on meanwhile, and they are then worked out again."""
        timeline, wanted = self._timeline().copy(), watcher.wanted
        seat, whole = timeline.now.desk.seats[watcher.seat], timeline.game
        game = as_known(whole, watcher.feed.viewer.sight)
        own = game.creatures if seat.role == "gm" else () if seat.waiting else controlled_by(game, seat)
        lost = frozenset(() if game is whole else whole.creatures.keys() - game.creatures.keys())
        names = dict.fromkeys((*wanted.actors, *wanted.in_full, game.turn if wanted.turn else None))
        watcher.keys = [(name, name in wanted.in_full, lost) for name in names if name and name in own]
        menus = {}
        for key in watcher.keys:
            menus[key[0]] = await self._keeper(key).menu(timeline, game, game.creatures[key[0]], seat)
        return menus

    def _keeper(self, key: _Key) -> MenuKeeper:
        """The latest used is last."""
        self._keepers[key] = keeper = self._keepers.pop(key, None) or MenuKeeper(key[1])
        return keeper

    def _tidy(self) -> None:
        watched = {key for each in self._all.values() for key in each.keys}
        for key in watched & self._keepers.keys():  # a fault in one creature's offers leaves the later ones unmade
            self._keepers[key].pack_up()
        idle = [key for key in self._keepers if key not in watched]
        for key in idle[:-MENUS_KEPT]:
            del self._keepers[key]
        for key in idle[-MENUS_KEPT:]:
            self._keepers[key].rest()
