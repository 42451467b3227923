"""One socket's conversation. Whatever goes wrong in it is refused in a sentence, and harms no other."""

import asyncio
import contextlib
import logging
from typing import Any, NamedTuple

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from turnlog.events.entry import DamagedLog
from turnlog.events.records import Seat
from turnlog.events.store.database import StoreError
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.sight import as_known
from turnlog.projections.views.table_view import Viewer
from turnlog.referee.decide import controlled_by
from turnlog.referee.gear.totals import as_written
from turnlog.referee.offers import offers
from turnlog.referee.previews import preview
from turnlog.referee.refusal import Refusal, invalid
from turnlog.rules.data import RuleError
from turnlog.rules.mistakes import explain
from turnlog.rules.names import unknown
from turnlog.rules.notation import read
from turnlog.rules.space.grid import Space, distance
from turnlog.server import limits, messages
from turnlog.server.catalogue import matching
from turnlog.server.feed import Feed
from turnlog.server.hub import Hub, seat_for
from turnlog.server.messages import AnyRequest, Refused, Reply, encode
from turnlog.server.outlet import send_now
from turnlog.server.table import Table

logger = logging.getLogger("turnlog")
_decoder: msgspec.json.Decoder[AnyRequest] = msgspec.json.Decoder(AnyRequest, dec_hook=read)


class _Seated(NamedTuple):
    table: Table
    seat: Seat
    feed: Feed


class _Labels(msgspec.Struct):
    id: Any = None
    ref: Any = None


