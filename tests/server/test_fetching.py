"""A release's data, from a mirror on loopback into a library."""

import asyncio
import json

import pytest
from own_files import zipped
from releases import listing, mirror, release
from wire import KEY

from turnlog.clients.cli.main import main
from turnlog.clients.python import Client, create_table
from turnlog.content.imports import read_file
from turnlog.server.library import fetching, librarian

KINDS = ["creature", "spell", "effect"]
BROUGHT = ["Kiln Newt", "Shell", "Spell Effect: Shell"]


@pytest.fixture
def source():
    with mirror() as (address, pages):
        yield address, pages


@pytest.fixture
async def gm(venue):
    async with Client(venue.url, (await create_table(venue.url, KEY, hosts_library=True)).token) as client:
        yield client


async def names(client):
    return sorted(card.name for card in await client.browse("pf2e", KINDS))


async def fetch(sqlite_url, game, url):
    return await asyncio.to_thread(main, ["fetch", game, "--from", url, "--db", sqlite_url])


def test_a_release_is_read_with_its_links_and_texts_and_without_its_folders_and_journals():
    things = {each.name: each for each in read_file("json-assets.zip", release())}
    assert sorted(things) == BROUGHT
    assert "dazzled" in things["Spell Effect: Shell"].data["conditions"]
    assert things["Kiln Newt"].data["abilities"]["hum"]["text"] == 'It hums a "low" tune.'


def test_folders_and_journals_are_passed_over_among_other_files_and_explained_alone(tmp_path, capsys):
    (tmp_path / "_folders.json").write_text("[]")
    (tmp_path / "notes.json").write_text('{"name": "Notes", "pages": []}')
    (tmp_path / "rat.yaml").write_text("hp: 7\nac: 14")
    assert main(["import", str(tmp_path)]) == 0
    assert "1 thing read, 0 not" in capsys.readouterr().out
    assert main(["import", str(tmp_path / "notes.json")]) == 2
    assert "a Foundry journal" in capsys.readouterr().err


async def test_the_newest_release_of_the_game_fills_the_library_of_a_running_server(gm, source, sqlite_url, capsys):
    address, pages = source
    pages["/releases"] = listing(address, "pf2e-anachronism-9.9.9", "sf2e-9.0.0"), {"Link": '</more>; rel="next"'}
    pages["/more"] = listing(address, "pf2e-8.9.0", "pf2e-8.10.0", "pf2e-7.12.2")
    pages["/pf2e-8.10.0.zip"], pages["/stored"] = (b"", {"Location": "/stored"}), release()
    assert await names(gm) == []
    assert await fetch(sqlite_url, "pf2e", f"{address}/releases") == 0
    told = capsys.readouterr().out
    assert told.index(address) < told.index("Open Game License") < told.index("pf2e-8.10.0/json-assets.zip: 3 added")
    assert await names(gm) == BROUGHT
    [shell] = await gm.browse("shell pf2e", ["spell"])
    assert '"dazzled"' in await gm.export_thing(shell.id, "json")


def damaged():
    data = bytearray(release())
    data[data.index(b"packs/spells.json") + 40] ^= 0xFF
    return bytes(data)


