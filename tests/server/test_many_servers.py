"""Two servers on one PostgreSQL act as one."""

import asyncio
import base64
import io

import pytest
from cutter import cutter_before
from hosting import eventually, fetch
from PIL import Image
from sqlalchemy import text
from wire import HERO, KEY, venue_on

from turnlog.clients.cli.serve import PAGE
from turnlog.events.store.postgresql import Postgresql
from turnlog.server.cluster.follower import Follower
from turnlog.server.serving import serving

HURT = {"do": "damage", "target": "hero", "damage": "1 fire"}
SECRET = "sixteen characters or more"


@pytest.fixture
def no_polls(monkeypatch):
    monkeypatch.setattr(Postgresql, "poll_seconds", 3600)


@pytest.fixture
def no_notices(monkeypatch, no_polls):
    monkeypatch.setattr(Follower, "moved", lambda *_: None)
    monkeypatch.setattr(Follower, "interrupted", lambda *_: None)


@pytest.fixture
async def both(postgres_url):
    async with venue_on(postgres_url) as one, venue_on(postgres_url) as other:
        yield one, other


async def invited(gm, venue, role, *creatures, **more):
    return await venue.join((await gm.ask("invited", type="invite", role=role, creatures=creatures, **more))["token"])


async def hp_in_the_next_update(seat):
    return (await seat.until("update"))["patch"]["creatures"]["hero"]["hp"]


async def cut_connections(of, by):
    statement = text("SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE application_name = :name")
    await by.hub.store.run(lambda db: db.execute(statement, {"name": f"turnlog {of.hub.store.database.writer}"}))


async def test_a_notice_brings_moves_whispers_and_pointing_to_the_other_server(no_polls, both):
    gm = await both[0].table(hero=HERO)
    player = await invited(gm, both[1], "player", "hero")
    await gm.do(**HURT)
    assert await hp_in_the_next_update(player) == 30
    await gm.ask("ack", type="say", id="1", text="Psst", to=player.welcome["seat"])
    assert "Psst" in (await player.until("update"))["log"][0]["text"]
    await player.send(type="point", at=[3, 4])
    assert [(await seat.until("pointed"))["at"] for seat in (gm, player)] == [[3, 4], [3, 4]]


async def test_a_missed_notice_is_made_good_from_the_log(postgres_url, new_postgres_database, monkeypatch):
    monkeypatch.setattr(Postgresql, "poll_seconds", 0.05)
    async with (
        cutter_before(new_postgres_database, postgres_url) as cutter,
        venue_on(postgres_url) as one,
        venue_on(cutter.url) as other,
    ):
        gm = await one.table(hero=HERO)
        watcher, cutter.deaf = await invited(gm, other, "spectator"), True
        await gm.do(**HURT)
        assert await hp_in_the_next_update(watcher) == 30
        await eventually(lambda: cutter.dropped_notices)


async def test_a_sqlite_file_is_polled_often_only_once_a_second_server_has_it_open(sqlite_url):
    async with venue_on(sqlite_url) as one:
        gm, first = await one.table(hero=HERO), one.hub.store.database
        await first.listen(None)
        assert first.poll_seconds == 2
        async with venue_on(sqlite_url) as other:
            await first.listen(None)
            assert (first.poll_seconds, other.hub.store.database.poll_seconds) == (0.25, 0.25)
            elsewhere = await other.join(gm.token)
            await gm.do(do="damage", target="hero", damage="3 fire")
            assert await hp_in_the_next_update(elsewhere) == HERO["hp"] - 3


async def test_a_lost_listening_connection_is_made_again(no_polls, both):
    gm = await both[0].table(hero=HERO)
    watcher = await invited(gm, both[1], "spectator")
    await cut_connections(of=both[1], by=both[0])
    for hp in (30, 29):
        await gm.do(**HURT)
        assert await hp_in_the_next_update(watcher) == hp


async def test_connections_that_die_in_silence_are_given_up(postgres_url, new_postgres_database, monkeypatch):
    monkeypatch.setattr(Postgresql, "poll_seconds", 0.05)
    async with cutter_before(new_postgres_database, postgres_url) as cutter, venue_on(cutter.url) as venue:
        gm = await venue.table(hero=HERO)
        with monkeypatch.context() as impatient:
            impatient.setattr("turnlog.events.store.postgresql.SILENT_SECONDS", 0.3)
            cutter.go_silent()
            await venue.join(gm.token)  # it takes a connection from the pool, and must still be answered

        async def stored():
            return (await gm.attempt("x", **HURT))["type"] == "ack"

        await eventually(stored)
        assert (await venue.join(gm.token)).welcome["state"]["creatures"]["hero"]["hp"] == 30


async def test_a_server_that_is_behind_neither_refuses_nor_shows_the_past(no_notices, both):
    gm = await both[0].table(hero=HERO)
    twin = await both[1].join(gm.token)
    await gm.do("start", do="start")
    await twin.do(do="end_turn")
    assert (await gm.look())["round"] == 2
    await gm.do("end", do="end")
    await twin.do("end", do="end")
    assert len(twin.updates) == 3


