"""Seats that race, stall or meet a bug. `party_at` checks the invariants as each test ends."""

import asyncio
import sys

import pytest
from hosting import ServerProcess, eventually
from party import party_at
from running import figure, reaches, two_servers_on
from wire import venue_at

BUGGY = """
import sys
from turnlog.clients.cli.main import main
from turnlog.referee.health import damage
sound = damage.after_defenses
damage.after_defenses = lambda *given: 1 / 0 if "sonic" in repr(given[1]) else sound(*given)
sys.exit(main())
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder, program = tmp_path_factory.mktemp("server"), [sys.executable, "-c", BUGGY]
    with ServerProcess(folder, program, environment={"TURNLOG_RATE_LIMIT": "0"}) as running:
        yield running


async def test_two_seats_race_through_two_servers(db_url):
    async with two_servers_on(db_url) as servers, party_at(*servers) as party:

        async def races():
            return sum([await figure(server, "lost_races") for server in servers]) >= 10

        async with party.playing():
            await eventually(races)
            await party.moves(20)
        async with venue_at(servers[0].port) as one, venue_at(servers[1].port) as other:
            twins = [await venue.join(party.gm.token) for venue in (one, other)]
            await asyncio.gather(*(twin.do("twice", do="damage", target="foe", damage="1 fire") for twin in twins))
            party.sent += 1
            party.acknowledged.append("twice")


async def test_a_client_that_never_reads_is_dropped_while_the_others_play(server):
    async with party_at(server) as party, venue_at(server.port) as venue:
        for number in range(12):  # so that a look is nearly 50 KB
            assert await party.gm.send(do="pin", name=f"note {number}", text="x" * 4000) is None
        stuck = await venue.join(party.gm.token)
        stuck.socket.transport.pause_reading()

        async def dropped():
            return not await reaches(server, "sockets", 5)

        async with party.playing(0.01):
            for _ in range(1000):
                await stuck.send(type="look")
            await eventually(dropped)
            await party.moves(10)
        assert [len(seat.welcomes) for seat in party.seats] == [1] * 4


async def test_a_bug_in_a_rule_refuses_one_command_and_leaves_the_table_as_it_was(server):
    async with party_at(server) as party:
        before = await party.gm.look()
        assert await party.gm.send(do="damage", target="hero", damage="2d6 sonic") == "internal"
        assert await party.gm.look() == before
        assert await figure(server, "faults") == 1
        async with party.playing():
            await party.moves(10)
