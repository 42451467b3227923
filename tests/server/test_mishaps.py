"""What a client is told when the server stops, is in doubt, or cannot show what it has stored."""

import asyncio
import contextlib

from wire import HERO, Venue, venue_on

from turnlog.events.store import flushing
from turnlog.events.store.database import InDoubt

HURT = {"do": "damage", "target": "hero", "damage": "1 fire"}


async def test_a_stopping_server_answers_the_command_that_it_has_begun(sqlite_url, monkeypatch):
    reached, release = asyncio.Event(), asyncio.Event()
    async with contextlib.AsyncExitStack() as sockets, contextlib.AsyncExitStack() as server:
        running = await server.enter_async_context(venue_on(sqlite_url))
        venue, append = Venue(running.port, sockets), running.hub.store.append
        gm = await venue.table(hero=HERO)
        idle = await venue.guest(gm, "spectator")

        async def held(*arguments):
            reached.set()
            await release.wait()
            await append(*arguments)

        monkeypatch.setattr(running.hub.store, "append", held)
        sending = asyncio.create_task(gm.attempt(**HURT))
        await reached.wait()
        stopping = asyncio.create_task(server.aclose())
        await idle.socket.wait_closed()
        release.set()
        assert (await sending)["type"] == "ack"
        await stopping
        await gm.socket.wait_closed()
        assert (idle.socket.close_code, gm.socket.close_code) == (1001, 1001)


async def test_a_command_that_stays_in_doubt_is_neither_acknowledged_nor_refused(venue, monkeypatch):
    gm, database = await venue.table(hero=HERO), venue.hub.store.database
    append = database.append

    async def unanswered(batch):
        with contextlib.suppress(Exception):
            await append(batch)
        raise InDoubt("the connection was cut.")

    monkeypatch.setattr(flushing, "DOUBT_SECONDS", 0)
    monkeypatch.setattr(database, "append", unanswered)
    await gm.send(type="command", id="x", command=HURT)
    with contextlib.suppress(Exception):
        await gm.until("ack")
    assert gm.socket.close_code == 1013
    monkeypatch.undo()
    again = await venue.join(gm.token)
    await again.do("x", **HURT)
    assert (await again.look())["creatures"]["hero"]["hp"] == 30


async def test_a_fault_in_the_wording_of_a_stored_move_shuts_nobody_out(venue, monkeypatch):
    gm = await venue.table(hero=HERO)
    monkeypatch.setattr("turnlog.server.feed.narrate", lambda *_: 1 / 0)
    await gm.do(**HURT)
    assert gm.updates[-1]["patch"]["creatures"]["hero"]["hp"] == 30
    assert (await venue.join(gm.token)).welcome["state"]["creatures"]["hero"]["hp"] == 30


async def test_a_seat_that_cannot_be_shown_a_stored_move_is_sent_to_join_again(venue, monkeypatch):
    gm = await venue.table(hero=HERO)
    monkeypatch.setattr("turnlog.server.feed.Feed.advance", lambda *_: 1 / 0)
    await gm.send(type="command", id="x", command=HURT)
    await gm.socket.wait_closed()
    monkeypatch.undo()
    assert gm.socket.close_code == 1011
    assert (await venue.join(gm.token)).welcome["state"]["creatures"]["hero"]["hp"] == 30
