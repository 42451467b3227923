"""The core messages, over real sockets."""

import asyncio
import json
import sqlite3
import urllib.error
import urllib.request

import pytest
from websockets.exceptions import InvalidStatus
from wire import FOE, HERO, KEY, venue_on

from turnlog.events.store.database import StoreError
from turnlog.server import limits
from turnlog.server.sockets import outlet

HURT = {"do": "damage", "target": "hero", "damage": "1 fire"}


async def test_a_command_sends_one_update_to_each_seat_and_none_to_other_tables(venue):
    gm, stranger = await venue.table(hero=HERO), await venue.table(hero=HERO)
    seats = [
        gm,
        await venue.guest(gm, "player", "hero"),
        await venue.guest(gm, "spectator"),
        await venue.guest(gm, "auditor"),
    ]
    for seat in (*seats, stranger):
        seat.frames.clear()
    await gm.do(**HURT)
    assert [(await seat.look())["creatures"]["hero"]["hp"] for seat in (*seats, stranger)] == [30, 30, 30, 30, 31]
    assert [len(seat.updates) for seat in (*seats, stranger)] == [1, 1, 1, 1, 0]


async def test_an_id_counts_once_for_its_seat_even_after_a_restart(db_url):
    async with venue_on(db_url) as venue:
        gm = await venue.table(hero=HERO)
        twin = await venue.join(gm.token)
        await asyncio.gather(gm.do("once", **HURT), twin.do("once", **HURT))
    async with venue_on(db_url) as venue:
        gm = await venue.join(gm.token)
        await gm.do("once", **HURT)
        assert (await gm.look())["creatures"]["hero"]["hp"] == 30
        assert not gm.updates
        await (await venue.guest(gm, "gm")).do("once", **HURT)
        assert (await gm.look())["creatures"]["hero"]["hp"] == 29


async def test_a_refused_id_can_be_used_again(venue):
    gm = await venue.table(hero=HERO)
    assert await gm.attempt("x", do="end_turn") == {
        "type": "refused", "id": "x", "code": "invalid", "message": "No encounter is running; start one first."
    }  # fmt: skip
    await gm.do("x", do="start")
    assert (await gm.look())["turn"] == "hero"


@pytest.mark.parametrize("missed", [0, 3, 2 * limits.RECENT_ENTRIES + 5])
async def test_what_was_missed_arrives_first_exactly_as_it_would_have(venue, missed):
    gm = await venue.table(hero=HERO | {"hp": 1000})
    present = await venue.guest(gm, "player", "hero")
    for _ in range(missed):
        await gm.do(**HURT)
    state = await present.look()
    returned = await venue.join(present.token, after=present.welcome["cursor"])
    assert len(returned.updates) == missed
    assert returned.updates == present.updates
    assert returned.welcome["state"] == state
    assert returned.welcome["cursor"] == (present.updates or [present.welcome])[-1]["cursor"]


async def test_a_prompt_outlives_a_restart(sqlite_url):
    async with venue_on(sqlite_url) as venue:
        gm = await venue.table(hero=HERO, foe=FOE | {"reactions": ["reactive-strike"], "at": [0, 0]})
        await gm.do(do="adjust", target="hero", at=[1, 0])
        await gm.do(do="stride", actor="hero", to=[4, 0])
    async with venue_on(sqlite_url) as venue:
        gm = await venue.join(gm.token)
        await gm.do(do="answer", actor="foe", choice="reactive-strike", dice={"d20": [10]})
        hero = (await gm.look())["creatures"]["hero"]
        assert (hero["hp"], hero["at"]) == (25, [4, 0])


async def test_nobody_hears_of_a_command_before_it_is_durable(venue, monkeypatch):
    gm = await venue.table(hero=HERO)
    watcher, store = await venue.guest(gm, "spectator"), venue.hub.store
    reached, release, append = asyncio.Event(), asyncio.Event(), store.append

    async def held(*arguments):
        reached.set()
        await release.wait()
        await append(*arguments)

    monkeypatch.setattr(store, "append", held)
    sending = asyncio.create_task(gm.do(**HURT))
    await reached.wait()
    assert (await watcher.look())["creatures"]["hero"]["hp"] == 31
    assert not watcher.updates
    assert not sending.done()
    release.set()
    await sending
    assert (await watcher.look())["creatures"]["hero"]["hp"] == 30


