"""An evening's jobs, each within its taps, on a laptop and a phone. The browser does the counting."""

import pytest
from own_files import creature_file
from playwright.async_api import expect
from tap_counting import within

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.usefixtures("empty_host")]

LOADER, DRAGON = "Haywire loader", "Tidewrack dragon"


def exported(name, *level, **more):
    return {"name": f"{name}.json", "mimeType": "application/json", "buffer": creature_file(name, *level, **more)}


async def toughen(client, *creatures):
    """So that no roll of the server's dice fells one."""
    for creature in creatures:
        await client.command({"do": "temp_hp", "target": creature, "amount": 99})


async def test_sitting_down(server, visit):
    gm = await visit(server.gm_link)
    async with within(4, gm, "make a table and show its QR code"):
        await gm.fill({"Title": "Friday"}, gm.page)
        await gm.tap("Make the table")
        await gm.tap("Links")
        await expect(gm.drawer.get_by_role("img", name="QR code")).to_be_visible()
    link = await gm.drawer.get_by_label("Link: Everyone", exact=True).input_value()
    await gm.is_accessible()
    await gm.tap("Close")
    async with within(5, gm, "make up a creature"):
        await gm.use("Add creature", {"Name": "Orc", "HP": 20, "AC": 15})
    await gm.use("Add creature", {"Name": "Ana", "HP": 20, "AC": 15, "Player character": True})

    player = await visit(link, phone=True)
    await expect(player.page.get_by_role("button", name="Ana")).to_be_visible()
    await player.is_accessible()
    async with within(1, player, "claim a character, once the link is open"):
        await player.tap("Ana")
        await expect(player.card).to_contain_text("20/20 HP")
    await gm.tap("Let in")
    await expect(player.page.get_by_text("Waiting for the GM")).to_be_hidden()
    await player.tap("Settings")
    await player.tap("Real dice")
    await player.tap("Close")
    await gm.reads("real dice")
    async with within(2, gm, "roll initiative"), within(2, player, "type in a real initiative roll"):
        await gm.use("Roll initiative")
        await player.roll(12)
        await expect(gm.turn).to_contain_text("Round 1")

    newcomer = await visit(link, phone=True)
    async with within(2, newcomer, "bring a character's file, once the link is open"):
        async with newcomer.page.expect_file_chooser() as choosing:
            await newcomer.page.get_by_label("Or bring your own").click()
        await (await choosing.value).set_files(exported("Bo", 2, pc=True))
        await expect(newcomer.drawer).to_contain_text("Bo, level 2, is sent to the GM")
    await gm.tap("Look it over")
    await gm.submit()

    async with within(2, gm, "begin preparing another fight"):
        await gm.tap("Scenes")
        await gm.tap("New scene")
        await expect(gm.page.get_by_role("status", name="Preparing")).to_be_visible()
    await gm.page.get_by_role("link", name="Back to the table").click()
    await expect(gm.turn).to_contain_text("Round 1")
    await gm.tap("Library")
    await gm.drawer.get_by_label("Choose files").set_input_files(exported("Hound"))
    await expect(gm.drawer).to_contain_text("1 imported")
    await gm.tap("Close")
    async with within(7, gm, "find a creature and add three, one of them unnoticed"):
        await gm.tap("Library")
        await gm.drawer.get_by_role("searchbox").fill("hound")
        await gm.tap("Pick Hound")
        await gm.tap("Unnoticed")
        for _ in range(2):
            await gm.tap("Pick Hound")
        await gm.tap("Add to the table")
        await expect(gm.page.locator(".place").filter(has_text="Hound")).to_have_count(3)
    await expect(newcomer.page.locator(".place").filter(has_text="Hound")).to_have_count(2)


async def test_a_server_that_stops(server, sample, visit):
    player = await visit(await sample.invite("player", ["bulwark"]), phone=True)
    await expect(player.card).to_contain_text("Bulwark")
    async with within(0, player, "carry on after losing the connection"):
        server.kill()
        await expect(player.offline).to_be_visible()
        server.start()
        await expect(player.offline).to_be_hidden()
    await player.tap("End turn")
    await player.reads("Flicker's turn")
    gm = await visit(server.gm_link)
    async with within(1, gm, "go on with a table after the server has stopped"):
        await gm.page.get_by_role("button", name="Trouble in the salvage bay").first.click()
        await gm.reads("Flicker's turn")