@pytest.mark.parametrize(
    ("page", "why"),
    [
        (None, "answered 404"),
        ((release()[:900], {"Content-Length": len(release())}), "was cut off"),
        (release()[:900], "damaged zip"),
        (damaged(), "packs/spells.json: It is damaged"),
        (b"<html>Sign in</html>", "neither a zip nor a list of releases"),
        (listing("", "pf2e-8.0.0"), "no release of sf2e"),
        ((b"PK", {"Content-Length": 2**40}), "which is the limit"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
async def test_a_failed_download_changes_nothing_and_says_why(gm, source, sqlite_url, capsys, page, why):
    address, pages = source
    pages |= {"/it": page} if page else {}
    assert await fetch(sqlite_url, "sf2e", f"{address}/it") == 2
    error = capsys.readouterr().err
    assert why in error
    assert error.endswith("Nothing was changed.\n")
    assert await names(gm) == []


async def test_a_source_must_be_on_the_web(sqlite_url, capsys, tmp_path):
    (tmp_path / "it.zip").write_bytes(release())
    assert await fetch(sqlite_url, "pf2e", (tmp_path / "it.zip").as_uri()) == 2
    assert "begins with https://" in capsys.readouterr().err


async def test_at_a_terminal_nothing_is_downloaded_without_a_yes(gm, source, sqlite_url, monkeypatch):
    address, pages = source
    pages["/it.zip"] = release()
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    for answer, brought in (("", []), ("y", BROUGHT)):
        monkeypatch.setattr("builtins.input", lambda _, answer=answer: answer)
        assert await fetch(sqlite_url, "pf2e", f"{address}/it.zip") == 0
        assert await names(gm) == brought


async def test_the_server_downloads_only_for_the_host_and_tells_its_progress(venue, source, monkeypatch):
    address, pages = source
    pages["/it.zip?token=private"] = release()
    monkeypatch.setenv("TURNLOG_FETCH_FROM", f"{address}/it.zip?token=private")
    monkeypatch.setattr(librarian, "_BETWEEN_REPORTS", -1)
    gm = await venue.table()
    about = await gm.ask("about_library", type="about_library")
    assert (about["things"], about["source"], about["licences"]) == (0, f"{address[7:]}/it.zip", fetching.LICENCES)
    assert (await gm.ask("fetching", type="fetch", key="a guess", game="pf2e"))["code"] == "forbidden"
    answer, cards = await gm.ask("fetching", type="fetch", key=KEY, game="pf2e"), []
    assert 0 < answer["received"] <= answer["size"] == len(release())
    while answer["type"] == "fetching" or answer["done"] < answer["total"]:
        await gm.send(type="import_more")
        answer = await gm.until("fetching", "imported")
        cards += [each["card"]["name"] for each in answer.get("results", [])]
    assert sorted(cards) == BROUGHT


async def test_a_zip_of_packs_with_nothing_to_read_says_so(gm):
    only_journals = zipped({"packs/journals.json": json.dumps([{"_id": "a", "name": "Notes", "pages": []}])})
    [batch] = [each async for each in gm.import_files([("it.zip", only_journals)])]
    assert [each.error for each in batch.results] == ["Its packs hold no creature, spell, item or feat."]


async def test_first_edition_comes_from_a_releases_source_without_its_code_and_pictures(
    gm, source, sqlite_url, capsys, monkeypatch
):
    address, pages = source
    monkeypatch.setattr("turnlog.content.imports.archives.LARGEST_ZIP", 2000)  # which the picture alone is over
    numbers = {"hp": {"max": 9}, "eac": {"base": 10}, "kac": {"base": 11}}
    files = {
        "top/src/items/alien-archives/mite.json": {"name": "Mite", "type": "npc2", "system": {"attributes": numbers}},
        "top/src/items/spells/glow.json": {"name": "Glow", "type": "spell", "system": {"allowedClasses": {}}},
        "top/src/items/starships/tug.json": {"name": "Tug", "type": "starship", "system": {"modifiers": []}},
        "top/package.json": {"name": "code"},
        "top/static/picture.webp": [each**7 for each in range(2000)],
    }
    pages["/source"] = zipped({path: json.dumps(each) for path, each in files.items()})
    pages["/latest"] = json.dumps({"tag_name": "0.28.2", "zipball_url": f"{address}/source"}).encode()
    assert await fetch(sqlite_url, "sf1e", f"{address}/latest") == 0
    assert "0.28.2/source.zip: 2 added to the host's library; 0 not read" in capsys.readouterr().out
    assert await names(gm) == []
    pages["/source"] = zipped({"top/package.json": "{}"})
    assert await fetch(sqlite_url, "sf1e", f"{address}/latest") == 2
    assert "none of the files" in capsys.readouterr().err
