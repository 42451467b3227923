import asyncio
import re

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_dragged_token_shows_its_path_and_cost_then_strides_twice(sample, visit):
    player = await visit(await sample.invite("player", ["bulwark"]))
    await player.drag((2.5, 3.5), (2.5, 9.5), drop=False)
    await expect(player.readout).to_have_text("30 feet · 2 actions")
    await expect(player.map.locator(".route .stop")).to_have_count(2)
    await player.page.mouse.up()
    await expect(player.token("Bulwark", "2, 9")).to_be_visible()
    await expect(player.card.locator(".economy")).to_contain_text("1 action")


async def test_a_drag_warns_of_a_reaction_and_stops_at_its_question(sample, visit):
    await sample.command({"do": "adjust", "target": "bulwark", "at": [7, 3]})
    gm = await visit(sample.gm_token)
    await gm.drag((10.5, 6.5), (11.5, 7.5))  # not its turn, so it is placed
    await expect(gm.token("Scrap raider", "11, 7")).to_be_visible()
    await gm.drag((7.5, 3.5), (0.5, 3.5), drop=False)
    await expect(gm.readout).to_contain_text("Risks a reaction from Haywire loader")
    await gm.page.mouse.up()
    await gm.tap("No", gm.prompt)
    await expect(gm.token("Bulwark", "2, 3")).to_be_visible()
    await gm.take("Raise a Shield")  # it would queue behind a second Stride
    await gm.reads("Raise a Shield")
    assert (await sample.look())["creatures"]["bulwark"]["actions"] == 1


async def test_an_area_is_previewed_and_cast_at_a_higher_rank_in_three_taps(sample, visit):
    blast = {"rank": 1, "range": 60, "area": {"burst": 10}, "save": "reflex", "basic": True, "damage": "2 fire"}
    sheet = {"pc": True, "hp": 9, "ac": 9, "at": [4, 4], "spell_dc": 18, "slots": {1: 1, 2: 1}}
    await sample.command({"do": "end"})
    await sample.command({"do": "add", "creature": "mage", "sheet": sheet | {"spells": {"blast": blast}}})
    await sample.command({"do": "adjust", "target": "scrapper", "at": [8, 6]})
    player = await visit(await sample.invite("player", ["mage"]), phone=True)
    await player.shelf("Rank 2").get_by_role("button", name="Blast").click()
    await player.page.touchscreen.tap(*await player.pixel(8, 6))
    await expect(player.page.locator(".catches")).to_have_text("Catches Haywire loader, Hull mite 1, Scrap raider.")
    await expect(player.map.locator(".area")).to_be_visible()
    await player.tap("Cast at rank 2")
    await player.reads("Scrap raider rolls")
    assert (await sample.look())["creatures"]["mage"]["slots"] == {"1": 1, "2": 0}

    await player.shelf("Rank 1").get_by_role("button", name="Blast").click()
    await player.page.get_by_text("Or pick targets from a list").click()
    await player.target("Hull mite 2").click()
    await player.tap("Cast on 1 target at rank 1")
    await player.reads("Hull mite 2 rolls")


async def test_a_spell_is_barred_until_somebody_is_in_its_range(sample, visit):
    grasp = {"traits": ["cantrip"], "range": "touch", "save": "reflex", "basic": True, "damage": "2 electricity"}
    sheet = {"pc": True, "hp": 9, "ac": 9, "at": [0, 9], "spell_dc": 18, "spells": {"grasp": grasp}}
    await sample.command({"do": "end"})
    await sample.command({"do": "add", "creature": "mage", "sheet": sheet})
    player = await visit(await sample.invite("player", ["mage"]), phone=True)
    await player.take("Grasp", barred=True)
    await expect(player.page.get_by_text("Nobody is within the range of Grasp.")).to_be_visible()
    await sample.command({"do": "adjust", "target": "scrapper", "at": [1, 9]})
    await player.take("Grasp")
    await player.target("Scrap raider").click()
    await player.reads("Scrap raider rolls")


