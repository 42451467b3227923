"""turnlog audit, verify and restore, as an auditor types them."""

import asyncio
import json

import pytest
from wire import FOE, HERO

from turnlog.clients.cli.main import main


@pytest.fixture
def turnlog(capfd):
    async def run(*arguments):
        return await asyncio.to_thread(main, [str(each) for each in arguments]), *capfd.readouterr()

    return run


@pytest.fixture
async def game(venue, turnlog, sqlite_url, tmp_path):
    """Entry 6 is a hit by 1, and the export is in friday.jsonl."""
    gm = await venue.table(ana=HERO, orc={**FOE, "ac": 15, "name": "Orc"})
    player = await venue.guest(gm, "player", "ana")
    await gm.do(do="start")
    await player.do(do="strike", actor="ana", target="orc", dice={"d20": [9]})
    await gm.do(do="end", override="bedtime\x1b[2J")
    await player.look()
    export = tmp_path / "friday.jsonl"
    export.write_text((await turnlog("export", gm.welcome["table"], "--db", sqlite_url))[1])
    return export, player


async def test_an_export_answers_every_question(game, turnlog, tmp_path):
    async def asked(*question):
        status, out, err = await turnlog("audit", game[0], *question)
        assert (status, err) == (0, "")
        return out

    assert "Entry 6 · round 1 · Ana's player" in await asked("search", "--kind", "typed")
    assert "bedtime [2J" in await asked("search", "--kind", "override")
    assert "restored" not in await asked("search")
    assert "+17 AC" in await asked("why", "ana", "ac", "--at", "6")
    assert json.loads(await asked("why", "--at", "6", "--json"))["entry"]["command"]["do"] == "strike"
    assert "14 against 15, miss" in await asked("what-if", "6", "--modifier", "attack:status:-2")
    assert "d20: 9" in await asked("report", "6")
    assert "Ana: dealt" in await asked("summary")
    (tmp_path / "scene.json").write_text(await asked("scene", "5", "7"))
    assert (await turnlog("run", tmp_path / "scene.json"))[0] == 0


async def test_a_link_is_answered_as_its_seat_and_bad_input_in_a_sentence(game, turnlog, venue):
    link = f"http://127.0.0.1:{venue.port}/#seat={game[1].token}"
    assert "Ana Strikes Orc" in (await turnlog("audit", link, "search", "strikes"))[1]
    for question, cause in (
        ((link, "why", "orc", "ac"), "does not know"),
        ((link.partition("#")[0], "search"), "names no seat"),
        ((game[0], "report", "99"), "no entry 99"),
        ((game[0], "what-if", "6", "--rule", "aid"), "NAME=VALUE"),
        ((game[0].with_name("absent"), "search"), "cannot be read"),
    ):
        status, out, err = await turnlog("audit", *question)
        assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True), err


async def test_verify_counts_the_dice_and_holds_the_export_to_a_seats_receipts(game, turnlog, tmp_path):
    export, player = game
    kept = [{"receipt": each["receipt"], "text": each["log"][0]["text"]} for each in player.updates]
    receipts = tmp_path / "receipts.json"
    receipts.write_text(json.dumps({"table": player.welcome["table"], "receipts": kept}))
    status, out, _ = await turnlog("verify", export, "--receipts", receipts)
    assert (status, "1 match their revealed seed" in out, "all 3 match" in out) == (0, True, True)
    kept[1]["receipt"] = "0" * 32
    receipts.write_text(json.dumps({"table": player.welcome["table"], "receipts": kept}))
    status, _, err = await turnlog("verify", export, "--receipts", receipts)
    assert (status, "Ana Strikes Orc" in err) == (1, True)


async def test_restore_reads_an_export_however_it_was_saved_and_only_once(game, turnlog, tmp_path):
    saved, db = tmp_path / "saved.jsonl", f"sqlite:///{tmp_path}/other.db"
    saved.write_bytes(game[0].read_text().replace("\n", "\r\n").encode("utf-16"))
    assert [(await turnlog("restore", saved, "--db", db))[0] for _ in range(2)] == [0, 2]
    assert game[1].welcome["table"] in (await turnlog("export", "--db", db))[1]
