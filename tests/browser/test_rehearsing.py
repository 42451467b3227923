import pytest
from hosting import HOST_KEY
from playwright.async_api import expect

from turnlog.clients.python import Client, create_table

pytestmark = pytest.mark.asyncio(loop_scope="session")

SWORD = {"sword": {"attack": 9, "damage": "1d8+4 slashing"}}
HEX = {"name": "Hex", "range": 60, "operations": [{"do": "by-hand", "text": "The target is sickened 1."}]}
ANA = {"pc": True, "hp": 99, "ac": 16, "strikes": SWORD, "abilities": {"hex": HEX}, "at": [0, 0], "initiative": 1}
ORC = {"hp": 30, "ac": 16, "strikes": SWORD, "at": [4, 0], "initiative": 9}


async def test_a_gm_rehearses_the_picks_and_looks_through_the_worst_run(visit, server):
    token = (await create_table(server.url, HOST_KEY)).token
    async with Client(server.url, token) as client:
        await client.command(do="add", creature="ana", sheet=ANA)
        before, gm = await client.history(), await visit(token)
        await gm.tap("Library")
        await gm.tap("Pick Bog lurker")
        await gm.tap("Rehearse")
        await expect(gm.drawer).to_contain_text("The party wins")
        await expect(gm.drawer).to_contain_text("A simple policy played both sides")
        await expect(gm.drawer).to_contain_text("It could not use 1 that is by hand")
        await expect(gm.drawer.get_by_role("img")).to_be_visible()
        await gm.is_accessible()
        await gm.tap("See the worst run")
        await expect(gm.page.get_by_role("region", name="Timeline")).to_contain_text("The worst run")
        await expect(gm.place("Bog lurker")).to_be_visible()
        await gm.tap("Step on")
        await gm.reads("Bog lurker")
        await gm.tap("Back to live")
        await expect(gm.place("Bog lurker")).to_be_hidden()
        assert await client.history() == before


async def test_one_tap_plays_a_foes_turn_and_the_summary_offers_a_forgotten_card(visit, server):
    token = (await create_table(server.url, HOST_KEY)).token
    async with Client(server.url, token) as client:
        for name, sheet in {"ana": ANA, "orc": ORC}.items():
            await client.command(do="add", creature=name, sheet=sheet)
        await client.command(do="start")
        gm = await visit(token)
        await gm.tap("Suggest foes' turns")
        await expect(gm.part("Suggested turn")).to_contain_text("Stride, Sword (Ana), Sword (Ana), End turn")
        await gm.tap("Play this turn")
        await expect(gm.turn).to_contain_text("Ana's turn")
        played = [each.command["do"] for each in await client.history(4)]
        assert played == ["stride", "strike", "strike", "end_turn"]
        await client.command(do="act", actor="ana", action="hex", target="orc")
        await gm.tap("Summary")
        forgotten = gm.drawer.get_by_role("region", name="Never resolved")
        await forgotten.get_by_role("button", name="sickened 1").click()
        await expect(gm.place("Orc")).to_contain_text("sickened 1")
        await gm.tap("Done", forgotten)
        await expect(forgotten).to_be_hidden()