@pytest.mark.parametrize("landed", [False, True])
async def test_a_write_that_fails_counts_once_when_sent_again(venue, monkeypatch, landed):
    gm, store = await venue.table(hero=HERO), venue.hub.store
    append = store.append

    async def failing(*arguments):
        if landed:
            await append(*arguments)
        raise StoreError("the disk is full.")

    monkeypatch.setattr(store, "append", failing)
    assert (await gm.attempt("x", **HURT))["code"] == "unavailable"
    monkeypatch.undo()
    await gm.do("x", **HURT)
    assert (await gm.look())["creatures"]["hero"]["hp"] == 30


async def test_a_writer_that_loses_a_race_catches_up_and_decides_again(db_url):
    async with venue_on(db_url) as one, venue_on(db_url) as other:
        first = await one.table(hero=HERO)
        second = await other.join(first.token)
        await first.do(**HURT)
        await second.do(**HURT)
        assert (await second.look())["creatures"]["hero"]["hp"] == 29
        assert len(second.updates) == 2


async def test_a_fault_in_a_rule_refuses_that_command_alone(venue, monkeypatch):
    gm = await venue.table(hero=HERO)
    monkeypatch.setattr("turnlog.referee.health.damage.after_defenses", lambda *_: 1 / 0)
    assert (await gm.attempt(**HURT))["code"] == "internal"
    monkeypatch.undo()
    await gm.do(**HURT)
    assert (await gm.look())["creatures"]["hero"]["hp"] == 30


async def test_a_client_that_never_reads_is_dropped_and_holds_nobody_up(venue, monkeypatch):
    monkeypatch.setattr(outlet, "LARGEST_BACKLOG", 50_000)
    gm = await venue.table(hero=HERO)
    stuck = await venue.guest(gm, "gm")
    stuck.socket.transport.pause_reading()
    sockets = venue.hub.sockets
    for _ in range(5000):
        await gm.do(do="check", actor="hero", stat="will", override="x" * 4000)
        gm.frames.clear()
        if venue.hub.sockets < sockets:
            break
    assert venue.hub.sockets == sockets - 1


@pytest.mark.parametrize(
    ("frame", "words"),
    [
        ("{nope", "not JSON"),
        (b"\xff\xfe", "not JSON"),
        ("[1]", "Expected named fields"),
        ('{"type": "dance"}', 'no type "dance"'),
        ('{"tipe": "look"}', '"type" is missing'),
        ('{"type": "look", "closely": true}', 'no field "closely"'),
        ('{"type": "command", "id": "1", "command": {"do": "strik"}}', "did you mean strike"),
        ('{"type": "command", "id": "1", "command": {"do": "heal", "taget": "hero"}}', "did you mean target"),
        (
            '{"type": "command", "id": "1", "command": {"do": "heal", "target": "hreo", "amount": 1}}',
            "did you mean hero",
        ),
        ('{"type": "command", "id": "1", "command": {"do": "heal", "target": "hero", "amount": -1}}', "below zero"),
        (
            '{"type": "command", "id": "1", "command": {"do": "damage", "target": "hero", "damage": "999d6"}}',
            "at most 100 dice",
        ),
        (
            '{"type": "command", "id": "1", "command": {"do": "gain", "target": "hero", "condition": "scared"}}',
            "no condition",
        ),
        ('{"type": "command", "id": "1", "command": {"do": "add", "creature": "a\\nb", "sheet": {}}}', "line breaks"),
        ('{"type": "command", "command": {"do": "start"}}', '"id" is missing'),
        ('{"type": "look", "ref": ' + "[" * 100_000, "at most 64 levels"),
        ('{"type": "invite", "role": "king"}', 'no choice "king"'),
        ('{"type": "invite", "role": "player", "creatures": ["nobody"]}', 'no creature "nobody"'),
        ('{"type": "join", "token": "x"}', "joined a table already"),
        (json.dumps({"type": "create", "key": KEY, "ruleset": "chess"}), 'no rule set "chess"'),
    ],
    ids=lambda value: str(value)[:60],
)
async def test_bad_input_gets_a_sentence_and_changes_nothing(venue, frame, words):
    gm = await venue.table(hero=HERO)
    before = await gm.look()
    await gm.socket.send(frame)
    refused = await gm.until()
    assert refused["code"] == "invalid"
    assert words in refused["message"]
    assert refused.get("id") == ("1" if '"id": "1"' in str(frame) else None)
    assert await gm.look() == before


