import re

import pytest
from hosting import HOST_KEY
from playwright.async_api import expect

from turnlog.clients.python import Client, create_table

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def choose(person, question, *labels):
    for label in labels:
        await person.part(question).get_by_role("button").filter(has=person.page.get_by_text(label, exact=True)).click()


async def onward(person):
    await person.drawer.get_by_role("button", name="Next:").click()


async def test_a_player_builds_a_character_at_the_door_and_levels_it_after_a_fight(visit, server):
    token = (await create_table(server.url, HOST_KEY)).token
    gm = await visit(token)
    await gm.tap("Links")
    player = await visit(await gm.drawer.get_by_label("Link: Everyone", exact=True).input_value(), phone=True)
    await gm.tap("Close")
    await player.tap("Build a new character")
    await player.fill({"Name": "Ana <b>Voss"})
    await onward(player)
    await onward(player)
    await choose(player, "Ancestry", "Hullborn")
    await choose(player, "Free ancestry boosts", "Dexterity")
    await expect(player.drawer.get_by_role("alert")).to_contain_text("Dexterity has a boost from Hullborn already")
    await player.is_accessible(".drawer")
    await choose(player, "Free ancestry boosts", "Constitution")
    await choose(player, "Heritage", "Stormmarked")
    await choose(player, "Ancestry feat", "Lights out")
    await onward(player)
    await choose(player, "Background", "Dockhand")
    await choose(player, "Background boosts", "Dexterity", "Wisdom")
    await onward(player)
    await choose(player, "Class", "Prowler")
    await onward(player)
    await choose(player, "Free boosts", "Dexterity", "Constitution", "Wisdom", "Strength")
    await onward(player)
    # The class's 5, and 1 for Intelligence.
    await choose(player, "Trained skills", "Acrobatics", "Thievery", "Computers", "Medicine", "Society")
    await player.part("Trained skills").get_by_role("searchbox").fill("Ship")
    await choose(player, "Trained skills", "Ship lore")
    await choose(player, "Class feat", "Sidestep")
    await onward(player)
    await player.tap("Buy Laser pistol")
    await player.tap("Buy Mesh vest")
    await expect(player.part("Gear").get_by_role("status")).to_contain_text("100 credits left")  # 150 - 30 - 20
    await onward(player)
    await player.tap("AC 18", player.drawer)  # 10 + Dexterity capped at 3 + trained 3 + the vest's 2
    await expect(player.drawer.get_by_label("Why: AC")).to_contain_text("Dexterity cap of Mesh vest")
    await player.is_accessible(".drawer")
    await onward(player)
    await player.tap("Join the table")
    await expect(player.card).to_contain_text("Hullborn Prowler")
    await expect(player.card).to_contain_text(re.compile(r"16\s*/\s*16"))  # 6 + 8 + Constitution 2

    async with Client(server.url, token) as client:
        await client.command({"do": "add", "creature": "brute", "sheet": {"hp": 1, "ac": 1, "level": 5}})
        await client.command({"do": "add", "creature": "boss", "sheet": {"hp": 9, "ac": 1, "level": 4}})
        await client.command({"do": "start"})
        await client.command({"do": "damage", "target": "brute", "damage": "1 fire"})
    await gm.tap("End encounter")
    await expect(gm.drawer).to_contain_text("End, and award 640 XP each")  # 160, by one character and not four
    await gm.drawer.get_by_label("Boss").check()
    await gm.tap("End, and award 1120 XP each")
    await player.tap("Level up")
    await choose(player, "Class feat", "Soft soles")
    await choose(player, "Skill feat", "Well read")
    await player.tap("Level up", player.drawer)
    await expect(player.card).to_contain_text("Level 2")
    await expect(player.card).to_contain_text(re.compile(r"26\s*/\s*26"))
    await expect(player.card).to_contain_text(re.compile(r"XP\s*120"))

    await player.tap("Explore, downtime, trade…")
    await player.tap("Downtime")
    await player.fill({"Downtime": "Retrain"}, player.part("Ana <b>Voss"))
    await choose(player, "Give up", "Soft soles")
    await choose(player, "Learn", "Sawbones dedication")
    await player.tap("Set the plan")
    await expect(player.part("Ana <b>Voss")).to_contain_text("Soft soles into Sawbones dedication, 7 days to go")


async def test_the_gm_types_in_a_class_and_allows_an_unfinished_character(visit, server):
    gm = await visit((await create_table(server.url, HOST_KEY)).token)
    await gm.tap("Library")
    await gm.tap("Builds")
    await gm.tap("New class")
    await gm.fill({"Name": "Tinker", "Hit Points each level": 7})
    await gm.drawer.get_by_label("Int", exact=True).check()
    await gm.tap("Keep in the library")
    await gm.fill({"Search by name, level or trait": "tinker"})
    await expect(gm.drawer.locator(".shelf > li")).to_have_count(1)
    await gm.tap("Close")
    await gm.tap("Add creature")
    await gm.tap("Build a character, step by step")
    await expect(gm.drawer.get_by_label("Concept", exact=True).last).to_be_visible()
    await gm.fill({"Name": "Bo"})
    await gm.tap("Ancestry: unfinished")
    await choose(gm, "Ancestry", "Cairnkin")
    await gm.tap("Class: unfinished")
    await choose(gm, "Class", "Tinker")
    await gm.tap("Finishing details")
    await gm.tap("Join the table")
    await expect(gm.drawer.get_by_role("alert")).to_contain_text("Level 1 gives 1 heritage, and none is chosen.")
    await gm.is_accessible(".drawer")
    await gm.tap("Allow")
    await expect(gm.card).to_contain_text(re.compile(r"18\s*/\s*18"))  # 10 + 7 + Constitution 1
    await gm.reads("Allowed all the same")


async def test_a_player_asks_for_an_exception_and_the_gm_allows_it(visit, server):
    gm = await visit((await create_table(server.url, HOST_KEY)).token)
    await gm.tap("Links")
    player = await visit(await gm.drawer.get_by_label("Link: Everyone", exact=True).input_value(), phone=True)
    await gm.tap("Close")
    await player.tap("Build a new character")
    await expect(player.drawer.get_by_label("Concept", exact=True).last).to_be_visible()
    await player.fill({"Name": "Bo"})
    await player.tap("Ancestry: unfinished")
    await choose(player, "Ancestry", "Cairnkin")
    await player.tap("Class: unfinished")
    await choose(player, "Class", "Linebreaker")
    await player.tap("Finishing details")
    await player.tap("Ask the GM to allow it")
    await gm.reads("Players' drafts")
    await gm.tap("More tools")
    await gm.tap("Players' drafts")
    await expect(gm.drawer).to_contain_text("Level 1 gives 1 heritage, and none is chosen.")
    await gm.tap("Open the draft")
    await gm.tap("Allow")
    await expect(player.card.get_by_role("heading", level=2)).to_have_text("Bo")
    await expect(player.drawer).to_be_hidden()
