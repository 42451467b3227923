import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_from_one_fight_to_the_next(sample, visit):
    await sample.command({"do": "damage", "target": "scrapper", "damage": 99})
    await sample.command({"do": "end"})
    await sample.command({"do": "money", "target": "bulwark", "amount": "100 credits", "note": "salvage"})
    gm, player = await visit(sample.gm_token), await visit(await sample.invite("player", ["bulwark"]), phone=True)

    await player.tap("Explore, downtime, trade…")
    await player.fill({"Activity": "Defend"})
    await gm.tap("Campaign")
    await expect(gm.part("Bulwark")).to_contain_text("shield is raised")
    await gm.fill({"How far, or how long": 1})
    await gm.tap("Travel", gm.drawer)
    await expect(player.drawer.get_by_role("status")).to_contain_text("has travelled 1 mile")
    await player.is_accessible()

    await gm.tap("Trade")
    await gm.tap("+ Item for the shop")
    await gm.fill({"Name": "Rope <b>"})
    await gm.add_fields({"Price": "8 credits"})
    await gm.tap("Add the item")
    await player.tap("Trade")
    await player.tap("Buy Rope <b>")
    await player.tap("Stash Rope <b>")
    await expect(gm.part("Stash")).to_contain_text("Rope <b>")

    await player.tap("Downtime")
    await player.fill({"Downtime": "Earn Income", "Living": "Comfortable"}, player.part("Bulwark"))
    await player.tap("Set the plan")
    await gm.tap("Downtime")
    await expect(gm.part("Bulwark")).to_contain_text("Earn Income: ")
    await gm.tap("Spend the days")
    await gm.reads("7 days of comfortable living")

    await gm.tap("History")
    await gm.tap("Start session 1")
    await expect(gm.drawer.get_by_role("region", name="Recap")).to_contain_text("Killed: Scrap raider")
    await player.tap("History")
    await player.fill({"Session": "Before the first session"})
    await expect(player.drawer.get_by_role("row").filter(has_text="buying Rope <b>")).to_contain_text("−8 credits")
    await gm.is_accessible()
    await player.tap("Replay encounter 1")
    await expect(player.page.get_by_role("region", name="Timeline")).to_be_visible()
    await expect(player.turn).to_contain_text("Round 1")
