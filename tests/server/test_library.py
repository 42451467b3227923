import asyncio
import contextlib
import json

import pytest
from foreign_files import shell_effect, shell_spell
from own_files import creature_file, map_file, zipped
from wire import HERO, KEY, venue_on

from turnlog.clients.cli.main import main
from turnlog.clients.python import Client, Refused, create_table
from turnlog.content.documents import parse_document
from turnlog.content.imports import Thing, archives, export
from turnlog.content.scenes import scene_from

HOUND = ("hound.json", creature_file("Slag hound"))


@contextlib.asynccontextmanager
async def new_gm(venue, **options):
    created = await create_table(venue.url, KEY, **options)
    async with Client(venue.url, created.token) as client:
        client.token = created.token
        yield client


@pytest.fixture
async def gm(venue):
    async with new_gm(venue) as client:
        yield client


async def imported(client, *files):
    return [result async for batch in client.import_files(files) for result in batch.results]


async def names(client, text, kinds=None):
    return [card.name for card in await client.browse(text, kinds) if not card.shipped]


async def test_the_hosts_library_outlasts_the_server_and_is_closed_to_other_tables(db_url):
    async with venue_on(db_url) as venue, new_gm(venue, hosts_library=True) as first:
        [hound] = await imported(first, HOUND)
    async with venue_on(db_url) as venue, new_gm(venue, hosts_library=True) as host, new_gm(venue) as stranger:
        assert await names(stranger, "") == []
        await stranger.forget(hound.card.id)
        with pytest.raises(Refused, match="not in this table's library"):
            await stranger.export_thing(hound.card.id)
        with pytest.raises(Refused, match="not a GM's link"):
            await stranger.share_library(await host.invite("spectator"))
        async with Client(venue.url, (await host.fork()).token) as forked:
            assert await names(forked, "") == ["Slag hound"]
        await stranger.share_library(host.token)
        assert await names(stranger, "") == ["Slag hound"]


@pytest.mark.parametrize("role", ["player", "auditor"])
async def test_only_the_gm_uses_the_library(venue, gm, role):
    async with Client(venue.url, await gm.invite(role, secrets=role == "auditor")) as guest:
        for attempt in (guest.browse(), imported(guest, HOUND), guest.export_thing("creature:dock-guard")):
            with pytest.raises(Refused, match="Only the GM"):
                await attempt


async def test_a_bad_file_costs_only_itself_and_search_finds_the_rest(gm, monkeypatch):
    pack = {f"pack/{n}.json": creature_file(f"Mite {n:03}x", n % 10, ("vermin",)) for n in range(210)}
    pack |= {"bad.json": b"{", "__MACOSX/._1.json": b"\0"}
    results = await imported(gm, HOUND, ("pack.zip", zipped(pack)), ("cut.zip", zipped(pack)[:99]))
    assert sorted(each.file for each in results if each.error) == ["cut.zip", "pack.zip/bad.json"]
    assert sum(each.card is not None for each in results) == 211
    assert await names(gm, "HOU beast level 2") == ["Slag hound"]
    assert await names(gm, "vermin 3-4 20") == []
    assert await names(gm, "vermin 3-4 203x") == ["Mite 203x"]
    assert [card.shipped for card in await gm.browse("dock guard")] == [True]
    assert [card.name for card in await gm.browse("adder\u2019s", ["spell"])] == ["Adder's kiss"]  # as a phone types it
    assert [each.replaced for each in await imported(gm, HOUND)] == [True]
    monkeypatch.setattr(archives, "LARGEST_ZIP", 1000)
    assert "which is the limit" in (await imported(gm, ("pack.zip", zipped(pack))))[0].error


