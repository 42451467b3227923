import pytest
import pytest_asyncio
from hosting import HOST_KEY
from playwright.async_api import expect

from turnlog.clients.python.client import Client, create_table

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest_asyncio.fixture(loop_scope="session")
async def relay(server):
    """The GM's client at the first-edition sample, before the fight."""
    created = await create_table(server.url, HOST_KEY, sample="relay-station")
    async with Client(server.url, created.token) as client:
        client.gm_token = created.token
        yield client


async def test_a_round_of_the_sample(visit, relay):
    for name, at in (("warden", [4, 4]), ("vesper", [4, 5])):
        await relay.command({"do": "adjust", "target": name, "at": at})
    for name in ("anvil", "vesper", "warden"):
        await relay.command({"do": "prefer", "actor": name, "real_dice": True})
    await relay.command({"do": "start", "dice": {"d20": [16, 1, 10, 20, 3, 2]}})
    await relay.command({"do": "end_turn"})
    gm = await visit(relay.gm_token)
    await gm.tap("Links")
    await gm.tap("Make a link: Vesper")
    vesper = await visit(await gm.drawer.get_by_label("Link: Vesper", exact=True).input_value(), phone=True)
    await gm.tap("Close")

    await gm.take("Full attack")
    await gm.target("Relay warden").click()
    await gm.tap("18", gm.prompt)
    await gm.prompt.get_by_label("Total of").fill("6")
    await gm.tap("Enter", gm.prompt)
    await gm.roll(2)
    await expect(gm.place("Relay warden")).to_contain_text("18/25 HP")
    await expect(gm.card.get_by_label("Actions left: none")).to_be_visible()
    await gm.end_turn("Anvil")

    await expect(vesper.card.get_by_label("Actions left: standard, move, swift")).to_be_visible()
    await expect(vesper.card).to_contain_text("EAC13KAC14")
    await expect(vesper.card).not_to_contain_text("Hero Points")
    await vesper.take("Knit")
    await vesper.target("Anvil").click()
    await vesper.tap("Let the server roll")
    await expect(vesper.prompt).to_be_hidden()
    await expect(vesper.shelf("Level 1").get_by_role("heading")).to_have_accessible_name("Level 1 2 of 3 left")
    await vesper.take("Move")
    await vesper.tap_map(4.5, 7.5)
    await gm.prompt.get_by_role("button", name="Attack of opportunity").click()
    await gm.roll(15, 11)
    await expect(vesper.card).to_contain_text("3/14 SP · 16/16 HP · 5/5 RP")
    await relay.command({"do": "damage", "target": "vesper", "damage": "9 fire"})
    await expect(vesper.card).to_contain_text("0/14 SP · 10/16 HP")
    await relay.command({"do": "damage", "target": "vesper", "damage": "10 fire"})
    await vesper.tap("Stabilize")
    await expect(vesper.card).to_contain_text("0/16 HP · 4/5 RP")

    for _ in range(6):
        await relay.command({"do": "end_turn"})
    await expect(vesper.turn).to_contain_text("Round 2")
    await vesper.tap("Stay in the fight")
    await expect(vesper.card).to_contain_text("1/16 HP · 3/5 RP")
    await relay.command({"do": "end"})
    await vesper.take("Recover stamina")
    await expect(vesper.card).to_contain_text("14/14 SP · 1/16 HP · 2/5 RP")


async def test_long_moves_on_the_map(visit, relay):
    await relay.command({"do": "start", "dice": {"d20": [20, 15, 12, 1, 8, 4]}})
    gm = await visit(relay.gm_token)
    await expect(gm.card).to_contain_text("Anvil")
    await gm.take("Charge")
    await gm.tap_map(11.5, 4.5)
    await expect(gm.token("Anvil", "10, 4")).to_be_visible()
    await gm.end_turn("Anvil")
    await expect(gm.card).to_contain_text("Patter")
    await gm.drag((2.5, 6.5), (15.5, 5.5), drop=False)
    await expect(gm.readout).to_contain_text("Only 2 moves left.")
    await gm.page.keyboard.press("Escape")
    await gm.page.mouse.up()
    await gm.drag((2.5, 6.5), (9.5, 6.5))
    await expect(gm.token("Patter", "9, 6")).to_be_visible()
    await expect(gm.card.get_by_label("Actions left: swift")).to_be_visible()
    await gm.end_turn("Patter")
    await expect(gm.card).to_contain_text("Vesper")
    for action, (x, y) in (("Run", (6, 4)), ("Withdraw", (8, 5))):
        await gm.take(action)
        await gm.tap_map(x + 0.5, y + 0.5)
        await expect(gm.token("Vesper", f"{x}, {y}")).to_be_visible()
        await gm.tap("Undo")
        await expect(gm.token("Vesper", "1, 4")).to_be_visible()


async def test_the_gms_tools_are_this_editions(visit, server):
    gm = await visit(server.gm_link)
    await expect(gm.page.locator(".sample").first).to_contain_text("second edition")
    await gm.tap("Play the sample: Relay station Starfinder first edition")
    await gm.tap("More tools")
    await expect(gm.drawer).to_contain_text("Temporary HP")
    for foreign in ("Hero Points", "Counteract", "Air"):
        await expect(gm.drawer).not_to_contain_text(foreign)
    await gm.tap("Adjust a creature")
    await gm.fill({"Stamina": 3, "Resolve": 1})
    await gm.drawer.get_by_label("Reason").fill("a long climb")
    await gm.submit()
    await expect(gm.card).to_contain_text("3/16 SP · 20/20 HP · 1/4 RP")
    await gm.tap("Why this KAC?")
    await expect(gm.drawer).to_contain_text("17")
    await gm.tap("Close")

    await gm.tap("Add creature")
    await expect(gm.drawer.get_by_label("Reactions", exact=True)).to_have_value("attack-of-opportunity")
    await expect(gm.drawer.get_by_label("AC", exact=True)).to_have_count(0)
    await gm.fill({"Name": "Mite", "HP": 6, "EAC": 10, "KAC": 12, "Copies": 3})
    await gm.submit()
    await gm.tap("Place in turn")
    for x in (4, 5, 6):
        await gm.tap_map(x + 0.5, 1.5)
    await expect(gm.token("Mite 3", "6, 1")).to_be_visible()
    await expect(gm.token("Mite 1", "4, 1")).to_be_visible()
    await expect(gm.map).not_to_contain_text("not on the map")


async def test_a_willing_creature_forgoes_its_save(visit, relay):
    gm = await visit(relay.gm_token)
    await gm.show("Vesper")
    await gm.take("Headache")
    await gm.page.get_by_text("Forgo a save").click()
    await gm.fill({"Anvil is willing": True}, gm.page)
    await gm.target("Anvil").click()
    await expect(gm.shelf("Level 1").get_by_role("heading")).to_have_accessible_name("Level 1 2 of 3 left")
    assert (await relay.why(at=(await relay.history())[-1].cursor)).entry.command["willing"] == ["anvil"]
