"""The GM's page with a dragon as large as a published one: its stat block, initiative and scenes."""

import json

import pytest
import pytest_asyncio
from hosting import HOST_KEY
from large_sheets import caster, dragon
from own_files import creature_file
from playwright.async_api import expect
from tap_counting import within

from turnlog.clients.python.client import Client, create_table

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.usefixtures("empty_host")]

DRAGON = "Tidewrack dragon (Adult)"
RATS = [f"Bilge rat of the deep {number}" for number in range(1, 13)]
OVERLAPPING_NAMES = """names => {
    const boxes = names.map((each) => each.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
    return boxes.filter((a) => boxes.some((b) => a !== b && meet(a, b))).length;
}"""
CAVE = {
    "format": 0.3,
    "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 9, "y": 7}, "pixels_per_grid": 10},
    "line_of_sight": [[{"x": 4, "y": 0}, {"x": 4, "y": 5}]],
}


@pytest_asyncio.fixture(loop_scope="session")
async def cavern(server):
    created = await create_table(server.url, HOST_KEY, ruleset="pf2e", title="The lair")
    sheets = {"maren": caster(10) | {"at": [2, 2]}, "dragon": dragon(DRAGON) | {"at": [4, 1]}}
    for index, name in enumerate(RATS):
        sheets[f"rat-{index}"] = {"name": name, "hp": 5, "ac": 12, "at": [9 + index % 4, 6 + index // 4]}
    async with Client(server.url, created.token) as client:
        await client.command({"do": "map", "map": {"size": [14, 10]}})
        adds = [{"do": "add", "creature": key, "sheet": sheet} for key, sheet in sheets.items()]
        await client.command({"do": "together", "commands": adds})
        client.gm_token = created.token
        yield client


def answering(person, accept):
    """Answers the next question that the page asks, and keeps its words."""
    asked = []

    async def answer(dialog):
        asked.append(dialog.message)
        await (dialog.accept() if accept else dialog.dismiss())

    person.page.once("dialog", answer)
    return asked


async def test_initiative_is_typed_shared_and_changed_and_the_order_follows_the_turn(cavern, visit):
    gm = await visit(cavern.gm_token)
    totals = {"Maren's initiative": 31, f"{DRAGON}'s initiative": -4, f"{RATS[5]}'s initiative": 12}
    await gm.use("Roll initiative", totals | {"Like monsters share one roll": True})
    boxes = gm.page.locator("input.total")
    await expect(boxes).to_have_count(14)
    assert await boxes.evaluate_all("all => all.map((each) => Number(each.value))") == [31, *[12] * 12, -4]
    await boxes.nth(1).fill("-9")
    await boxes.nth(1).press("Enter")
    await expect(gm.page.locator(".place").last).to_contain_text(RATS[0])
    await gm.page.set_viewport_size({"width": 1440, "height": 600})
    for _ in range(12):
        await cavern.command({"do": "end_turn"})
    await expect(gm.place(DRAGON)).to_have_attribute("aria-current", "true")
    await expect(gm.place(DRAGON)).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("phone", [False, True])
async def test_a_dragon_is_played_from_its_stat_block(cavern, visit, phone):
    await cavern.command({"do": "start", "initiative": {"dragon": 99}})
    await cavern.command({"do": "temp_hp", "target": "maren", "amount": 999})
    gm = await visit(cavern.gm_token, phone)
    block = gm.page.get_by_role("region", name="Stat block")
    for words in ("Immunities acid, paralyzed, sleep", "darkvision", "Weaknesses electricity 10", "Low Tide", "Rank 6"):
        await expect(block).to_contain_text(words)
    await expect(block.get_by_role("button", name="Jaws", exact=True)).to_be_in_viewport()
    tabs = await gm.page.locator(".dock nav button").evaluate_all("all => all.map((each) => each.offsetHeight)")
    assert max(tabs) < 50, "the name of a pane is broken over two lines"
    await gm.is_accessible()
    await gm.tap("Athletics +27", block)
    await gm.reads(f"{DRAGON} rolls Athletics")
    async with within(2, gm, "Strike with the active foe"):
        await gm.tap("Claw +27 [+23/+19]", block)
        await gm.target("Maren").click()
        await gm.reads(f"{DRAGON} Strikes Maren")
    await cavern.command({"do": "undo", "to": "action-start"})
    await cavern.command({"do": "gain", "target": "dragon", "condition": "frightened", "value": 2})
    await expect(block.locator(".lowered").filter(has_text="Will +21")).to_be_visible()


async def test_the_map_has_auras_and_names_that_keep_apart_and_undo_takes_a_whole_action(cavern, visit):
    gm = await visit(cavern.gm_token)
    await expect(gm.map.get_by_label(f"{DRAGON}'s Low Tide, 20 feet")).to_be_visible()
    await expect(gm.token(DRAGON)).to_have_text("TD")
    names = gm.map.locator(".name")
    assert await names.count() > 8
    assert await names.evaluate_all(OVERLAPPING_NAMES) == 0
    await gm.use("Condition", {"Condition": "slowed 1", RATS[0]: True, "Maren": True})
    await expect(gm.page.locator(".undo")).to_contain_text(f"Slowed 1 (Maren, {RATS[0]})")
    await gm.tap("Undo")
    await expect(gm.page.locator(".order")).not_to_contain_text("slowed")


async def test_nothing_is_discarded_without_asking(cavern, visit):
    await cavern.command({"do": "pin", "name": "Door", "text": "It is barred"})
    await cavern.command({"do": "start", "initiative": {"maren": 99}})
    await cavern.command({"do": "damage", "targets": ["rat-0", "rat-1"], "damage": "9 fire"})
    gm = await visit(cavern.gm_token)
    asked = answering(gm, accept=False)
    await gm.tap("Note or reminder")
    await gm.fill({"Name": "Door"})
    await gm.tap("Pin it")
    await gm.fill({"Name": "Gate"})
    await gm.submit()
    assert "already a note named Door" in asked[0]
    await expect(gm.page.locator(".pins")).to_contain_text("It is barred")

    asked = answering(gm, accept=True)
    await gm.use("Map setup", {"Rows": 8}, more=True)
    assert (RATS[8] in asked[0], RATS[7] in asked[0]) == (True, False)
    await expect(gm.map).to_contain_text("4 creatures not on the map")

    await gm.tap("Palette")
    await gm.drawer.get_by_label("What happens").fill("end")
    await gm.tap("Do it")
    await gm.fill({"Clear the dead foes away, with their gear": True})
    await expect(gm.turn).to_contain_text("Round 1")
    await gm.tap("End the encounter")
    await expect(gm.page.locator(".place")).to_have_count(12)


async def test_a_scene_is_prepared_beside_a_fight_and_opened_with_its_reinforcements(cavern, visit):
    async for _ in cavern.import_files([("hound.json", creature_file("Hound"))]):
        pass
    gm, player = await visit(cavern.gm_token), await visit(await cavern.invite("player", ["maren"]), phone=True)
    await gm.tap("Scenes")
    await gm.tap("New scene")
    await expect(gm.page.get_by_role("status", name="Preparing")).to_contain_text("Scene 1")
    await gm.tap("Map setup")
    cave = {"name": "cave.dd2vtt", "mimeType": "application/octet-stream", "buffer": json.dumps(CAVE).encode()}
    await gm.drawer.get_by_label("Background picture").set_input_files(cave)
    await expect(gm.drawer).to_be_hidden()
    await gm.tap("Library")
    await gm.drawer.get_by_role("searchbox").fill("hound")
    for _ in range(2):
        await gm.tap("Pick Hound")
    await gm.tap("Add to the table")
    await gm.tap("Place in turn")
    for name, (x, y) in {"Maren": (1, 1), "Hound 1": (2, 3), "Hound 2": (3, 5)}.items():
        await gm.tap_map(x + 0.5, y + 0.5)
        await expect(gm.token(name, f"{x}, {y}")).to_be_visible()
    await gm.use("Hold back", {"Hound 2": True}, more=True)
    await gm.use("Rename", {"Title": "The kennel"})
    await gm.is_accessible()
    await gm.page.get_by_role("link", name="Back to the table").click()

    await expect(gm.token(DRAGON)).to_be_visible()
    await expect(player.page.locator("body")).not_to_contain_text("Hound")
    await gm.tap("Scenes")
    await gm.tap("The kennel")
    await expect(gm.drawer.get_by_label("Contents")).to_contain_text("waiting in Reinforcements")
    asked = answering(gm, accept=True)
    await gm.tap("Open The kennel")
    await expect(player.token("Maren", "1, 1")).to_be_visible()
    assert "removes 13 creatures" in asked[0]
    await expect(player.page.locator("body")).not_to_contain_text("Hound 2")
    await gm.tap("Bring in Reinforcements")
    await expect(player.token("Hound 2", "3, 5")).to_be_attached()


async def test_a_saved_encounter_lists_its_creatures_and_is_edited(cavern, visit):
    async for batch in cavern.import_files([("hound.json", creature_file("Hound"))]):
        await cavern.save_encounter("Kennel", [{"thing": batch.results[0].card.id, "count": 2}])
    gm = await visit(cavern.gm_token)
    await gm.tap("Library")
    await gm.tap("Saved")
    await gm.drawer.locator(".fold", has_text="Kennel").click()
    await expect(gm.drawer.get_by_label("Contents")).to_contain_text("2 × Hound")
    await gm.tap("Edit", gm.drawer)
    await gm.fill({"How many": 5})
    await gm.tap("Save the changes to Kennel")
    await expect(gm.drawer).to_contain_text("Kennel is under Saved.")
    for _ in range(2):
        await gm.drawer.locator(".fold", has_text="Kennel").click()
    await expect(gm.drawer.get_by_label("Contents")).to_contain_text("5 × Hound")


async def test_the_host_renames_a_table_and_puts_it_away(server, visit):
    await create_table(server.url, HOST_KEY, title="Mondays")
    host = await visit(server.gm_link)
    await host.tap("More for Mondays")
    await host.fill({"New title": "Fridays"}, host.page)
    await host.tap("Rename")
    await host.tap("More for Fridays")
    await host.tap("Put away")
    await expect(host.page.get_by_text("Put away (1)")).to_be_visible()
    await expect(host.page.get_by_text("Fridays")).to_be_hidden()