async def test_copies_are_numbered_adjusted_and_outlive_the_library(gm):
    [hound] = await imported(gm, HOUND)
    thing = hound.card.id
    await gm.deploy([{"thing": thing, "unnoticed": True}, {"thing": thing, "count": 2}])
    await gm.deploy([{"thing": thing}, {"thing": thing, "adjustment": "elite"}])
    await gm.forget(thing)
    creatures = (await gm.look())["creatures"]
    assert list(creatures) == [*(f"slag-hound-{n}" for n in (1, 2, 3, 4)), "elite-slag-hound"]
    assert [key for key, each in creatures.items() if "unnoticed" in each["conditions"]] == ["slag-hound-3"]
    assert [creatures["elite-slag-hound"][field] for field in ("level", "hp", "ac")] == [3, 45, 19]


async def test_an_elite_hits_harder_with_the_weapons_that_it_carries(gm):
    await gm.deploy([{"thing": "creature:dock-guard"}, {"thing": "creature:dock-guard", "adjustment": "elite"}])
    await gm.command(do="add", creature="post", sheet={"hp": 100, "ac": 15})
    left = []
    for actor, d20 in (("dock-guard", 7), ("elite-dock-guard", 4), ("elite-dock-guard", 5)):
        await gm.command(do="strike", actor=actor, target="post", with_="pistol", dice={"d20": [d20], "d6": [3]})
        left.append(gm.state["creatures"]["post"]["hp"])
    assert left == [97, 97, 92]


async def test_first_edition_weighs_by_cr_and_takes_only_its_own_creatures(venue):
    async with new_gm(venue, ruleset="sf1e") as gm:
        sheet = {"hp": 9, "eac": 10, "kac": 12, "cr": "1/2"}
        file = export(Thing("", "creature", "Vent eel", "sf1e", 0, (), sheet, ()), "json")
        eel, hound = await imported(gm, ("eel.json", file), HOUND)
        threat = await gm.weigh(lineup := [{"thing": eel.card.id, "count": 3}])
        assert (eel.card.cr, threat.xp, threat.threat) == ("1/2", 600, "challenging")
        assert await gm.browse("dock guard") == []
        await gm.deploy(lineup)
        assert gm.state["creatures"]["vent-eel-3"]["kac"] == 12
        with pytest.raises(Refused, match="written for sf2e"):
            await gm.deploy([{"thing": hound.card.id}])


async def test_an_encounter_and_a_party_are_weighed_saved_and_exported(gm):
    [hound] = await imported(gm, HOUND)
    for name in ("ana", "bo", "cy"):
        await gm.command(do="add", creature=name, sheet=HERO | {"level": 2})
    lineup = [{"thing": hound.card.id, "count": 2}, {"thing": hound.card.id, "adjustment": "weak"}]
    threat = await gm.weigh(lineup)
    assert (threat.xp, threat.threat, threat.budgets["severe"]) == (110, "extreme", 90)
    await gm.save_encounter("Kennel", lineup)
    await gm.save_party("Crew")
    crew, kennel = await gm.browse(kinds=["encounter", "party"])
    assert (await gm.weigh([{"thing": kennel.id}], party_size=4)).threat == "severe"
    for card in (crew, kennel):
        assert len(scene_from(parse_document(await gm.export_thing(card.id))).creatures) == 3
    [again] = await imported(gm, ("again.yaml", (await gm.export_thing(hound.card.id)).encode()))
    assert again.card == hound.card


async def test_a_map_is_set_with_its_picture(venue, gm):
    [cellar] = await imported(gm, ("cellar.json", map_file("Cellar")))
    [cellar] = await imported(gm, ("again.yaml", (await gm.export_thing(cellar.card.id)).encode()))
    await gm.use_map(cellar.card.id)
    assert gm.state["map"]["size"] == [6, 4]
    watcher = await venue.join(await gm.invite("spectator"))
    assert (await watcher.ask("picture", type="picture", picture=gm.state["map"]["picture"]))["data"]


