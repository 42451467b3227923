"""No seat holds up the others or exhausts the server. These count work and watch its order; none is timed."""

import asyncio
import random
from typing import get_args

import pytest
from bench import Bench
from large_sheets import caster
from random_play import additions, next_command
from sqlalchemy import text
from wire import FOE, HERO, venue_on

from turnlog.projections.source_text import without_remarks
from turnlog.server import limits, pacing
from turnlog.server.audit import indexing, searching
from turnlog.server.audit.reader import Reader
from turnlog.server.audit.sieve import Sieve
from turnlog.server.audit.word_index import WordIndex
from turnlog.server.messages.requests import AnyRequest
from turnlog.server.routes import ROUTES


def test_every_request_has_a_route():
    assert ROUTES.keys() == set(get_args(AnyRequest))


async def test_another_table_is_answered_in_the_first_tenth_of_a_burst(sqlite_url):
    async with venue_on(sqlite_url, limited=True) as venue:
        busy, other = await venue.table(maren=caster(10)), await venue.table(ana=HERO)
        answered = 0

        async def burst():
            nonlocal answered
            for number in range(400):
                await busy.send(type="offers", actor="maren", brief=bool(number % 2))
            while True:
                await busy.until("offers")
                answered += 1

        bursting = asyncio.create_task(burst())
        while not answered:  # noqa: ASYNC110
            await asyncio.sleep(0)
        await other.do(do="damage", target="ana", damage="1 fire")
        bursting.cancel()
        assert answered < 40


async def test_a_seat_waits_once_it_has_used_its_burst_and_the_others_do_not(monkeypatch):
    clock, sleeps = [100.0], []

    async def sleep(seconds):
        sleeps.append(seconds)
        clock[0] += seconds

    monkeypatch.setattr(pacing, "monotonic", lambda: clock[0])
    monkeypatch.setattr(pacing.asyncio, "sleep", sleep)
    pace = pacing.Pace()
    for _ in range(round((limits.CPU_BURST + 1) / 0.002)):
        pace.charge("greedy", 0.002)
    await pace.turn_of("modest")
    assert not sleeps
    await pace.turn_of("greedy")
    assert sum(sleeps) == pytest.approx(1 / limits.SEATS_CPU_SHARE)


async def test_long_work_gives_way_while_a_move_is_being_stored(monkeypatch):
    monkeypatch.setattr(pacing, "SLICE", -1)
    monkeypatch.setattr(pacing, "_LONGEST_GIVING_WAY", 3600)
    write = pacing.urgent(asyncio.get_running_loop().create_future())
    breathing = asyncio.create_task(pacing.breathe())
    assert not (await asyncio.wait([breathing], timeout=0.05))[0]
    write.set_result(None)
    await breathing


async def long_log(venue, entries, seed=1):
    rng, gm = random.Random(seed), await venue.table()
    for command in additions():
        await gm.do(**command)
    player = await venue.guest(gm, "player", additions()[0]["creature"])
    spectator = await venue.guest(gm, "spectator")
    while gm.updates[-1]["number"] < entries:
        await gm.attempt(**next_command(rng, await gm.look()))
        if rng.random() < 0.02:
            await player.ask("ack", type="say", id=str(rng.random()), text=f"Word{gm.updates[-1]['number']}x")
    return gm, player, spectator


