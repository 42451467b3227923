"""A player's jobs of an evening, each within its taps, with a sheet as large as a published one."""

import json

import pytest
from large_sheets import caster
from playwright.async_api import expect
from tap_counting import within

pytestmark = pytest.mark.asyncio(loop_scope="session")
BOTH_SIZES = pytest.mark.parametrize("phone", [True, False], ids=["phone", "laptop"])


async def test_sitting_down(lair, visit):
    door = await lair.open_link()
    player = await visit(door, True)
    async with within(1, player, "claim a character, once the link is open"):
        await player.tap("Maren")
        await expect(player.card).to_contain_text("108/108 HP")
    newcomer = await visit(door, True)
    scene = json.dumps({"ruleset": "pf2e", "creatures": {"isolde": caster(10, "Isolde")}}).encode()
    async with within(2, newcomer, "bring a character's file, once the link is open"):
        async with newcomer.page.expect_file_chooser() as choosing:
            await newcomer.page.get_by_label("Or bring your own").click()
        await (await choosing.value).set_files({"name": "isolde.json", "mimeType": "application/json", "buffer": scene})
        await expect(newcomer.drawer).to_contain_text("Isolde, level 10, is at the table.")


@BOTH_SIZES
async def test_a_turn_of_strikes(lair, visit, phone):
    await lair.command({"do": "gain", "target": "maren", "condition": "frightened", "value": 2})
    player = await visit(await lair.invite("player", ["maren"]), phone)
    for action in ("Staff", "Stride", "Step", "Raise a Shield", "End turn"):
        await expect(player.page.get_by_role("button", name=action).first).to_be_in_viewport(ratio=1)
    async with within(1, player, "learn what frightened 2 does, and when it ends"):
        await player.card.locator(".chip").click()
        await expect(player.drawer).to_contain_text("Drops by 1 as its turn ends")
    await player.tap("Close")
    async with within(2, player, "Stride"):
        await player.take("Stride")
        await player.tap("Square 5, 5")
        await expect(player.token("Maren", "5, 5")).to_be_visible()
    async with within(3, player, "Strike, seeing the modifier first"):
        await player.take("Staff")
        await expect(player.target("Reef imp")).to_contain_text("+14")  # 16, and frightened 2
        await player.target("Reef imp").click()
        await player.reads("Maren Strikes")
    async with within(1, player, "Strike again"):
        await player.page.get_by_role("button", name="Again +9").click()
        await expect(player.log.get_by_text("Maren Strikes")).to_have_count(2)
    async with within(1, player, "spend a Hero Point"):
        await player.tap("Reroll with a Hero Point")
        await player.reads("spends a Hero Point")
    async with within(1, player, "end the turn"):
        await player.tap("End turn")
        await expect(player.turn).to_contain_text("Tidewrack dragon's turn")


@BOTH_SIZES
async def test_a_spell_and_a_block(lair, visit, phone):
    await lair.command({"do": "adjust", "target": "imp", "at": [8, 5]})
    player = await visit(await lair.invite("player", ["maren"]), phone)
    async with within(5, player, "cast an area spell at a higher rank on three foes"):
        await player.cast("Frost Burst", "Rank 1, Birthright")
        await player.tap("Rank 3")
        await expect(player.page.locator(".gist-line")).to_contain_text("6d6 fire")
        await player.tap_map(9, 6)
        await expect(player.page.locator(".catches")).to_contain_text("Tidewrack dragon, Brine imp, Reef imp")
        await player.tap("Cast at rank 3")
        await player.reads("Maren spends a rank 3 slot, and has 1 left")
    await player.take("Raise a Shield")
    await player.reads("Raise a Shield")
    await lair.command({"do": "end_turn"})
    await lair.command({"do": "adjust", "target": "dragon", "at": [6, 2]})
    await lair.command(
        {"do": "strike", "actor": "dragon", "target": "maren", "with": "claw", "dice": {"d20": [5], "d8": [1] * 3}}
    )
    await expect(player.prompt).to_contain_text(
        "16 damage from Tidewrack dragon. Shield Block stops 5, and the shield would break"
    )
    async with within(1, player, "answer Shield Block"):
        await player.tap("Shield Block", player.prompt)
        await expect(player.card).to_contain_text("97/108 HP")


@BOTH_SIZES
async def test_real_dice_a_disputed_miss_and_a_lost_connection(server, lair, visit, phone):
    await lair.command({"do": "prefer", "actor": "maren", "real_dice": True})
    player = await visit(await lair.invite("player", ["maren"]), phone)
    async with within(5, player, "Strike with real dice"):
        await player.take("Staff")
        await player.target("Reef imp").click()
        await player.roll(12, total=7)
        await player.reads("Reef imp is dealt 7")
    async with within(0, player, "carry on after losing the connection"):
        server.kill()
        await expect(player.offline).to_be_visible()
        server.start()
        await expect(player.offline).to_be_hidden()
    await player.page.get_by_role("button", name="Again +11").click()
    await player.roll(3)
    async with within(1, player, "see why an attack missed"):
        await player.tap("Why, and more", player.page.locator(".entry:visible").last)
        await expect(player.drawer).to_contain_text("Attack Rolls")
    async with within(2, player, "flag it"):
        await player.tap("Flag as disputed")
        await expect(player.drawer).to_contain_text("disputes")
