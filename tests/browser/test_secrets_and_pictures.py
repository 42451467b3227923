import io
import random
import re

import pytest
from PIL import Image
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


def noise(width, height):
    """A PNG that cannot be compressed, so that its size is known: three bytes a pixel."""
    written = io.BytesIO()
    Image.frombytes("RGB", (width, height), random.Random(1).randbytes(3 * width * height)).save(written, "PNG")
    return {"name": "noise.png", "mimeType": "image/png", "buffer": written.getvalue()}


async def test_an_unnoticed_creature_appears_nowhere_in_a_players_page(sample, visit):
    gm, player = await visit(sample.gm_token), await visit(await sample.invite("player", ["bulwark"]))
    await gm.tap("Add creature")
    await gm.fill({"Name": "Stalker", "HP": 9, "AC": 9, "Unnoticed": True})
    await gm.add_fields({"Fixed initiative": 24, "Column, row": "4, 4", "Senses": "darkvision"})
    await gm.submit()
    await expect(gm.token("Stalker", "4, 4, unnoticed")).to_be_visible()
    await player.end_turn("Your turn")
    await expect(gm.turn).to_contain_text("Stalker's turn")
    await expect(player.turn).to_have_text("Round 1 The GM is acting")
    assert "stalker" not in (await player.page.content()).lower()

    await gm.tap("Make noticed")
    await expect(player.token("Stalker", "4, 4")).to_be_visible()
    await gm.tap("Reveal")
    await gm.tap("Senses", gm.drawer)
    await player.show("Stalker")
    await expect(player.card.get_by_label("Revealed")).to_contain_text("darkvision")


async def test_what_is_under_the_fog_is_not_in_a_players_page(sample, visit):
    gm, player = await visit(sample.gm_token), await visit(await sample.invite("player", ["bulwark"]))
    await expect(player.map.locator(".door")).to_have_count(1)
    await gm.tap("Draw")
    await gm.tap("Fog")
    await gm.tap("Cover all")
    await expect(player.map.locator(".door, [data-layer=difficult]")).to_have_count(0)
    await expect(gm.map.locator("[data-layer=fog]")).to_be_visible()
    await gm.tap("Erase")
    await gm.drag((0.5, 3.5), (6.5, 7.5))
    await expect(player.token("Hull mite 1")).to_be_visible()
    await expect(player.map.locator(".token")).to_have_count(5)
    await expect(gm.map.locator(".token")).to_have_count(8)
    await player.drag((2.5, 3.5), (2.5, 1.5), drop=False)
    await expect(player.readout).to_have_text("Into the unknown")
    await player.page.keyboard.press("Escape")
    await gm.tap("Reveal all")
    await expect(player.map.locator(".token")).to_have_count(8)


async def test_the_gm_views_the_table_as_a_seat(sample, visit):
    await sample.invite("player", ["bulwark"])
    stalker = {"name": "Stalker", "hp": 9, "ac": 9, "at": [4, 4], "unnoticed": True}
    await sample.command({"do": "add", "creature": "stalker", "sheet": stalker})
    await sample.command({"do": "damage", "target": "stalker", "damage": "1 fire"})
    await sample.command({"do": "damage", "target": "halo", "damage": "2 fire"})
    gm = await visit(sample.gm_token)
    await gm.reads("Stalker takes 1")
    await gm.tap("More tools")
    await gm.tap("View as")
    await gm.tap("Bulwark player", gm.drawer)
    await expect(gm.page.locator(".viewing")).to_contain_text("Viewing as Bulwark")
    await expect(gm.place("Haywire loader").locator(".health")).to_have_text("unhurt")
    await expect(gm.page.locator(".offer, .toolbar, .end-turn")).to_have_count(0)
    await gm.reads("Halo takes 2")
    assert "stalker" not in (await gm.page.content()).lower()
    await sample.command({"do": "gain", "target": "stalker", "condition": "observed"})
    await expect(gm.token("Stalker")).to_be_visible()
    await gm.tap("Back to the GM's view")
    await expect(gm.place("Haywire loader")).to_contain_text("45/45 HP")


async def test_a_map_is_started_from_a_picture_and_a_non_picture_is_refused(server, visit):
    gm = await visit(server.gm_link)
    await gm.tap("Make the table")
    await gm.tap("More tools")
    await gm.tap("Map setup")
    file = gm.drawer.get_by_label("Background picture")
    await file.set_input_files({"name": "notes.png", "mimeType": "image/png", "buffer": b"only words"})
    await expect(gm.drawer.get_by_role("alert")).to_contain_text("not a whole PNG")
    await file.set_input_files(noise(600, 300))  # two parts
    await expect(gm.drawer.get_by_label("Rows")).to_have_value("12")
    await gm.fill({"Columns": 10, "Light everywhere": "Dim", "Zero gravity": True})
    await gm.submit()
    await expect(gm.map.locator(".background")).to_have_attribute("href", re.compile("^blob:"))
    await expect(gm.map.locator(".background")).to_have_attribute("height", "200")  # five rows
    await expect(gm.map).to_contain_text("Dim light · Zero gravity")


async def test_a_token_picture_reaches_the_player(sample, visit):
    gm, player = await visit(sample.gm_token), await visit(await sample.invite("player", ["bulwark"]))
    await gm.tap("Token")
    await gm.drawer.get_by_label("Token picture").set_input_files(noise(40, 40))
    await expect(player.token("Bulwark").locator("image")).to_have_attribute("href", re.compile("^blob:"))
    await expect(player.card.locator(".badge img")).to_have_js_property("naturalWidth", 40)