class Visit:
    def __init__(self, hub: Hub, socket: ServerConnection, limited: bool) -> None:
        self._hub, self._socket = hub, socket
        self._allowance = limits.Allowance() if limited else None
        self._seated: _Seated | None = None
        self._upload = bytearray()

    async def run(self) -> None:
        self._hub.sockets += 1
        try:
            with contextlib.suppress(ConnectionClosed):
                while True:
                    if reply := await self._reply_to(await self._socket.recv(decode=False)):
                        send_now((self._socket,), encode(reply))
        finally:
            self._hub.sockets -= 1
            if self._seated:
                self._seated.table.leave(self._socket, self._seated.feed)
                self._hub.release(self._seated.table.id)

    async def _reply_to(self, frame: bytes) -> Reply | None:
        try:
            if self._allowance and not self._allowance.take():
                return _refusal(frame, "too-fast", f"A socket may send {limits.MESSAGES_A_SECOND} messages a second.")
            return await self._handle(_parsed(frame))
        except Refusal as refusal:
            code, message = str(refusal.code), refusal.message
        except RuleError as error:
            code, message = "invalid", str(error)
        except StoreError as error:
            logger.error("The database failed: %s", error)
            code, message = "unavailable", "The database failed, so this may not have been stored; send it again."
        except DamagedLog as error:
            logger.error("%s", error)
            code, message = "damaged", str(error)
        except ConnectionClosed:
            raise
        except Exception:
            logger.exception("A message could not be handled")
            code, message = "internal", "turnlog has a fault here; nothing was changed, and the host's log says more."
        self._hub.commands["refused"] += 1
        return _refusal(frame, code, message)

    async def _handle(self, request: AnyRequest) -> Reply | None:
        hub, ref = self._hub, request.ref
        match request:
            case messages.Send():
                table, seat, _ = self._at_table()
                await table.command(seat, request.id, request.command, self._socket)
                hub.commands["accepted"] += 1
                return messages.Ack(request.id, ref=ref)
            case messages.Look():
                return self._look(request)
            case messages.ListSeats():
                seats = self._as_gm("ask about other seats").timeline.seats.values()
                return messages.Seats([messages.SeatSummary(s.id, s.role, s.name, s.creatures) for s in seats], ref=ref)
            case messages.Measure():
                self._at_table()
                return messages.Measured(distance(Space(*request.start, 1), Space(*request.end, 1)), ref=ref)
            case messages.Point():
                table, seat, _ = self._at_table()
                pointed = encode(messages.Pointed(request.at, seat.name or seat.role))
                send_now([socket for feed in table.feeds.values() for socket in feed.sockets], pointed)
                return None
            case messages.Upload():
                table, seat, _ = self._at_table()
                return await hub.gallery.receive(table, seat, request, self._upload)
            case messages.AskPicture():
                table, _, feed = self._at_table()
                picture = messages.Picture(
                    request.picture, await hub.gallery.show(table, feed, request.picture), ref=ref
                )
                await self._socket.send(encode(picture), text=True)  # large, so at the client's own pace
                return None
            case messages.AskOffers():
                return self._offers(request)
            case messages.AskPreview():
                table, seat, feed = self._at_table()
                known = as_known(table.timeline.game, feed.viewer.sight)
                return messages.Previewed(preview(table.timeline, known, request.command, seat), ref=ref)
            case messages.AskSheet():
                return self._sheet(request)
            case messages.SearchLibrary():
                self._as_gm("search the library")
                return messages.Entries(await asyncio.to_thread(matching, request.kind, request.text), ref=ref)
            case messages.Invite():
                table, seat, _ = self._at_table()
                return messages.Invited(await table.seat(seat_for(table, seat, request), seat.id), ref=ref)
            case messages.Join():
                await self._join(request)
                return None
            case messages.Create():
                return await hub.create(request)
            case messages.ListTables():
                hub.check_host(request.key)
                rows = await hub.store.newest_tables(limits.TABLES_LISTED)
                return messages.Tables([messages.TableSummary(row.id, row.title, row.created) for row in rows], ref=ref)
            case messages.Reclaim():
                return messages.Created(request.table, await hub.reclaim(request.key, request.table), ref=ref)
            case messages.Ping():
                return messages.Pong(ref=ref)

    def _at_table(self) -> _Seated:
        if self._seated is None:
            raise Refusal("forbidden", "Join a table first.")
        return self._seated

    def _as_gm(self, purpose: str) -> Table:
        table, seat, _ = self._at_table()
        if seat.role != "gm":
            raise Refusal("forbidden", f"Only the GM can {purpose}.")
        return table

    def _look(self, request: messages.Look) -> messages.State:
        feed = self._at_table().feed
        if request.seat is None:
            return messages.State(feed.cursor, feed.viewer.view, ref=request.ref)
        timeline = self._as_gm("ask about other seats").timeline
        if request.seat not in timeline.seats:
            raise unknown("seat", request.seat, timeline.seats)
        return messages.State(
            feed.cursor, Viewer(Audience.of(timeline.seats[request.seat]), timeline.game).view, ref=request.ref
        )

    async def _join(self, request: messages.Join) -> None:
        if self._seated:
            raise invalid("This socket has joined a table already; open another for a second seat.")
        table, seat = await self._hub.admit(request.token)
        try:
            after = None if request.after is None else table.cursors.entry(request.after)
            if after is not None and after > table.timeline.last_entry:
                await table.refresh()
            if request.after is not None and (after is None or after > table.timeline.last_entry):
                raise invalid('That cursor is not from this table\'s log; join again without "after".')
            self._seated = _Seated(table, seat, await table.join(self._socket, seat, after, request.ref))
        finally:
            if self._seated is None:
                self._hub.release(table.id)

    def _sheet(self, request: messages.AskSheet) -> messages.WrittenSheet:
        creatures = self._as_gm("read a whole sheet").timeline.game.creatures
        if request.creature not in creatures:
            raise unknown("creature", request.creature, creatures)
        return messages.WrittenSheet(request.creature, as_written(creatures[request.creature]), ref=request.ref)

    def _offers(self, request: messages.AskOffers) -> messages.Offers:
        table, seat, feed = self._at_table()
        game = as_known(table.timeline.game, feed.viewer.sight)
        if seat.role != "gm" and request.actor not in controlled_by(game, seat):
            raise Refusal("forbidden", "You can command only your own creatures.")
        if request.actor not in game.creatures:
            raise unknown("creature", request.actor, game.creatures)
        return messages.Offers(
            request.actor, offers(table.timeline, game, game.creatures[request.actor], seat), ref=request.ref
        )


def _parsed(frame: bytes) -> AnyRequest:
    try:
        return _decoder.decode(frame)
    except msgspec.ValidationError as error:
        raise invalid(explain(error, AnyRequest)) from None
    except ValueError as error:
        raise invalid(f"That frame is not JSON ({str(error).removeprefix('JSON is malformed: ')}).") from None
    except RecursionError:
        raise invalid("That frame is nested too deeply.") from None


def _refusal(frame: bytes, code: str, message: str) -> Refused:
    """Even a malformed command is refused under its own id, if it has one."""
    try:
        labels = msgspec.json.decode(frame, type=_Labels)
    except (ValueError, RecursionError):
        labels = _Labels()
    command_id, ref = (each[:200] if isinstance(each, str) else None for each in (labels.id, labels.ref))
    return Refused(code, message, command_id, ref=ref)
