"""A large caster's sheet on a phone, and a dragon's on the GM's laptop."""

import pytest
from large_sheets import caster
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Preact calls this hook, under its minified name, before it draws a component.
COUNT_DRAWINGS = """async () => {
    const { options } = await import(new URL("vendor/preact.js", document.scripts[0].src));
    const before = options.__r;
    window.drawn = new Set();
    options.__r = (node) => (window.drawn.add(node.type.name), before(node));
}"""
UNCHANGED = ("TableScreen", "CreatureCard", "Gear", "Chat", "Notices", "ActionPanel", "SpellList")


async def maren(lair, visit, **more):
    player = await visit(await lair.invite("player", ["maren"]), phone=True, **more)
    await expect(player.page.locator(".offer").first).to_be_visible()
    return player


async def test_spells_are_a_short_list_that_can_be_searched_read_and_starred(lair, visit):
    player = await maren(lair, visit)
    await player.is_accessible()
    await player.tap("Spells")
    fifth = player.shelf("Rank 5, Grimoire")
    await expect(fifth.get_by_role("heading").get_by_role("img")).to_have_accessible_name("3 of 3 left")
    await expect(fifth).to_contain_text("10d6 fire · DC 29 basic Reflex · 10-ft burst")
    assert max(await player.page.locator(".offer-row").evaluate_all("rows => rows.map((row) => row.offsetHeight)")) < 70
    await player.page.get_by_label("Search spells").fill("ember m")
    await expect(player.page.locator(".offer-row")).to_have_count(1)
    await player.tap("About Ember Mending")
    await expect(player.page.locator(".paragraphs strong")).to_have_text(
        ["Critical Success", "Success", "Failure", "Heightened (+1)"]
    )
    await player.tap("Favourite: Ember Mending")
    await player.is_accessible()

    await player.page.reload()
    await expect(player.part("Favourite spells")).to_contain_text("Rank 5 · heals 5d8+20")
    await player.take("Ember Mending")
    await player.is_accessible()
    await player.target("Tobin").click()
    await player.tap("Spells")
    await expect(fifth.get_by_role("heading").get_by_role("img")).to_have_accessible_name("2 of 3 left")
    await expect(fifth.locator(".offer-row.spent")).to_contain_text("Ember Mending")


async def test_targets_come_in_the_order_that_makes_sense(lair, visit):
    player = await maren(lair, visit)
    names = player.page.locator(".target strong")
    await player.take("Red cordial")
    await expect(names).to_contain_text(["Maren", "Tobin", "Wren"])
    await expect(names.first).to_have_text("Maren")
    await player.tap("Cancel")
    await player.take("Staff")
    await expect(names).to_have_text(["Reef imp", "Brine imp", "Tidewrack dragon", "Wren", "Tobin"])
    await player.tap("Cancel")
    await player.cast("Ashen Mending", "Rank 1, Grimoire")
    await expect(names.first).to_have_text("Tobin")
    await player.tap("Cancel")
    await expect(player.shelf("Rank 1, Grimoire")).to_be_in_viewport()  # the list is where it was left


async def test_a_toggle_is_a_switch_and_an_unconscious_hero_has_no_actions(lair, visit):
    player = await maren(lair, visit)
    sunlight = player.page.get_by_role("switch", name="Standing in sunlight")
    await sunlight.click()
    await expect(sunlight).to_be_checked()
    await expect(player.card.locator(".statistics")).to_contain_text("Will+20")
    await lair.command({"do": "gain", "target": "maren", "condition": "unconscious"})
    await expect(player.page.get_by_text("Maren is unconscious, and cannot act.")).to_be_visible()
    await expect(player.page.locator(".offer")).to_have_count(0)


async def test_a_days_spells_are_prepared_on_one_screen(lair, visit):
    await lair.command({"do": "end"})
    player = await maren(lair, visit)
    await player.tap("Spells")
    await player.tap("Prepare spells")
    await player.fill(
        {"Rank 5, slot 2": "Ashen Burst", "Rank 5, slot 3": "Ashen Burst", "Rank 1, slot 1": "Ashen Lance"}
    )
    await expect(player.drawer.locator(".slot").nth(1)).to_contain_text("10d6 fire")
    await player.is_accessible()
    await player.submit()
    await player.reads("will prepare Ashen Lance")
    await lair.command({"do": "rest"})
    await expect(player.shelf("Rank 5, Grimoire").locator(".label")).to_have_text(["Ashen Burst", "Ember Burst"])
    await expect(player.shelf("Rank 1, Grimoire")).to_contain_text("Ashen Lance")


async def test_the_gm_breathes_and_casts_with_a_dragon(lair, visit):
    await lair.command({"do": "end_turn"})
    gm = await visit(lair.gm_token)
    await expect(gm.part("Abilities")).to_contain_text("14d6 acid · DC 33 basic Reflex · 40-ft cone")
    await gm.cast("Frost Dread", "Rank 6")
    await gm.target("Wren").click()
    await gm.reads("Tidewrack dragon spends a rank 6 slot of Frost Dread")
    await expect(gm.page.locator(".offer", has_text="Jaws")).to_be_visible()


async def test_an_update_sends_no_spell_again_and_draws_only_what_changed(lair, visit):
    await lair.command({"do": "revise", "target": "maren", "sheet": caster(20)})
    frames = []

    async def listen(page):
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))

    player = await maren(lair, visit, prepare=listen)
    await player.tap("Spells")
    await expect(player.shelf("Rank 10, Grimoire")).to_contain_text("20d6 fire")
    await player.page.evaluate(COUNT_DRAWINGS)
    assert any("Ashen Burst" in each for each in frames)
    frames.clear()
    await lair.command({"do": "heal", "target": "tobin", "amount": 5})
    await player.reads("Tobin regains 5")
    await player.tap("About Jade Burst", player.shelf("Rank 10, Grimoire"))  # answered after the offers
    await expect(player.page.locator(".paragraphs")).to_be_visible()
    assert not any("Ashen Burst" in each for each in frames)
    drawn = set(await player.page.evaluate("[...window.drawn]"))
    assert {"Health", "Log"} <= drawn
    assert [each for each in UNCHANGED if each in drawn] == []