async def test_a_cone_follows_the_mouse_and_an_emanation_needs_no_aim(sample, visit):
    spell = {"traits": ["cantrip"], "save": "will", "basic": True, "damage": "1 sonic"}
    spells = {"shout": spell | {"area": {"cone": 15}}, "hum": spell | {"area": {"emanation": 5}}}
    sheet = {"pc": True, "hp": 9, "ac": 9, "at": [5, 5], "spell_dc": 18, "spells": spells}
    await sample.command({"do": "end"})
    await sample.command({"do": "add", "creature": "bard", "sheet": sheet})
    player = await visit(await sample.invite("player", ["bard"]))
    await player.take("Shout")
    await player.page.mouse.move(*await player.pixel(2.5, 5.5))
    await expect(player.readout).to_contain_text("Flicker")
    await player.tap("Cancel")
    await player.take("Hum")
    await expect(player.page.locator(".catches")).to_have_text("Catches Hull mite 1.")
    await player.tap("Cast")
    await player.reads("Hull mite 1 rolls")


async def test_a_strike_shows_its_odds_and_can_guess_at_a_square(sample, visit):
    for name, at in (("bulwark", [7, 3]), ("flicker", [10, 4])):
        await sample.command({"do": "adjust", "target": name, "at": at})
    await sample.command({"do": "gain", "target": "loader", "condition": "concealed"})
    player = await visit(await sample.invite("player", ["bulwark"]), phone=True)
    await player.take("piston hammer")
    await expect(player.target("Haywire loader")).to_contain_text("5 feet · flanking · flat check DC 5")
    await player.tap_map(6.5, 3.5)
    await player.tap("Strike that square")
    await player.reads("hits nothing")


async def test_a_flier_chooses_its_height_and_square(sample, visit):
    sheet = {"name": "Moth", "hp": 9, "ac": 9, "at": [4, 4], "speeds": {"fly": 40}}
    await sample.command({"do": "end"})
    await sample.command({"do": "add", "creature": "moth", "sheet": sheet})
    gm = await visit(sample.gm_token)
    await gm.show("Moth")
    await gm.take("Fly")
    await gm.page.get_by_label("Height in feet").fill("10")
    await gm.tap_map(5.5, 4.5)
    await expect(gm.token("Moth", "5, 4, 10 feet up")).to_be_visible()


async def test_the_gm_draws_a_wall_and_a_door_which_the_player_opens(sample, visit):
    gm, player = await visit(sample.gm_token), await visit(await sample.invite("player", ["bulwark"]))
    await gm.tap("Draw")
    await gm.drag((3, 0), (3, 10))
    await expect(player.token("Haywire loader")).to_have_count(0)
    await expect(player.place("Haywire loader")).to_contain_text("undetected")
    await expect(gm.map.locator(".world > .walls")).to_have_attribute("d", re.compile("M120 0L120 400"))
    await gm.tap("Door")
    await gm.tap_map(3, 3.5)
    await player.tap("Shut door at 3, 3")
    await expect(player.token("Haywire loader")).to_be_visible()
    await expect(player.card).to_contain_text("2 actions")

    await gm.tap("Secret door")
    await gm.drag((3, 7), (3, 8))
    await gm.tap("Move")
    await gm.tap("Shut secret door at 3, 7")
    await expect(player.map.get_by_label("Open door at 3, 7")).to_be_visible()
    await gm.tap("Undo")
    await expect(player.map.get_by_label("door at 3, 7")).to_have_count(0)