async def test_a_revoked_seat_is_cut_off_on_every_server(no_polls, both):
    gm = await both[0].table(hero=HERO)
    far = await invited(gm, both[1], "player", "hero")
    near = await both[0].join(far.token)
    await gm.ask("ack", type="revoke", id="1", seat=far.welcome["seat"])
    for seat, venue in ((near, both[0]), (far, both[1])):
        await asyncio.wait_for(seat.socket.wait_closed(), 60)
        assert (seat.socket.close_code, (await venue.join(far.token)).welcome["code"]) == (4001, "forbidden")


async def test_a_revoked_seat_cannot_act_through_a_server_that_has_not_heard(no_notices, both):
    gm = await both[0].table(hero=HERO)
    other = await invited(gm, both[1], "gm")
    await gm.ask("ack", type="revoke", id="1", seat=other.welcome["seat"])
    await other.send(type="command", id="1", command=HURT)
    await asyncio.wait_for(other.socket.wait_closed(), 60)
    await eventually(lambda: not both[1].hub.sockets)
    assert (await gm.look())["creatures"]["hero"]["hp"] == 31


async def test_of_two_claims_one_wins_and_it_may_be_sent_again(both):
    gm = await both[0].table(hero=HERO)
    door = await invited(gm, both[0], "spectator", open=True)
    doors = [door, await both[1].join(door.token)]
    claims = [{"type": "claim", "creature": "hero", "id": f"{SECRET} {number}"} for number in range(2)]
    answers = await asyncio.gather(*(each.ask("invited", **claim) for each, claim in zip(doors, claims, strict=True)))
    assert sorted(each["type"] for each in answers) == ["invited", "refused"]
    for each in doors:
        assert [await each.ask("invited", **claim) for claim in claims] == answers
    assert [each["role"] for each in (await gm.ask("seats", type="seats"))["seats"]].count("player") == 1
    assert SECRET not in (await gm.ask("file", type="export"))["text"]


async def test_a_claim_or_an_invitation_sent_again_makes_no_second_seat(venue):
    gm = await venue.table()
    door = await venue.guest(gm, "spectator", open=True)
    for seat, request in ((door, {"type": "claim"}), (gm, {"type": "invite", "role": "auditor"})):
        tokens = [(await seat.ask("invited", id=name, **request))["token"] for name in (SECRET, SECRET, SECRET + "!")]
        assert tokens[0] == tokens[1] != tokens[2]
    assert len((await gm.ask("seats", type="seats"))["seats"]) == 6
    assert (await door.ask("invited", type="claim", id="1"))["code"] == "invalid"


async def test_presence_counts_every_living_server(postgres_url, new_postgres_database, monkeypatch):
    monkeypatch.setattr(Postgresql, "poll_seconds", 0.05)
    async with (
        cutter_before(new_postgres_database, postgres_url) as cutter,
        venue_on(postgres_url) as one,
        venue_on(cutter.url) as other,
    ):
        gm = await one.table()

        async def comes_to(sockets):
            async def counted():
                return (await gm.ask("seats", type="seats"))["seats"][0]["connected"] == sockets

            return await eventually(counted)

        far = [await other.join(gm.token) for _ in range(2)]
        assert await comes_to(3)
        await far[0].socket.close()
        assert await comes_to(2)
        cutter.down = True
        await cut_connections(of=other, by=one)
        assert await comes_to(1)
        await one.hub.store.run(lambda db: db.execute(text("DELETE FROM presence")))  # as a server does when it starts
        cutter.down = False
        assert await comes_to(2)


async def test_tables_pictures_and_libraries_are_the_same_on_both(both):
    gm = await both[0].table(hero=HERO)
    twin = await both[1].join(gm.token)
    assert [each["table"] for each in (await twin.ask("tables", type="tables", key=KEY))["tables"]] == [
        gm.welcome["table"]
    ]
    Image.new("RGB", (2, 2)).save(png := io.BytesIO(), "PNG")
    upload = {"data": base64.b64encode(png.getvalue()).decode(), "offset": 0, "size": png.tell()}
    name = (await gm.ask("uploaded", type="upload", **upload))["picture"]
    assert (await twin.ask("picture", type="picture", picture=name))["data"]

    async def parties(seat):
        cards = (await seat.ask("cards", type="browse", kinds=["party"], text="Ours"))["cards"]
        return [each["name"] for each in cards]

    assert await parties(gm) == await parties(twin) == []
    saved = await asyncio.gather(*(seat.ask("shelved", type="save_party", name="Ours") for seat in (gm, twin)))
    assert await parties(gm) == await parties(twin) == ["Ours"]
    await gm.ask("shelved", type="forget", thing=saved[1]["card"]["id"])
    assert await parties(twin) == []


async def test_servers_that_start_together_agree_on_the_schema_and_the_host_key(postgres_url):
    started = asyncio.Barrier(3)

    async def key():
        async with serving(postgres_url, "127.0.0.1", 0, PAGE / "nothing") as running:
            await started.wait()
            return running.host_key

    assert len(set(await asyncio.gather(key(), key(), key()))) == 1


async def test_a_database_that_can_only_be_read_is_not_healthy(postgres_url, both):
    one, other = both
    gm, name = await one.table(hero=HERO), postgres_url.partition("@/")[2].partition("?")[0]
    await other.hub.store.run(
        lambda db: db.execute(text(f"ALTER DATABASE {name} SET default_transaction_read_only=on"))
    )
    await cut_connections(of=one, by=other)
    assert (await fetch(one.port, "/healthz"))[0] == 503
    assert (await gm.attempt(**HURT))["code"] == "unavailable"
