"""Commands, and what a seat asks in order to choose one."""

import contextlib

from msgspec.structs import replace

from turnlog.events.commands import Cast, Command, Ready
from turnlog.events.store.database import StoreError
from turnlog.projections.views.sight import as_known
from turnlog.referee import palette
from turnlog.referee.previews import Preview, preview
from turnlog.rules.data import RuleError
from turnlog.rules.space.grid import Space, distance
from turnlog.server.library import summons
from turnlog.server.limits import PICTURE_PART
from turnlog.server.messages import replies, requests
from turnlog.server.messages.offers import AskPreviews, OfTheSheet, Previews, WatchOffers
from turnlog.server.messages.replies import Reply, encode
from turnlog.server.offers import asking
from turnlog.server.pacing import breathe
from turnlog.server.routes.route import Who, route
from turnlog.server.sockets.visit import Visit


@route(requests.Send, Who.SEAT, from_memory=True)
async def command(visit: Visit, request: requests.Send) -> Reply:
    sent = request.command
    if isinstance(sent, Cast | Ready):
        sent = await _with_its_summons(visit, sent)
    await visit.table.command(visit.seat, request.id, sent, visit.socket)
    visit.hub.commands["accepted"] += 1
    return replies.Ack(request.id)


async def _with_its_summons(visit: Visit, command: Command) -> Command:
    table, seat = visit.table, visit.seat
    if cast := summons.cast_that_summons(table.timeline.game, seat, command):
        shelf = await visit.librarian.shelf_of(table)
        return await summons.with_its_creature(shelf, table.timeline.game, seat, command, cast)
    return command


@route(requests.AskOffers, Who.SEAT, from_memory=True)
async def offers(visit: Visit, request: requests.AskOffers) -> Reply:
    timeline = visit.table.timeline
    asked = timeline.last_entry, replace(request, ref=None)
    if visit.last_offers is None or visit.last_offers[0] != asked:
        known = as_known(timeline.game, visit.feed.viewer.sight)
        visit.last_offers = asked, await asking.all_offers(timeline, known, visit.seat, request)
    return visit.last_offers[1]


@route(OfTheSheet, Who.SEAT, from_memory=True)
async def of_the_sheet(visit: Visit, request: OfTheSheet) -> Reply:
    return await asking.answer(as_known(visit.table.timeline.game, visit.feed.viewer.sight), visit.seat, request)


@route(WatchOffers, Who.SEAT, from_memory=True)
async def watch(visit: Visit, request: WatchOffers) -> None:
    await visit.table.watchers.watch(visit.socket, visit.seat.id, visit.feed, request)


@route(requests.AskPreview, Who.SEAT, from_memory=True)
async def one_preview(visit: Visit, request: requests.AskPreview) -> Reply:
    return replies.Previewed(await _preview(visit, request.command))


@route(AskPreviews, Who.SEAT, from_memory=True)
async def previews(visit: Visit, request: AskPreviews) -> Reply:
    return Previews([await _preview(visit, each) for each in request.commands])


async def _preview(visit: Visit, command: Command) -> Preview:
    await breathe()
    tried, table = await _with_its_summons(visit, command), visit.table
    known = as_known(table.timeline.game, visit.feed.viewer.sight)
    return await table.recalling(lambda timeline: preview(timeline, known, tried, visit.seat))


@route(requests.AskSummons, Who.SEAT)
async def summonable(visit: Visit, request: requests.AskSummons) -> Reply:
    shelf, cast = await visit.librarian.shelf_of(visit.table), Cast(request.actor, request.spell, request.rank)
    return summons.listed(shelf, visit.table.timeline.game, visit.seat, cast, request.text)


@route(requests.Interpret, Who.GM, "use the command palette", from_memory=True)
async def interpret(visit: Visit, request: requests.Interpret) -> Reply:
    if not request.text.strip():
        return replies.Interpreted(examples=palette.EXAMPLES)
    try:
        return replies.Interpreted(*palette.interpret(visit.table.timeline.game, request.text))
    except RuleError as error:
        return replies.Interpreted(why_not=str(error))


@route(requests.Measure, Who.SEAT, from_memory=True)
async def measure(visit: Visit, request: requests.Measure) -> Reply:
    return replies.Measured(distance(Space(*request.start, 1), Space(*request.end, 1)))


@route(requests.Point, Who.SEAT, from_memory=True)
async def point(visit: Visit, request: requests.Point) -> None:
    pointed = encode(replies.Pointed(request.at, visit.seat.name or visit.seat.role))
    visit.table.room.show_all(pointed)
    with contextlib.suppress(StoreError):
        await visit.hub.store.database.relay(visit.table.id, pointed)


@route(requests.Upload, Who.SEAT)
async def upload(visit: Visit, request: requests.Upload) -> Reply:
    return await visit.hub.gallery.receive(visit.table, visit.seat, request, visit.upload)


@route(requests.AskPicture, Who.SEAT)
async def picture(visit: Visit, request: requests.AskPicture) -> Reply:
    body = await visit.hub.gallery.show(visit.table, visit.feed, request.picture)
    part = body if request.offset is None else body[request.offset : request.offset + PICTURE_PART]
    return replies.Picture(request.picture, part, len(body))