async def test_real_dice_and_a_disputed_miss(sample, visit):
    await sample.command({"do": "prefer", "actor": "bulwark", "real_dice": True})
    await sample.command({"do": "stride", "actor": "bulwark", "to": [7, 3]})
    player, gm = await visit(await sample.invite("player", ["bulwark"]), phone=True), await visit(sample.gm_token)
    async with within(5, player, "Strike with real dice"):
        await player.take("piston hammer")
        await player.target(LOADER).click()
        await player.roll(10, total=9)
        await expect(gm.place(LOADER)).to_contain_text("36/45 HP")
    await player.page.get_by_role("button", name="Again +5").click()
    async with within(1, gm, "answer for a player"):
        await gm.roll(3)
    async with within(1, player, "see why an attack missed"):
        await player.tap("Why, and more", player.page.locator(".latest"))
        await expect(player.drawer).to_contain_text("Attack Rolls")
    async with within(2, player, "flag it"):
        await player.tap("Flag as disputed")
        await expect(player.drawer).to_contain_text("disputes")
    auditor = await visit(await sample.invite("auditor"))
    async with within(1, auditor, "see the table as it stood"):
        await auditor.tap("See the table then")
        await expect(auditor.page.get_by_role("region", name="Timeline")).to_be_visible()
    async with within(2, auditor, "save a report"), auditor.page.expect_download():
        await auditor.tap("Report")
    async with within(7, gm, "record the ruling and correct the roll"):
        await gm.tap("Rule on it")
        await gm.fill({"Your ruling": "Aid was forgotten"})
        await gm.tap("Record")
        await gm.drawer.locator("summary").filter(has_text="odifier").click()
        await gm.fill({"Modifier": 1})
        await gm.tap("See what would change")
        await gm.submit()
        await expect(gm.log.locator(".undone").first).to_be_visible()


async def test_the_gms_evening(server, lair, visit):
    gm = await visit(server.gm_link)
    async with within(3, gm, "from the printed link to the sample's first turn"):
        await gm.tap("Play the sample: Salvage bay Starfinder second edition")
        await gm.use("Roll initiative")
        await expect(gm.turn).to_contain_text("Round 1")
    await lair.command({"do": "adjust", "target": "dragon", "at": [5, 2]})
    await toughen(lair, "maren", "wren", "tobin")
    await lair.command({"do": "end_turn"})
    await gm.page.goto(f"http://127.0.0.1:{server.port}/#seat={lair.gm_token}")
    await expect(gm.card).to_contain_text(DRAGON)

    async with within(2, gm, "Strike with the active foe"):
        await gm.page.locator(".at-hand button").first.click()
        await gm.target("Maren").click()
        await gm.reads("Tidewrack dragon Strikes Maren")
    async with within(3, gm, "move a Strike to the foe that was meant"):
        await gm.tap("Why, and more", gm.log.locator(".entry").last)
        await gm.tap("Wren", gm.drawer)
        await gm.submit()
        await gm.reads("Tidewrack dragon Strikes Wren")
    await gm.use("Healing", {"Amount": 1, "Tobin": True})
    async with within(1, gm, "undo the last action"):
        await gm.tap("Undo")
        await expect(gm.log.locator(".undone").last).to_contain_text("Tobin")
    async with within(3, gm, "damage one foe"):
        await gm.show("Reef imp")
        await gm.page.get_by_label("Damage or healing").fill("7 fire")
        await gm.tap("Hurt")
        await gm.reads("Reef imp takes 7")
    async with within(3, gm, "undo the whole turn"):
        await gm.use("Undo more")
        await expect(gm.log.locator(".undone").last).to_contain_text("takes 7")
    await gm.show(DRAGON)
    async with within(7, gm, "damage three, one of them halved"):
        await gm.tap("Damage")
        await gm.fill({"Amount": "7 fire", DRAGON: True, "Brine imp": True, "Reef imp": True})
        await gm.drawer.get_by_role("radio", name="Half").first.check()
        await gm.submit()
        await expect(gm.place(DRAGON)).to_contain_text("237/240 HP")
    await gm.tap("Undo")
    await expect(gm.place(DRAGON)).to_contain_text("240/240 HP")
    await expect(gm.place("Reef imp")).to_contain_text("300/300 HP")
    await gm.tap("Redo")
    async with within(5, gm, "give a condition with a value and a duration"):
        await gm.tap("Condition")
        await gm.drawer.locator("[name=lasts]").fill("3 rounds")
        await gm.fill({"Condition": "frightened 2", "Tobin": True})
        await gm.submit()
        await expect(gm.place("Tobin")).to_contain_text("frightened 2", ignore_case=True)
    async with within(4, gm, "set a reminder"):
        await gm.use("Note or reminder", {"Name": "The bridge falls", "Remind me in": 3})
        await expect(gm.page.locator(".pins")).to_contain_text("in 3 rounds")
    await gm.take("Claw")
    await gm.target("Tobin").click()
    async with within(3, gm, "allow what the rules refused"):
        await gm.fill({"Reason, for the log": "Long arms"}, gm.notice)
        await gm.tap("Allow anyway")
        await gm.reads("Strikes Tobin")
    await gm.is_accessible()

    async with within(2, gm, "put the players' view on the TV"), gm.page.expect_popup() as opening:
        await gm.tap("Links")
        await gm.drawer.get_by_role("link", name="Open: TV screen").click()
    tv = type(gm)(await opening.value)
    await expect(tv.page.get_by_role("log")).to_contain_text("Strikes Tobin")
    await expect(tv.page.locator("body")).not_to_contain_text("237/240")
    await tv.is_accessible()
    await tv.page.close()
    await gm.tap("Close")

    async with within(4, gm, "end the fight, see its summary, and let ten minutes pass"):
        await gm.end_encounter()
        await gm.use("Pass time")
        await gm.reads("Time passes")
    toolbar = gm.page.locator(".toolbar")
    assert await toolbar.evaluate("bar => bar.offsetHeight < 60 && bar.scrollWidth <= bar.clientWidth")
