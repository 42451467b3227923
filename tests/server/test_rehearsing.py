"""Rehearsals and proposed turns, on a running server."""

import asyncio
import json

import pytest
from bench import Bench

from turnlog.clients.python import Client, Refused
from turnlog.server import limits
from turnlog.server.messages.rehearsal import Rehearse
from turnlog.server.rehearsals.running import Rehearsal

SWORD = {"sword": {"attack": 9, "damage": "1d8+4 slashing"}}
ANA = {"pc": True, "hp": 30, "ac": 16, "strikes": SWORD}
ORC = {"hp": 30, "ac": 16, "strikes": SWORD}
ORC_FILE = json.dumps(ORC | {"name": "Orc"}).encode()


async def test_a_rehearsal_repeats_for_a_seed_shows_its_runs_and_leaves_the_table_alone(venue):
    gm = await venue.table(ana=ANA, orc=ORC)
    async with Client(venue.url, gm.token) as client:
        before = await client.history()
        odds = await client.rehearse(runs=20, seed=3)
        assert odds.runs == 20
        assert 0 < odds.party_wins < 1  # the two are alike
        told = [line.text for each in await client.rehearsed_run(odds.worst) for line in each.log]
        assert "Orc Strikes Ana with sword" in told
        assert await client.rehearse(runs=20, seed=3) == odds
        assert await client.history() == before
    assert (await gm.look())["round"] is None


async def test_it_uses_the_partys_wounds_and_only_the_picks_and_the_worst_run_is_a_loss(venue):
    gm = await venue.table(ana=ANA | {"current_hp": 1}, dragon=ORC | {"hp": 9000})
    async with Client(venue.url, gm.token) as client:
        [thing] = [
            each.card.id async for batch in client.import_files([("orc.json", ORC_FILE)]) for each in batch.results
        ]
    await gm.ask("rehearsal", type="rehearse", id="1", lineup=[{"thing": thing}], runs=12)
    while not (found := await gm.ask("rehearsal", type="rehearsal", id="1"))["over"]:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    assert found["odds"]["a_drop"] > 0.5
    assert list(found["odds"]["harm"]) == ["Orc: sword"]
    run = {"type": "rehearsed_run", "id": "1", "run": found["odds"]["worst"]}
    entries = (await gm.ask("history", **run))["entries"]
    creatures = (await gm.ask("state", **run, at=len(entries) - 1))["state"]["creatures"]
    assert (creatures.keys(), creatures["orc"]["hp"] > 0) == ({"ana", "orc"}, True)
    assert "entries, counted from 0" in (await gm.ask("state", **run, at=len(entries)))["message"]


async def test_a_table_has_one_rehearsal_at_a_time_and_it_can_be_stopped(venue):
    gm = await venue.table(ana=ANA, orc=ORC)
    for name in "12":
        assert not (await gm.ask("rehearsal", type="rehearse", id=name, runs=limits.MOST_RUNS))["over"]
    assert "another has begun" in (await gm.ask("rehearsal", type="rehearsal", id="1"))["message"]
    assert (await gm.ask("rehearsal", type="rehearsal", id="2", stop=True))["over"]
    assert (await gm.ask("rehearsal", type="rehearse", id="3", runs=limits.MOST_RUNS + 1))["code"] == "invalid"


@pytest.mark.parametrize(
    ("limit", "why"), [("UNWATCHED_REHEARSAL", "nobody was watching"), ("LONGEST_REHEARSAL", "minutes")]
)
async def test_a_rehearsal_does_not_go_on_for_ever(venue, monkeypatch, limit, why):
    monkeypatch.setattr(limits, limit, 0)
    gm = await venue.table(ana=ANA, orc=ORC)
    async with Client(venue.url, gm.token) as client:
        with pytest.raises(RuntimeError, match=why):
            await client.rehearse(runs=limits.MOST_RUNS)


async def test_only_the_gm_rehearses_and_only_a_fight_of_two_sides_and_few_enough(venue):
    gm = await venue.table(ana=ANA)
    player = await venue.guest(gm, "player", "ana")
    for request in (
        {"type": "rehearse", "id": "1"},
        {"type": "proposal"},
        {"type": "rehearsed_run", "id": "1", "run": 0},
    ):
        assert (await player.ask("rehearsal", **request))["code"] == "forbidden"
    assert "at least one foe" in (await gm.ask("rehearsal", type="rehearse", id="1"))["message"]
    horde = [{"do": "add", "creature": f"orc{n}", "sheet": ORC} for n in range(limits.MOST_REHEARSED)]
    await gm.do(do="together", commands=horde)
    assert "at most 40 creatures" in (await gm.ask("rehearsal", type="rehearse", id="1"))["message"]


async def test_a_foes_turn_is_proposed_and_is_played_as_ordinary_commands(venue):
    gm = await venue.table(
        ana=ANA | {"at": [0, 0], "initiative": 1, "hp": 99}, orc=ORC | {"at": [4, 0], "initiative": 9}
    )
    await gm.do(do="start")
    async with Client(venue.url, gm.token) as client:
        proposal = await client.proposal()
        assert proposal.labels == ["Stride", "Sword (Ana)", "Sword (Ana)", "End turn"]
        assert client.state["creatures"]["orc"]["actions"] == 3
        for command in proposal.commands:
            await client.command(command)
        assert client.state["turn"] == "ana"
        with pytest.raises(Refused, match="player's character"):
            await client.proposal()


async def test_one_that_runs_out_of_time_is_never_over_without_saying_why(monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_REHEARSAL", 0)
    rehearsal = Rehearsal(Rehearse(id="one"), Bench().game, asyncio.Semaphore())
    while not (standing := rehearsal.standing()).over:  # noqa: ASYNC110
        await asyncio.sleep(0)
    await rehearsal.stop()
    assert "is stopped after" in standing.cut_short