@pytest.mark.parametrize(
    "message",
    [
        {"type": "join", "token": "guess"},
        {"type": "create", "key": "guess", "ruleset": "sf2e", "title": "Mine"},
        {"type": "tables", "key": "guess"},
        {"type": "reclaim", "key": "guess", "table": "any"},
        {"type": "look"},
        {"type": "invite", "role": "gm"},
        {"type": "command", "id": "1", "command": {"do": "start"}},
    ],
)
async def test_a_stranger_is_forbidden(venue, message):
    assert (await (await venue.wire()).ask("refused", **message))["code"] == "forbidden"


async def test_a_cursor_from_another_table_is_refused(venue):
    one, other = await venue.table(), await venue.table()
    assert "not from this table" in (await venue.join(one.token, after=other.welcome["cursor"])).welcome["message"]


async def test_the_host_can_list_tables_and_get_a_lost_seat_back(venue):
    gm, host = await venue.table(hero=HERO), await venue.wire()
    (listed,) = (await host.ask("tables", type="tables", key=KEY))["tables"]
    again = await venue.join((await host.ask("created", type="reclaim", key=KEY, table=listed["table"]))["token"])
    assert (again.welcome["role"], again.welcome["state"]) == ("gm", await gm.look())


async def test_tokens_are_stored_only_as_hashes(venue, tmp_path):
    gm = await venue.table(hero=HERO)
    player = await venue.guest(gm, "player", "hero")
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"CreatureAdded" in stored
    assert gm.token.encode() not in stored
    assert player.token.encode() not in stored


async def test_a_tampered_log_is_not_played_on(sqlite_url, tmp_path):
    async with venue_on(sqlite_url) as venue:
        gm = await venue.table(hero=HERO)
    database = sqlite3.connect(tmp_path / "turnlog.db")
    database.executescript(
        "DROP TRIGGER entries_refuse_update; UPDATE entries SET body = CAST(replace(body, '31', '99') AS BLOB)"
    )
    database.close()
    async with venue_on(sqlite_url) as venue:
        assert (await venue.join(gm.token)).welcome["code"] == "damaged"


async def test_a_flood_is_refused_by_name(sqlite_url, monkeypatch):
    monkeypatch.setattr(limits, "BURST", 3)
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0)
    async with venue_on(sqlite_url, limited=True) as venue:
        wire = await venue.wire()
        assert [(await wire.ask("pong", type="ping")).get("code") for _ in range(4)] == [None, None, None, "too-fast"]


async def test_only_the_servers_own_page_may_open_a_socket(venue):
    own = await venue.wire(origin=f"http://127.0.0.1:{venue.port}")
    assert await own.ask("pong", type="ping") == {"type": "pong"}
    with pytest.raises(InvalidStatus, match="403"):
        await venue.wire(origin="http://elsewhere.example")


async def get(venue, path):
    def fetch():
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with opener.open(f"http://127.0.0.1:{venue.port}{path}") as response:
                return response.status, response.read().decode()
        except urllib.error.HTTPError as error:
            with error:
                return error.code, ""

    return await asyncio.to_thread(fetch)


async def test_the_page_health_and_metrics_share_the_port(venue, monkeypatch):
    await venue.table(hero=HERO)
    assert "<title>" in (await get(venue, "/"))[1]
    assert await get(venue, "/healthz") == (200, "ok\n")
    assert "turnlog_commands_total 1.0" in (await get(venue, "/metrics"))[1]
    assert (await get(venue, "/../pyproject.toml"))[0] == 404

    async def broken():
        raise StoreError("gone.")

    monkeypatch.setattr(venue.hub.store, "check", broken)
    assert (await get(venue, "/healthz"))[0] == 503
