"""A database that goes away, or will not write. `party_at` checks the invariants as each test ends."""

import asyncio
import os
import resource
import sqlite3
from contextlib import closing

import pytest
from cutter import cutter_before
from hosting import HOST_KEY, ServerProcess, eventually
from party import party_at
from running import figure, health_is, reaches, server_on, two_servers_on
from wire import venue_at

HURT = {"do": "damage", "target": "hero", "damage": "2d6 fire"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server"), environment={"TURNLOG_RATE_LIMIT": "0"}) as running:
        running.file = running.db.removeprefix("sqlite:///")
        yield running


async def test_postgresql_crashes_and_comes_back_under_two_servers(postgres_url, new_postgres_database):
    async with two_servers_on(postgres_url) as servers, party_at(*servers) as party, party.playing():
        await party.moves(30)
        await asyncio.to_thread(new_postgres_database.crash)
        try:
            for server in servers:
                assert await health_is(server, 503)
        finally:
            await asyncio.to_thread(new_postgres_database.start)
        for server in servers:
            acknowledged = await figure(server, "commands")
            await eventually(lambda server=server, before=acknowledged: reaches(server, "commands", before + 5))
            assert await health_is(server, 200)
        assert [len(seat.welcomes) for seat in party.seats] == [1] * 4


async def test_a_commit_whose_answer_is_cut_off_is_settled_by_the_log(postgres_url, new_postgres_database):
    async with (
        cutter_before(new_postgres_database, postgres_url) as cutter,
        server_on(cutter.url) as server,
        party_at(server) as party,
        venue_at(server.port) as venue,
    ):
        gm = await venue.join(party.gm.token)  # it sends nothing twice, so each answer is the server's first

        async def send(command_id):
            cutter.marker = command_id.encode()
            await gm.do(command_id, **HURT)
            party.sent += 1
            party.acknowledged.append(command_id)

        await send("cut after it has committed")
        cutter.delivered = False
        await send("cut before it arrives")
        cutter.delivered = cutter.stays_down = True
        sending = asyncio.create_task(send("cut, with no way to ask"))
        await eventually(lambda: cutter.turned_away >= 3)
        assert not sending.done()
        cutter.down = cutter.stays_down = False
        await sending
        await gm.look()
        assert [frame["type"] for frame in gm.frames[1:-1]] == ["update", "ack"] * 3

        cutter.marker = b"a latecomer"  # an invitation with no id of its own is made once too
        invited = await gm.ask("invited", type="invite", role="spectator", name="a latecomer")
        await party.sit(server.url, invited["token"])
        assert [each["name"] for each in (await gm.ask("seats", type="seats"))["seats"]].count("a latecomer") == 1

        cutter.marker = b"A second table"
        assert (await gm.ask("created", type="create", key=HOST_KEY, title="A second table"))["type"] == "created"

        async with party.playing():  # and so is each of a group
            for _ in range(5):
                cutter.marker = b"move-"
                await eventually(lambda: cutter.marker is None)
                await party.moves(3)
        assert cutter.cuts == 10


async def test_a_full_disk_refuses_moves_until_there_is_room(server):
    async with party_at(server) as party, party.playing():
        await party.moves(10)
        room = os.stat(f"{server.file}-wal").st_size + 30_000  # so that some write is cut short
        _, ceiling = before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, ceiling))
        failed = await figure(server, "failed_writes")
        await eventually(lambda: reaches(server, "failed_writes", failed + 4))
        assert await health_is(server, 503)
        async with venue_at(server.port) as venue:
            gm = await venue.join(party.gm.token)
            assert (await gm.attempt(**HURT, override="x" * 4000))["code"] == "unavailable"
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
        await party.moves(10)
        assert await health_is(server, 200)


async def test_a_locked_sqlite_file_refuses_moves_until_it_is_free(server):
    async with party_at(server) as party:
        with closing(sqlite3.connect(server.file, timeout=60)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            assert await health_is(server, 503)
            failed, sending = await figure(server, "failed_writes"), asyncio.create_task(party.gm.send(**HURT))
            await eventually(lambda: reaches(server, "failed_writes", failed + 1))
            assert not sending.done()
        assert await sending is None
        assert await health_is(server, 200)
