"""The sockets at one table, and the telling of each stored entry to them."""

import logging

from websockets.asyncio.server import ServerConnection

from turnlog.events.facts import Said, SeatInvited, SeatRevoked
from turnlog.events.records import Seat
from turnlog.projections.timeline import Leaf
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.change import Change
from turnlog.projections.views.desk_view import talk_line
from turnlog.server.audit.word_index import WordIndex
from turnlog.server.feed import Feed
from turnlog.server.messages.replies import Update, encode
from turnlog.server.seats.keys import Cursors
from turnlog.server.seats.notary import Notary
from turnlog.server.sockets import outlet

# A socket's close code and reason.
REASSIGNED = 4000, "The GM has reassigned this seat; join again."
REVOKED = 4001, "The GM has revoked this link; ask for a new one."
FAULTY = 1011, "turnlog has a fault here; join again."
logger = logging.getLogger("turnlog")


class Room:
    def __init__(self, table: str, cursors: Cursors, notary: Notary, index: WordIndex) -> None:
        self.feeds: dict[Audience, Feed] = {}
        self.present: dict[str, set[ServerConnection]] = {}  # by seat
        self._table, self._cursors, self._notary, self._index = table, cursors, notary, index

    def enter(self, socket: ServerConnection, seat: Seat, caught_up: Feed) -> Feed:
        """The seat's own feed is kept only if its audience has none yet."""
        caught_up.seat, feed = None, self.feeds.setdefault(caught_up.viewer.audience, caught_up)
        feed.sockets.add(socket)
        self.present.setdefault(seat.id, set()).add(socket)
        return feed

    def leave(self, socket: ServerConnection, seat: Seat, feed: Feed) -> None:
        self.present.get(seat.id, set()).discard(socket)
        feed.sockets.discard(socket)
        if not feed.sockets and self.feeds.get(feed.viewer.audience) is feed:
            del self.feeds[feed.viewer.audience]

    def tell(self, leaf: Leaf, sender: ServerConnection | None) -> None:
        stamp = self._cursors.stamp(leaf) if self.feeds else ("", "")
        try:
            if leaf.entry.opening.command is None:
                self._attend_to_seats(leaf, stamp)
            change = Change(leaf.before.game, leaf.after.game) if self.feeds else None
            for audience, feed in self.feeds.items():
                update = feed.advance(leaf, stamp, change)
                if audience.everything:
                    self._index.take(leaf, update.log if update else feed.held_back(leaf.entry.opening.number))
                if update:
                    outlet.send(feed.sockets, encode(self._notary.at_a_turns_end(update, leaf)))
                elif sender and sender in feed.sockets and not leaf.entry.opening.unfinished:
                    outlet.send((sender,), encode(Update(feed.cursor, {}, [])))
        except Exception:  # the entry is stored, so it cannot be refused; and no seat may go on without it
            logger.exception("An entry could not be shown", extra={"table": self._table})
            for seat in list(self.present):
                self._unseat(seat, FAULTY)
            self.feeds.clear()

    def show_all(self, frame: bytes) -> None:
        outlet.send([socket for feed in self.feeds.values() for socket in feed.sockets], frame)

    def _attend_to_seats(self, leaf: Leaf, stamp: tuple[str, str]) -> None:
        for event in leaf.entry.events:
            match event:
                case SeatRevoked():
                    self._unseat(event.seat, REVOKED)
                case SeatInvited() if event.seat.id != leaf.entry.opening.seat:  # it must join anew, as what it now is
                    self._unseat(event.seat.id, REASSIGNED)
                case Said(whispered=True):
                    for seat in {event.seat, event.to} & self.present.keys():
                        assert seat
                        audience = Audience.of(leaf.after.desk.seats[seat])
                        if not audience.everything and (line := talk_line(leaf, audience, seat)):
                            outlet.send(self.present[seat], encode(Update(stamp[0], {}, [line], receipt=stamp[1])))

    def _unseat(self, seat: str, farewell: tuple[int, str]) -> None:
        for socket in self.present.pop(seat, ()):
            for feed in self.feeds.values():
                feed.sockets.discard(socket)
            outlet.dismiss(socket, farewell)
