"""The GM lets newcomers in, reads a seat's log, and a correction leaves the log readable."""

import json

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

POKE = {"poke": {"name": "Poke", "actions": 0, "damage": "900 fire"}}
MAL = {"name": "Mal", "pc": True, "hp": 9, "ac": 9, "abilities": POKE}


async def test_at_a_table_made_on_the_page_newcomers_and_their_sheets_wait(server, visit):
    gm = await visit(server.gm_link)
    await gm.tap("Play the sample: Salvage bay Starfinder second edition")
    await gm.tap("Links")
    link = await gm.drawer.get_by_label("Link: Everyone", exact=True).input_value()
    await gm.tap("Close")
    player = await visit(link, phone=True)
    await player.tap("Bulwark")
    waiting = player.page.get_by_text("Waiting for the GM to let you in.")
    await expect(waiting).to_be_visible()
    await gm.is_accessible()
    await gm.tap("Let in")
    await expect(waiting).to_be_hidden()

    stranger = await visit(link, phone=True)
    file = {
        "name": "mal.json",
        "mimeType": "application/json",
        "buffer": json.dumps(MAL | {"ruleset": "sf2e"}).encode(),
    }
    await stranger.page.get_by_label("Or bring your own").set_input_files(file)
    await expect(stranger.drawer).to_contain_text("is sent to the GM")
    await gm.tap("Look it over")
    await expect(gm.drawer).to_contain_text("Poke (free action): 900 fire")
    await gm.tap("Let in", gm.drawer)
    await stranger.tap("Close")
    await expect(stranger.card).to_contain_text("Mal")


async def test_view_as_has_the_seats_log_and_a_correction_tells_each_move_once(sample, visit):
    await sample.command({"do": "add", "creature": "lurker", "sheet": {"hp": 9, "ac": 9, "unnoticed": True}})
    player, gm = await visit(await sample.invite("player", ["bulwark"])), await visit(sample.gm_token)
    await sample.command({"do": "damage", "target": "bulwark", "damage": "1 fire"})
    await sample.command({"do": "gain", "target": "halo", "condition": "prone"})
    await sample.command({"do": "correct", "back": 2, "target": "cinder"})
    await player.reads("Cinder takes 1")
    await expect(player.log.get_by_text("Halo is prone")).to_have_count(1)
    await expect(player.log.locator(".undone")).to_have_count(1)
    await gm.reads("Lurker arrives")
    await gm.tap("More tools")
    await gm.tap("View as")
    await gm.drawer.get_by_role("button", name="Bulwark").click()
    await expect(gm.log).not_to_contain_text("Lurker")
    await gm.reads("Cinder takes 1")
