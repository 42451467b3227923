"""Between the fights, as each seat knows it."""

import json

import pytest
from wire import venue_on

from turnlog.clients.python.client import Client

ANA = {"side": "party", "pc": True, "hp": 20, "ac": 18, "money": "100 credits", "skills": {"crafting": 7}}
RIVAL = ANA | {"side": "rivals", "money": "7919 credits"}
LURKER = {"name": "Secret name", "hp": 9, "ac": 10, "unnoticed": True, "skills": {"stealth": 4057}}


@pytest.fixture
async def seats(venue):
    gm = await venue.table(ana=ANA, rival=RIVAL, lurker=LURKER)
    await gm.do(do="stock", name="rope", item={"price": "8 credits"})
    return gm, await venue.guest(gm, "player", "ana")


@pytest.mark.parametrize(
    "command",
    [
        {"do": "buy", "actor": "ana", "name": "rope", "price": "0 credits"},
        {"do": "buy", "actor": "ana", "name": "gem", "item": {"price": "0 credits"}},
        {"do": "sell", "actor": "ana", "name": "rope", "price": "900 credits"},
        {"do": "plan", "actor": "ana", "activity": "earn-income", "dc": 1},
        {"do": "plan", "actor": "ana", "activity": "earn-income", "level": 2},
        {"do": "plan", "actor": "ana", "activity": "retrain", "old": "a", "new": {"name": "Win", "category": "skill"}},
        {"do": "stash", "actor": "rival", "money": "1 credit"},
        {"do": "downtime", "days": 1},
        {"do": "stock", "stash": "party", "money": "1 credit"},
    ],
)
async def test_a_player_sets_no_terms_of_its_own(seats, command):
    assert (await seats[1].attempt(**command))["code"] == "forbidden"


async def test_another_sides_affairs_and_a_failed_search_reach_no_player(seats):
    gm, player = seats
    await player.do(do="explore", actor="ana", activity="search")
    await player.look()
    player.frames.clear()
    await gm.do(do="probe", activity="search", target="lurker", dice={"d20": [10]})
    await gm.do(do="explore", actor="lurker", activity="avoid-notice")
    await gm.do(do="stash", actor="rival", money="2027 credits")
    await gm.do(do="plan", actor="rival", activity="research", topic="Secret topic")
    await player.look()
    assert player.updates == []
    await gm.do(do="downtime", days=1, dice={"d20": [19]})
    await gm.do(do="start")
    await player.ask("chronicle", type="chronicle")
    await player.look()
    heard = json.dumps([{key: value for key, value in each.items() if key != "receipt"} for each in player.frames])
    assert [secret for secret in ("Secret", "lurker", "7,919", "2,027", "5,892") if secret in heard] == []
    assert "Secret topic" in json.dumps(await gm.look())


async def test_the_chronicle_keeps_sessions_apart_and_leaves_out_what_was_undone(venue, seats):
    gm, player = seats
    await gm.do(do="session", title="Arrival")
    await player.do(do="buy", actor="ana", name="rope", quantity=2)
    await player.do(do="buy", actor="ana", name="rope")
    await gm.do(do="undo")
    await player.do(do="stash", actor="ana", money="30 credits")
    await gm.do(do="start", dice={"d20": [20, 10, 1]})
    await gm.do(do="damage", target="rival", damage="99 fire")
    await gm.do(do="end")
    await gm.do(do="session")
    async with Client(venue.url, player.token) as client:
        present, last = await client.chronicle(), await client.chronicle(1)
    assert (present.session, present.recap, present.ledger) == (2, [], [])
    assert last.title == "Session 1: Arrival"
    assert last.recap[0] == "Encounter 1: 1 round, with Ana, Rival. Killed: Rival"
    assert [(each.who, each.why, each.copper, each.left) for each in last.ledger] == [
        ("Ana", "buying rope (×2)", -160, "84 credits"),
        ("Ana", "into the stash", -300, "54 credits"),
        ("The stash", "from Ana", 300, "30 credits"),
    ]
    [fight] = present.encounters
    assert (await player.ask("state", type="look", at=fight.at))["state"]["round"] == 1
    assert (await player.ask("chronicle", type="chronicle", session=3))["code"] == "invalid"


async def restarted_at_a_roll(db, command, *before):
    """The GM's token, once the server has stopped while it waited for Ana's d20."""
    async with venue_on(db) as venue:
        gm = await venue.table(ana=ANA | {"level": 2, "skills": {"crafting": 7, "medicine": 7}})
        for each in ({"do": "prefer", "actor": "ana", "real_dice": True}, *before, command):
            await gm.do(**each)
        [prompt] = (await gm.look())["prompts"]
        assert (prompt["actor"], prompt["roll"]["sides"]) == ("ana", 20)
    return gm.token


async def test_downtime_goes_on_after_a_restart_in_the_middle_of_a_real_roll(sqlite_url):
    job = {"do": "plan", "actor": "ana", "activity": "earn-income", "living": "comfortable"}
    token = await restarted_at_a_roll(sqlite_url, {"do": "downtime", "days": 7}, job)
    async with venue_on(sqlite_url) as venue:
        gm = await venue.join(token)
        await gm.do(do="answer", actor="ana", choice="roll", dice={"d20": [9]})  # DC 16
        state = await gm.look()
    assert (state["prompts"], state["seconds"]) == ([], 7 * 24 * 3600)
    assert state["creatures"]["ana"]["money"] == f"{100 - 10 + 7 * 3} credits"  # living is paid for once


async def test_patching_up_goes_on_after_a_restart_in_the_middle_of_a_real_roll(sqlite_url):
    hurt = {"do": "damage", "target": "ana", "damage": "9 fire"}
    token = await restarted_at_a_roll(sqlite_url, {"do": "patch_up"}, hurt)
    async with venue_on(sqlite_url) as venue:
        gm = await venue.join(token)
        await gm.do(do="answer", actor="ana", choice="roll", dice={"d20": [8]})  # DC 15
    async with venue_on(sqlite_url) as venue:
        gm = await venue.join(token)
        await gm.do(do="answer", actor="ana", choice="roll", totals=[9])  # of 2d8
        state = await gm.look()
    assert (state["prompts"], state["seconds"], state["creatures"]["ana"]["hp"]) == ([], 600, 20)
