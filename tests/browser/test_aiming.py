import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")
HERO = {"pc": True, "level": 3, "hp": 9, "ac": 9, "at": [4, 6], "class_dc": 18, "spell_dc": 18}


async def seated(sample, visit, **sheet):
    await sample.command({"do": "end"})
    await sample.command({"do": "add", "creature": "hero", "sheet": HERO | sheet})
    return await visit(await sample.invite("player", ["hero"]))


async def test_area_fire_lays_a_line_and_auto_fire_a_cone(sample, visit):
    gun = {"attack": 5, "damage": "1 fire", "range": 30, "magazine": 20}
    strikes = {"lance": gun | {"traits": ["area-line"]}, "rifle": gun | {"traits": ["automatic"]}}
    player = await seated(sample, visit, strikes=strikes)
    await player.take("Area Fire")
    await player.tap_map(10.5, 6.5)
    await player.tap("Area Fire", player.page.locator(".confirm"))
    await player.reads("Hero uses Area Fire on Hull mite 1, Scrap raider")
    await player.take("Auto-Fire")
    await player.tap_map(6.5, 6.5)
    await player.tap("Auto-Fire", player.page.locator(".confirm"))
    await player.reads("Hero uses Auto-Fire on Hull mite 1")
    assert (await sample.look())["creatures"]["hero"]["ammo"] == {"lance": 19, "rifle": 18}


async def test_a_long_jump_and_a_summons_are_aimed_at_a_square(sample, visit):
    spells = {"call": {"traits": ["cantrip"], "summons": "wisp"}}
    player = await seated(sample, visit, spells=spells, summons={"wisp": {"hp": 5, "ac": 5}}, skills={"athletics": 30})
    await player.take("Call")
    await player.tap_map(4.5, 5.5)
    await expect(player.token("Wisp", "4, 5")).to_be_visible()
    await player.page.get_by_text("More actions").click()
    await player.take("Long Jump")
    await player.tap_map(4.5, 9.5)
    await expect(player.token("Hero", "4, 9")).to_be_visible()


async def test_arrange_places_the_active_creature_at_no_cost(sample, visit):
    gm = await visit(sample.gm_token)
    await gm.tap("Arrange")
    await gm.drag((2.5, 3.5), (14.5, 8.5))
    await expect(gm.token("Bulwark", "14, 8")).to_be_visible()
    assert (await sample.look())["creatures"]["bulwark"]["actions"] == 3


BURN = [{"do": "damage", "damage": "1 fire"}]
SPELLS = {
    "hedge": {"area": {"wall": 30}, "operations": [{"do": "zone", "lasts": "1 minute", "cover": True}]},
    "spark": {
        "area": {"square": 5},
        "operations": [{"do": "zone", "lasts": "sustained", "moves": 10, "acts_on": ["passing"], "operations": BURN}],
    },
}


async def test_a_wall_is_drawn_by_its_ends_and_a_flame_is_moved_by_a_sustain(sample, visit):
    spells = {name: each | {"traits": ["cantrip"], "range": 60} for name, each in SPELLS.items()}
    player = await seated(sample, visit, spells=spells)
    await player.take("Hedge")
    await player.tap_map(5.5, 4.5)
    await player.tap_map(5.5, 8.5)
    await player.tap("Cast", player.page.locator(".confirm"))
    await expect(player.page.locator('[data-layer="zone"]')).to_contain_text("Hedge")
    await player.take("Spark")
    await player.tap_map(3.5, 8.5)
    await player.tap("Cast", player.page.locator(".confirm"))
    await player.take("Sustain Spark")
    await player.tap_map(1.5, 8.5)
    await player.reads("moves Spark 10 feet")
    zones = {each["label"]: each["squares"] for each in (await sample.look())["zones"]}
    assert zones == {"Hedge": [[5, y] for y in range(4, 9)], "Spark": [[1, 8]]}


async def test_a_reaction_that_moves_is_aimed_on_the_map(sample, visit):
    trigger = {"events": ["is-attacked"], "who": "self", "aim": "self"}
    dodge = {"name": "Dodge", "trigger": trigger, "operations": [{"do": "move", "step": True}]}
    sheet = {"pc": True, "hp": 9, "ac": 40, "at": [3, 3], "initiative": 30, "abilities": {"dodge": dodge}}
    await sample.command(do="add", creature="ana", sheet=sheet)
    await sample.command(do="adjust", target="ana", reaction=True, override="She has just come")
    player = await visit(await sample.invite("player", ["flicker", "ana"]), phone=True)
    await sample.command({"do": "strike", "actor": "bulwark", "target": "ana", "with": "maul"})
    await player.tap("Dodge…", player.prompt)
    await player.tap("Cancel")
    await player.tap("Dodge…", player.prompt)
    await player.tap_map(4.5, 3.5)
    await expect(player.token("Ana", "4, 3")).to_be_visible()
    await expect(player.page.locator(".step, .prompt")).to_have_count(0)