@pytest.mark.parametrize("seed", [1])
async def test_the_index_loses_no_entry_for_any_seat_and_spares_the_log_an_absent_word(venue, monkeypatch, seed):
    seats, read = await long_log(venue, 200, seed), []
    monkeypatch.setattr(searching, "_ROUNDED_UP_TO", 0.001)
    table = await venue.hub.hold(seats[0].welcome["table"])
    index = dict(await table.index.read(range(3)))
    assert index.keys() == {1, 2}  # the GM had not joined when the first began
    index[0] = await indexing.index_stretch(table, 0)
    for wire in seats:
        reader = Reader(table, table.timeline.now.desk.seats[wire.welcome["seat"]])
        async for leaf, account in reader.forward(1, 192):
            stretch = (leaf.entry.opening.number - 1) // 64
            said = " ".join(each for line in account.log for each in (line.text, *line.working))
            wanted = [searching.Search(text=said, round=account.round)]
            wanted += [searching.Search(kinds=(kind,)) for kind in account.kinds]
            assert reader.archive.veils(stretch * 64 + 1, stretch * 64 + 64) or all(
                Sieve(each, reader.audience).passes(index[stretch]) for each in wanted
            ), said
    for wire in seats:
        everything = (await wire.ask("history", type="history", limit=500))["entries"]
        creature = additions()[0]["creature"]
        sifted = await wire.ask("history", type="history", limit=500, creature=creature)
        with monkeypatch.context() as unsifted:
            unsifted.setattr(Sieve, "is_of_use", False)
            assert sifted == await wire.ask("history", type="history", limit=500, creature=creature)
        assert 0 < len(sifted["entries"]) < len(everything)
    told = Reader.told
    monkeypatch.setattr(Reader, "told", lambda self, first, last: read.append(first) or told(self, first, last))
    for word in ("zyzzyva", "forked"):  # the log has a sentence with the second, which never came up
        assert (await seats[2].ask("history", type="history", text=word))["entries"] == []
    assert set(read) <= {1, 193}  # the veiled preparation, and the stretch that is not complete


async def test_an_index_that_an_upgrade_has_discarded_is_filled_in_before_anyone_searches(sqlite_url, monkeypatch):
    monkeypatch.setattr(indexing, "FEW_STRETCHES", 1)
    monkeypatch.setattr(indexing, "QUIET_SECONDS", 0)
    async with venue_on(sqlite_url) as venue:
        gm = await venue.table(ana=HERO)
        for number in range(200):
            await gm.ask("ack", type="say", id=str(number), text=f"Word{number}x")
    monkeypatch.setattr("turnlog.server.audit.word_index.fingerprint", lambda: "a later release")
    async with venue_on(sqlite_url) as venue:
        table = await venue.hub.hold(gm.welcome["table"])
        await venue.hub._indexing[table.id]
        stored = dict(await WordIndex(venue.hub.store, table.id).read(range(9)))
    assert stored.keys() == {0, 1, 2}
    assert ["word100x" in stored[each] for each in range(3)] == [False, True, False]


async def test_searches_wait_their_turn_and_stop_with_their_sockets(venue, monkeypatch):
    gm, running, changed = await venue.table(ana=HERO), [], asyncio.Event()

    async def endless(reader, wanted):
        running.append(wanted.text)
        changed.set()
        try:
            await asyncio.Event().wait()
        finally:
            running.remove(wanted.text)

    monkeypatch.setattr("turnlog.server.audit.answering.search", endless)
    wires = [await venue.guest(gm, "spectator") for _ in range(3)]
    for wire, word in zip(wires, "abc", strict=True):
        changed.clear()
        await wire.send(type="history", text=word)
        await (changed.wait() if word != "c" else gm.look())
    await gm.look()
    assert running == ["a", "b"]
    await wires[0].socket.close()
    await asyncio.wait_for(changed.wait(), 30)
    assert running == ["b", "c"]


async def test_a_sheet_is_stored_once_for_all_the_snapshots_that_hold_it(venue):
    gm = await venue.table(maren=caster(10), orc=FOE)
    for _ in range(190):
        await gm.do(do="damage", target="orc", damage="1 fire")

    async def sizes(query):
        return await venue.hub.store.run(lambda db: list(db.scalars(text(query))))

    snapshots, sheets = (
        await sizes("SELECT length(body) FROM snapshots"),
        await sizes("SELECT length(body) FROM caches"),
    )
    assert (len(snapshots), len(sheets)) == (3, 2)
    assert max(snapshots) < max(sheets)


def test_two_tables_share_a_spell_that_is_the_same():
    one, other = (Bench("pf2e", mage=caster(10, name)).game.creatures["mage"].sheet for name in ("Maren", "Odile"))
    assert one.spells
    assert all(spell is other.spells[name] for name, spell in one.spells.items())


def test_a_comment_or_a_docstring_is_no_part_of_the_code_that_snapshots_rest_on():
    code = 'def tag(name):\n    return f"#{name}"  # why\n'
    remarked = '"""A module."""\n\n# "More"\ndef tag(name):\n    """It\'s "so".\n\n    Yes."""\n    return f"#{name}"\n'
    assert without_remarks(code) == without_remarks(remarked) == 'def tag(name):\n    return f"#{name}"'
    assert without_remarks(code.replace("#{", "#!{")) != without_remarks(code)