async def test_a_player_brings_a_character_and_levels_it_up(venue, gm):
    await gm.command(do="add", creature="bo", sheet=HERO)
    token = await gm.invite("player")
    async with Client(venue.url, token) as player:
        with pytest.raises(Refused, match="no player character"):
            await player.bring_character(*HOUND)
        await player.bring_character("ana.json", creature_file("Ana", pc=True, side="foes"))
        assert await player.offers("ana")
        await gm.command(do="damage", target="ana", damage="7 fire")
        await gm.command(do="gain", target="ana", condition="clumsy", value=1)
    async with Client(venue.url, token) as player:
        levelled = creature_file("Ana", 3, pc=True, hp=42)
        await player.bring_character("ana.json", levelled)
        ana = player.state["creatures"]["ana"]
        assert (ana["side"], ana["level"], ana["hp"], ana["conditions"]) == ("party", 3, 35, {"clumsy": 1})
        with pytest.raises(Refused, match="of your own"):
            await player.bring_character("ana.json", levelled, "bo")


async def test_a_character_gains_a_spell_that_is_imported_later_and_keeps_its_loot(venue, gm):
    caster = {"name": "Wizard", "magicTradition": "arcane", "spellcastingType": "spontaneous", "ability": "int"}
    caster |= {"proficiency": 2, "perDay": [5, 2], "spells": [{"spellLevel": 1, "list": ["Hail of Rivets"]}]}
    build = {
        "name": "Ana", "class": "Wizard", "level": 1, "keyability": "int", "acTotal": {"acTotal": 15},
        "abilities": dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 14), "spellCasters": [caster],
        "attributes": {"ancestryhp": 8, "classhp": 6, "speed": 25},
        "proficiencies": dict.fromkeys(("fortitude", "reflex", "will", "perception", "unarmored"), 2),
    }  # fmt: skip
    [ana] = await imported(gm, ("ana.json", json.dumps({"build": build}).encode()))
    assert ana.card.wanted == ("Hail of Rivets",)
    await gm.deploy([{"thing": ana.card.id}])
    await gm.command(do="item", target="ana", name="rope", item={"bulk": 1})
    spell = Thing("", "spell", "Hail of Rivets", "pf2e", 1, (), {"damage": "2d6 piercing"}, ())
    assert [batch.matched async for batch in gm.import_files([("hail.json", export(spell, "json"))])] == [["Ana"]]
    sheet = (await (await venue.join(gm.token)).ask("sheet", type="sheet", creature="ana"))["sheet"]
    assert (sheet["spells"]["hail-of-rivets"]["damage"], "rope" in sheet["gear"]) == ("2d6 piercing", True)
    assert [card.wanted for card in await gm.browse("ana character") if not card.shipped] == [()]


async def test_a_fork_or_a_lineup_sent_twice_counts_once(venue):
    gm = await venue.table()
    first, second = [await gm.ask("created", type="fork", id="f") for _ in range(2)]
    assert first == second
    assert (await venue.join(second["token"])).welcome["table"] == first["table"]
    for _ in range(2):
        await gm.ask("ack", type="deploy", id="d", lineup=[{"thing": "creature:dock-guard", "count": 2}])
    assert list((await gm.look())["creatures"]) == ["dock-guard-1", "dock-guard-2"]


async def test_the_command_line_sends_a_folder(venue, gm, tmp_path, capsys):
    (folder := tmp_path / "bestiary").mkdir()
    (folder / "hound.json").write_bytes(HOUND[1])
    (folder / "broken.json").write_text("{")
    link = f"http://127.0.0.1:{venue.port}/#seat={gm.token}"
    assert await asyncio.to_thread(main, ["send", str(folder), "--link", link]) == 2
    printed = capsys.readouterr()
    assert "1 added to the library; 1 not read." in printed.out
    assert "broken.json" in printed.err
    assert await names(gm, "slag") == ["Slag hound"]


@pytest.mark.parametrize("order", [(shell_spell, shell_effect), (shell_effect, shell_spell)])
async def test_a_spell_is_linked_to_its_effect_whichever_is_imported_first(gm, order):
    for document in order:
        await imported(gm, ("file.json", json.dumps(document()).encode()))
    [card] = [each for each in await gm.browse("Shell", ["spell"]) if not each.shipped]
    assert (card.wanted, card.unautomated) == ((), ())
