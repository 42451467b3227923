import re

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

FOES = ["Haywire loader", "Hull mite 1", "Hull mite 2", "Scrap raider"]


async def test_a_gm_and_a_player_play_a_round_through_a_crash(server, sample, visit):
    gm = await visit(sample.gm_token)
    await gm.tap("Links")
    await gm.tap("Make a link: Bulwark")
    player = await visit(await gm.drawer.get_by_label("Link: Bulwark", exact=True).input_value(), phone=True)
    await gm.tap("Close")
    await player.tap("Settings")
    await player.tap("Real dice")
    await player.tap("Close")

    await player.take("Stride")
    await player.tap("Square 7, 3")
    await expect(gm.page.get_by_label("Bulwark, at 7, 3")).to_be_visible()
    await player.take("piston hammer")
    await expect(player.target("Haywire loader")).to_contain_text("+10")
    await expect(player.target("Scrap raider")).to_contain_text("beyond the reach")
    await player.target("Haywire loader").click()
    await player.roll(10, total=9)
    await expect(gm.place("Haywire loader")).to_contain_text("36/45 HP")
    story = await gm.log.locator(".line").all_text_contents()

    server.kill()
    await expect(gm.offline).to_be_visible()
    await expect(player.offline).to_be_visible()
    await player.page.get_by_role("button", name="Again +5").click()
    await expect(player.page.locator(".waiting-tap")).to_contain_text("Strike: Haywire loader")
    server.start()

    await player.roll(14, total=6)
    await expect(gm.place("Haywire loader")).to_contain_text("30/45 HP")
    await expect(gm.offline).to_be_hidden()
    assert (await gm.log.locator(".line").all_text_contents())[: len(story)] == story
    await expect(player.log.get_by_text("Bulwark Strikes")).to_have_count(2)

    await player.end_turn("Your turn")
    for name in ["Flicker", "Halo", "Cinder", *FOES]:
        await gm.end_turn(name)
    await expect(player.turn).to_contain_text("Round 2 Your turn, Bulwark")


async def test_the_sample_is_played_from_the_printed_link_to_its_end(server, visit):
    gm = await visit(server.gm_link)
    await gm.tap("Play the sample: Salvage bay Starfinder second edition")
    await gm.tap("Roll initiative")
    await gm.tap("Begin")
    await expect(gm.turn).to_contain_text("Round 1")

    await gm.show("Hull mite 1")
    await gm.page.get_by_label("Damage or healing").fill("15 fire")
    await gm.tap("Hurt")
    await expect(gm.place("Hull mite 1")).to_contain_text("dead")
    await gm.tap("Damage")
    await gm.fill({"Amount": "30 cold", "Haywire loader": True, "Hull mite 2": True, "Scrap raider": True})
    await gm.drawer.get_by_role("radio", name="Half").first.check()
    await gm.submit()
    await expect(gm.place("Haywire loader")).to_contain_text("30/45 HP")
    await gm.use("Damage", {"Amount": "27", "Type": "Electricity", "Haywire loader": True})  # its weakness adds 3
    for foe in FOES:
        await expect(gm.place(foe)).to_contain_text("dead")
    await gm.end_encounter()
    await expect(gm.turn).to_have_text("No encounter is running")

    await gm.page.reload()
    await gm.reads("The encounter ends")
    await gm.page.goto(server.gm_link)
    await gm.page.get_by_role("button", name="Trouble in the salvage bay").first.click()  # the newest
    await expect(gm.place("Scrap raider")).to_contain_text("dead")


async def test_a_reaction_is_asked_of_its_owner_while_the_others_wait(sample, visit):
    await sample.command({"do": "adjust", "target": "bulwark", "at": [7, 3]})
    await sample.command({"do": "prefer", "actor": "loader", "real_dice": True})
    gm, player = await visit(sample.gm_token), await visit(await sample.invite("player", ["bulwark"]), phone=True)
    await player.take("Stride")
    await player.tap("Square 5, 3")
    await expect(player.page.get_by_text("The table is waiting for the GM.")).to_be_visible()
    await gm.tap("Reactive Strike", gm.prompt)
    await gm.roll(10, total=8)
    await expect(player.card).to_contain_text("26/34 HP")
    await expect(player.page.get_by_label("Bulwark, at 5, 3")).to_be_visible()


async def test_a_reaction_offers_each_weapon_that_could_make_it(sample, visit):
    strikes = {name: {"attack": 5, "damage": "1d4 slashing"} for name in ("hook", "tail")}
    sheet = {"hp": 9, "ac": 9, "at": [3, 3], "initiative": 0, "strikes": strikes, "reactions": ["reactive-strike"]}
    await sample.command({"do": "add", "creature": "lurker", "sheet": sheet})
    await sample.command({"do": "stride", "actor": "bulwark", "to": [0, 2]})
    gm = await visit(sample.gm_token)
    await gm.tap("Reactive Strike: Tail", gm.prompt)
    await gm.reads(re.compile("Strikes Bulwark with tail", re.IGNORECASE))


async def test_a_hero_point_rerolls_a_real_die(sample, visit):
    await sample.command({"do": "prefer", "actor": "bulwark", "real_dice": True})
    player = await visit(await sample.invite("player", ["bulwark"]), phone=True)
    await player.take("Sidearm")
    await player.page.get_by_label("Hull mite 2, at").click()
    await player.roll(2)
    await player.tap("Reroll with a Hero Point")
    await player.tap("3", player.page.get_by_role("group", name="d20"))
    await player.reads("spends a Hero Point")
    await player.page.locator(".latest summary").filter(has_text="rolls the attack").click()
    await expect(player.page.locator(".latest [open] .working")).to_contain_text("Attack Rolls")


async def test_a_spell_is_cast_on_several_and_an_action_is_readied(sample, visit):
    for _ in range(2):
        await sample.command({"do": "end_turn"})
    player = await visit(await sample.invite("player", ["halo", "cinder"]), phone=True)
    await player.take("Steady Hands")
    await player.target("Halo").click()
    await player.target("Cinder").click()
    await player.tap("Cast on 2 targets at rank 1")
    await player.card.locator(".chip").click()
    await expect(player.drawer).to_contain_text("3 rounds")
    await player.tap("Close")
    await player.end_turn("Halo")

    await expect(player.card).to_contain_text("Cinder")
    await player.take("Ready")
    await player.take("cutting torch")
    await player.target("Hull mite 1").click()
    await player.page.get_by_label("Trigger").select_option("moves")
    await player.tap("Ready it")
    await expect(player.turn).to_contain_text("Haywire loader's turn")
    assert "readied" in [each["name"] for each in (await sample.look())["creatures"]["cinder"]["lasting"]]


async def test_a_player_sees_no_foes_numbers(sample, visit):
    await sample.command({"do": "damage", "target": "loader", "damage": "8 cold"})
    player = await visit(await sample.invite("player", ["bulwark"]), phone=True)
    await player.tap("Order")
    await expect(player.place("Flicker")).to_contain_text("26/26 HP")
    await player.show("Haywire loader")
    await expect(player.card.locator(".health")).to_have_text("hurt")
    assert not re.search(r"\d", await player.card.text_content())
    assert not re.search(r"\b(37|45)\b", await player.page.locator("body").text_content())
    await expect(player.page.locator(".offer, .toolbar")).to_have_count(0)