async def test_each_brush_paints_and_erases(sample, visit):
    gm = await visit(sample.gm_token)
    await gm.tap("Draw")
    for brush, layer in (("Water", "water"), ("Hazardous", "hazardous"), ("Raised", "raised"), ("Lamp", "lamps")):
        await gm.tap(brush)
        await gm.drag((13.5, 7.5), (14.5, 8.5))
        await expect(gm.map.locator(f"[data-layer={layer}]")).to_have_count(1)
        await gm.tap("Erase")
        await gm.drag((12.5, 6.5), (15.5, 9.5))
        await expect(gm.map.locator(f"[data-layer={layer}]")).to_have_count(0)
    await gm.tap("Wall")
    await gm.tap("Erase")
    before = await gm.map.locator(".world > .walls").get_attribute("d")
    await gm.drag((6, 8), (7, 8))
    await expect(gm.map.locator(".world > .walls")).not_to_have_attribute("d", before)
    assert [wall for wall in (await sample.look())["map"]["walls"] if wall[1] == 8] == [[5, 8, 6, 8], [7, 8, 8, 8]]


async def test_anyone_measures_and_pings(sample, visit):
    gm, player = await visit(sample.gm_token), await visit(await sample.invite("player", ["halo"]), phone=True)
    await player.tap("Map")
    await player.tap("Measure")
    await player.swipe((await player.pixel(1.5, 4.5), await player.pixel(5.5, 8.5)))
    await expect(player.readout).to_have_text("30 feet")  # four diagonals: 5, 10, 5, 10
    await gm.tap("Ping")
    await asyncio.gather(expect(player.map.get_by_label("GM points at 9, 8")).to_be_visible(), gm.tap_map(9.5, 8.5))


async def square_width(person):
    (left, _), (right, _) = await person.pixel(0, 0), await person.pixel(1, 0)
    return right - left


async def test_the_map_pans_and_zooms_by_mouse_and_keyboard(sample, visit):
    gm = await visit(sample.gm_token)
    world = gm.map.locator(".world")
    (x, y), width, framed = await gm.pixel(5, 5), await square_width(gm), await world.get_attribute("transform")
    await gm.page.mouse.move(x, y)
    await gm.page.mouse.wheel(0, -300)
    await expect(world).not_to_have_attribute("transform", framed)
    assert await square_width(gm) > 1.5 * width
    assert await gm.pixel(5, 5) == pytest.approx([x, y], abs=2)
    goal = await gm.pixel(6, 4)
    await gm.drag((5, 5), (6, 4))
    assert await gm.pixel(5, 5) == pytest.approx(goal, abs=2)
    await gm.page.keyboard.press("0")
    await expect(world).to_have_attribute("transform", framed)

    await gm.take("Stride")
    await gm.map.get_by_role("application").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        await gm.page.keyboard.press(key)
    await expect(gm.token("Bulwark", "4, 3")).to_be_visible()


async def test_the_map_pans_and_zooms_by_touch(sample, visit):
    player = await visit(await sample.invite("player", ["bulwark"]), phone=True)
    await player.tap("Map")
    (x, y), width = await player.pixel(5, 5), await square_width(player)
    await player.swipe(((x - 30, y), (x - 90, y)), ((x + 30, y), (x + 90, y)))
    assert await square_width(player) == pytest.approx(3 * width, rel=0.05)
    x, y = await player.pixel(5, 5)
    await player.swipe(((x, y), (x - 100, y + 50)))
    assert await player.pixel(5, 5) == pytest.approx([x - 100, y + 50], abs=2)
    await expect(player.token("Bulwark")).not_to_be_in_viewport()
    await player.tap("Go to the active creature")
    await expect(player.token("Bulwark")).to_be_in_viewport()
    await player.swipe((await player.pixel(2.5, 3.5), await player.pixel(3.5, 4.5)))
    await expect(player.token("Bulwark", "3, 4")).to_be_visible()


async def test_a_large_map_is_a_few_elements(sample, visit):
    squares = [[x, y] for x in range(20, 100) for y in range(100)]
    walls = [[x, y, x + 1, y] for x, y in squares[::4]]
    await sample.command({"do": "draw", "size": [100, 100], "add": {"walls": walls, "fog": squares[::2]}})
    gm = await visit(sample.gm_token)
    await expect(gm.map.locator(".world > .walls")).to_have_attribute("d", re.compile("M3960 3840"))
    assert await gm.map.locator(".world *").count() < 200
