import asyncio
import json
import os
import socket
import subprocess

import pytest
from hosting import TURNLOG
from wire import FOE, HERO, venue_on

from turnlog.clients.cli.main import main

SCENE = """\
title: A blow
ruleset: sf2e
creatures: {foe: {hp: 9, ac: 10}}
steps:
  - {do: damage, target: foe, damage: 1d6 fire, dice: {d6: [4]}, expect: {foe.hp: 5}}
  - {do: end_turn, expect: {refused: invalid}}
"""


@pytest.fixture
def turnlog(capfd):
    def run(*arguments):
        return main([str(each) for each in arguments]), *capfd.readouterr()

    return run


def saved(tmp_path, text, name="scene.yaml"):
    (tmp_path / name).write_text(text)
    return tmp_path / name


def test_run_tells_each_step(turnlog, tmp_path):
    status, out, err = turnlog("run", saved(tmp_path, SCENE))
    assert (status, err) == (0, "")
    assert "Foe takes 4 fire damage" in out
    assert "refused (invalid)" in out


def test_run_with_json_prints_step_results_and_nothing_else(turnlog, tmp_path):
    results = [json.loads(line) for line in turnlog("run", saved(tmp_path, SCENE), "--json")[1].splitlines()]
    assert [(r["ok"], r["code"], r["state"]["creatures"]["foe"]["hp"]) for r in results] == [
        (True, None, 5),
        (False, "invalid", 5),
    ]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("foe.hp: 5", "foe.hp: 6", "step 1 (damage): foe.hp is 5, but should be 6"),
        ("foe.hp: 5", "foe.dead: 0", "foe.dead is false, but should be 0"),
        ("foe.hp: 5", "refused: true", "it was accepted"),
        ("refused: invalid", "refused: too-far", "should be refused with too-far"),
        (", expect: {refused: invalid}", "", "should be accepted"),
    ],
)
def test_an_unmet_expectation_exits_1(turnlog, tmp_path, old, new, words):
    status, _, err = turnlog("run", saved(tmp_path, SCENE.replace(old, new)))
    assert status == 1
    assert words in err


def assert_bad_input(result, words):
    status, _, err = result
    assert (status, err.count("\n")) == (2, 1), err
    assert words in err


def test_bad_input_exits_2_with_one_sentence(turnlog, tmp_path):
    assert_bad_input(turnlog("dance"), "invalid choice")
    assert_bad_input(turnlog("run", tmp_path / "nowhere.yaml"), "nowhere.yaml: It cannot be read")
    assert_bad_input(turnlog("run", saved(tmp_path, SCENE.replace("ac: 10", "ac: 10, traits: [undaed]"))), "undead")
    assert_bad_input(
        turnlog("run", saved(tmp_path, SCENE.replace("target", "taget"))), 'step 1: There is no field "taget"'
    )
    assert_bad_input(turnlog("verify", tmp_path / "nowhere.jsonl"), "cannot be read")
    assert_bad_input(turnlog("serve", "--port", "99999"), "0 to 65535")
    assert_bad_input(turnlog("serve", "--db", "mysql://x"), "sqlite:///PATH")
    assert_bad_input(turnlog("serve", "--db", f"sqlite:///{tmp_path}"), "cannot be opened: Is a directory")
    assert_bad_input(turnlog("serve", "--db", f"sqlite:///{saved(tmp_path, SCENE)}"), "file is not a database")
    assert_bad_input(turnlog("serve", "--db", f"postgresql://me:hunter2@/x?host={tmp_path}"), "me:***@")
    assert_bad_input(turnlog("export", "t", "--db", f"sqlite:///{tmp_path}/none.db"), "no such file")
    assert not (tmp_path / "none.db").exists()


def test_a_port_in_use_is_named(turnlog, sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_bad_input(turnlog("serve", "--port", port, "--db", sqlite_url), f"Port {port} is in use")


def test_with_no_options_it_keeps_its_tables_and_its_key_in_the_data_folder(tmp_path):
    def start_and_stop():
        environment = {k: v for k, v in os.environ.items() if k != "TURNLOG_HOST_KEY"}
        environment |= {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
        with subprocess.Popen(
            [TURNLOG, "serve", "--port", "0"], env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            link = next(line for line in server.stdout if "#host=" in line)
            server.terminate()
        assert server.returncode == 0
        return link.partition("#host=")[2]

    assert start_and_stop() == start_and_stop()
    (database,) = tmp_path.rglob("turnlog.db")
    assert database.stat().st_mode & 0o077 == 0


async def test_an_export_of_a_live_table_verifies_and_holds_no_key(turnlog, db_url, tmp_path):
    async with venue_on(db_url) as venue:
        gm = await venue.table(hero=HERO | {"name": "Zoë \u2028 🎲"}, foe=FOE)
        await gm.do(do="strike", actor="hero", target="foe")
        table = gm.welcome["table"]
        status, text, _ = await asyncio.to_thread(turnlog, "export", table, "--db", db_url)
        assert table in (await asyncio.to_thread(turnlog, "export", "--db", db_url))[1]
        assert_bad_input(await asyncio.to_thread(turnlog, "export", "other", "--db", db_url), 'no table "other"')
        seed = (await venue.hub.store.table(table)).dice_seed
    lines = text.removesuffix("\n").split("\n")
    assert status == 0
    assert "CheckRolled.1" in [json.loads(line)["event"]["type"] for line in lines[1:]]
    assert gm.token not in text
    assert seed.hex() not in text

    file = tmp_path / "log.jsonl"
    for content in (text.encode(), text.encode("utf-8-sig"), (text + "\n").replace("\n", "\r\n").encode("utf-16")):
        file.write_bytes(content)
        assert turnlog("verify", file)[0] == 0
    file.write_bytes(text.replace('"attack":7', '"attack":9').encode())
    status, _, err = turnlog("verify", file)
    first = next(number for number, line in enumerate(lines, 1) if '"attack":7' in line)
    assert status == 1
    assert f"line {first} does not follow" in err
