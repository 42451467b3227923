"""One watched creature's offers: worked out only when they may have changed, and once for all who watch them."""

import zlib
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from turnlog.events.records import Seat
from turnlog.projections.state import Creature, Game
from turnlog.projections.timeline import Timeline
from turnlog.referee.offers import Depth, Offer, for_any_seat, for_the_seat
from turnlog.referee.offers.actions import Descriptions
from turnlog.referee.offers.spellbook import basis_of, listings, shelved, supply_of
from turnlog.referee.offers.staleness import Staleness, staleness
from turnlog.referee.offers.turn import has_just_rolled
from turnlog.server.messages.replies import encode
from turnlog.server.pacing import at_a_pace


class Menu(NamedTuple):
    """In JSON, and in pieces that change apart from each other."""

    rows: list[tuple[bytes, bytes, bytes]]
    spellbook: bytes | None  # compressed, as it is long and seldom sent
    supply: bytes | None
    in_full: bool


class MenuKeeper:
    def __init__(self, in_full: bool) -> None:
        self._depth: Depth = "lean" if in_full else "first-screen"
        self._described = Descriptions()
        self._game: Game | None = None
        self._rolled: object = None
        self._common: list[Offer] | None = None
        self._by_role: dict[str, Menu] = {}
        self._supply: bytes | None = None
        self._spellbook: bytes | None = None
        self._spellbooks = list[tuple[tuple[object, ...], bytes]]()  # the last two: a penalty comes, and goes again

    async def menu(self, timeline: Timeline, game: Game, actor: Creature, seat: Seat) -> Menu:
        """It is the same object for as long as it is known not to have changed. One caller may ask at a time."""
        rolled = has_just_rolled(timeline, actor) and timeline.line.point
        stale = Staleness.WHOLE if self._game is None else staleness(self._game, game, actor)
        if stale is Staleness.WHOLE:
            await self._note_the_spells(game, actor)
        if stale:
            self._common, self._by_role = None, {}
        elif rolled is not self._rolled:
            self._by_role = {}
        self._game, self._rolled = game, rolled
        if seat.role not in self._by_role:
            if self._common is None:
                self._common = await at_a_pace(for_any_seat(timeline, game, actor, seat, self._depth, self._described))
            rows = [_in_pieces(each) for each in for_the_seat(timeline, game, actor, seat, self._common)]
            self._by_role[seat.role] = Menu(rows, self._spellbook, self._supply, self._depth == "lean")
        return self._by_role[seat.role]

    def pack_up(self) -> None:
        """Each watcher has its menu, which takes far less memory than the offers that it was made from."""
        self._common = None

    def rest(self) -> None:
        """Nobody is watching for now, so it keeps only what is dear to work out and likely to hold."""
        self._game, self._rolled, self._common, self._by_role = None, None, None, {}

    async def _note_the_spells(self, game: Game, actor: Creature) -> None:
        if actor.dead or not actor.sheet.spells:
            self._spellbook = self._supply = None
            return
        basis = basis_of(game, actor)
        packed = next((book for known, book in self._spellbooks if known == basis), None)
        if packed is None:
            book = shelved(game, actor, await at_a_pace(listings(game, actor)))
            packed = _one_copy(zlib.compress(encode(book), 1))
            self._spellbooks = [*self._spellbooks[-1:], (basis, packed)]
        self._spellbook, self._supply = packed, _one_copy(encode(supply_of(game, actor)))


def _in_pieces(offer: Offer) -> tuple[bytes, bytes, bytes]:
    bare = replace(offer, why_not=None, targets={})
    return _one_copy(encode(bare)), _one_copy(encode(offer.why_not)), _one_copy(encode(offer.targets))


@lru_cache(maxsize=4096)
def _one_copy(piece: bytes) -> bytes:
    return piece
