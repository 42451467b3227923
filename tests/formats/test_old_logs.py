"""What each released version wrote still opens, whole. `ops/keep_format.py` adds a version."""

import asyncio
import json
import runpy
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest
from wire import venue_on

from turnlog.clients.cli.main import main
from turnlog.clients.python import Client
from turnlog.server.copying.copies import exported, restore

HERE = Path(__file__).parent
KEPT = sorted(path.parent for path in HERE.glob("*/tables.json"))
facts_of = runpy.run_path(HERE.parents[1] / "ops/keep_format.py")["facts_of"]
each_version = pytest.mark.parametrize("kept", KEPT, ids=lambda folder: folder.name)


def tables_in(kept):
    return json.loads((kept / "tables.json").read_text()).items()


def test_this_version_is_kept():
    assert HERE / version("turnlog") in KEPT, "run ops/keep_format.py"


@each_version
async def test_an_old_database_opens_with_its_seats_history_and_library(kept, db_url, tmp_path, caplog):
    if db_url.startswith("sqlite"):
        shutil.copy(kept / "turnlog.db", tmp_path)
    else:
        assert await asyncio.to_thread(main, ["restore", str(kept / "turnlog.db"), "--db", db_url]) == 0
    async with venue_on(db_url) as venue:
        for name, table in tables_in(kept):
            assert (await venue.join(table["player"])).welcome["creatures"] == ["knight"]
            async with Client(venue.url, table["gm"]) as gm:
                assert facts_of(gm.state) == table["facts"]
                last = await venue.hub.store.last(gm.table)
                export = b"".join([part async for part in exported(venue.hub.store, last)])
                assert export.partition(b"\n")[2] == (kept / f"{name}.jsonl").read_bytes().partition(b"\n")[2]
                history = await gm.history(limit=None)
                assert (history[0].number <= 2, history[-1].number) == (True, last.number)
                cards = await (await venue.join(table["gm"])).ask("cards", type="browse", kinds=["party"])
                assert "The party" in [card["name"] for card in cards["cards"]]
                if "scene" in table:  # since 0.2.0
                    seat = await venue.join(table["gm"])
                    [card] = (await seat.ask("cards", type="browse", kinds=["scene"]))["cards"]
                    assert card["name"] == table["scene"]
                    assert (await seat.ask("contents", type="contents", thing=card["id"]))["members"]
                await gm.command(do="undo")
                await gm.command(do="redo")
                assert facts_of(gm.state) == table["facts"]
    assert caplog.text == ""


@each_version
async def test_an_old_export_verifies_and_restores(kept, venue):
    for name, table in tables_in(kept):
        assert main(["verify", str(kept / f"{name}.jsonl")]) == 0
        with (kept / f"{name}.jsonl").open("rb") as file:
            created = await restore(venue.hub.store, file, as_a_copy=False)
        assert facts_of((await venue.join(created.token)).welcome["state"]) == table["facts"]


@pytest.mark.parametrize("verb", ["serve", "export", "backup", "move", "restore"])
def test_a_store_from_a_newer_version_is_refused_untouched(verb, tmp_path, capsys):
    (tmp_path / "newer").mkdir()
    path = Path(shutil.copy(KEPT[-1] / "turnlog.db", tmp_path / "newer"))
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = version_num + 1000")
    before = path.read_bytes()
    more = {
        "serve": ["--port", "0"],
        "backup": [str(tmp_path / "backup.db")],
        "move": ["--to", f"sqlite:///{tmp_path}/other.db"],
        "restore": [str(KEPT[-1] / "sf2e.jsonl")],
    }
    assert main([verb, *more.get(verb, []), "--db", f"sqlite:///{path}"]) == 2
    assert "a newer turnlog wrote it" in capsys.readouterr().err
    assert [each.read_bytes() for each in tmp_path.rglob("*") if each.is_file()] == [before]
