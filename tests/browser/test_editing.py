import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_library_creatures_are_adjusted_and_added_as_a_numbered_group(sample, visit):
    gm = await visit(sample.gm_token)
    await gm.tap("Add creature")
    await gm.pick("Wolf")
    await gm.fill({"HP": 77, "Copies": 2})
    await gm.submit()
    for name in ("Wolf 1", "Wolf 2"):
        await expect(gm.place(name)).to_contain_text("77/77 HP")


async def test_a_refused_sheet_is_kept_and_a_library_spell_brings_what_it_summons(sample, visit):
    gm = await visit(sample.gm_token, phone=True)
    await gm.tap("Edit")
    await gm.tap("+ Add spell")
    await gm.pick("Print a drone", gm.part("Spell 1"))
    await gm.add_fields({"Senses": "darkvison"})
    await gm.tap("Save the sheet")
    await expect(gm.notice).to_contain_text("darkvision")
    await expect(gm.notice).not_to_contain_text("Allow anyway")
    await gm.fill({"Senses": "darkvision"})
    await gm.submit()
    await expect(gm.page.locator(".offer").filter(has_text="Print a drone")).to_be_visible()
    await gm.tap("Edit")
    await expect(gm.part("Sentry drone")).to_be_visible()


async def test_saving_a_sheet_leaves_what_changed_while_it_was_open(sample, visit):
    gm = await visit(sample.gm_token)
    await gm.tap("Edit")
    await gm.fill({"AC": 25})
    await sample.command({"do": "money", "target": "bulwark", "amount": "40 credits"})
    await gm.submit()
    bulwark = (await sample.look())["creatures"]["bulwark"]
    assert (bulwark["ac"], bulwark["money"]) == (25, "40 credits")


async def test_the_gm_gives_an_item_which_a_player_draws_and_drops(sample, visit):
    gm, player = await visit(sample.gm_token), await visit(await sample.invite("player", ["bulwark"]), phone=True)
    await gm.page.locator(".gear summary").click()
    await gm.tap("+ Add item")
    await gm.pick("Stun baton")
    await gm.submit()

    await player.page.locator(".gear summary").click()
    baton = player.part("Stun baton")
    await baton.get_by_role("button").click()
    await baton.get_by_role("button", name="Draw").click()
    await expect(player.page.get_by_role("region", name="Held")).to_contain_text("Stun baton")
    await baton.get_by_role("button", name="Drop").click()
    await expect(gm.map.get_by_label("Stun baton, dropped at")).to_be_visible()

    await gm.part("Stun baton").get_by_role("button").click()
    await gm.tap("Remove item")
    await expect(player.map.locator(".dropped")).to_have_count(0)
    await expect(baton).to_have_count(0)


async def test_a_player_rolls_their_own_save_against_a_library_affliction(sample, visit):
    gm, player = await visit(sample.gm_token), await visit(await sample.invite("player", ["bulwark"]), phone=True)
    await player.tap("Settings")
    await player.tap("Ask me to roll")
    await expect(player.drawer.get_by_role("button", name="Ask me to roll")).to_have_attribute("aria-pressed", "true")
    await player.tap("Close")
    await gm.tap("More tools")
    await gm.tap("Affliction")
    await gm.pick("Fen adder venom")
    await gm.fill({"Bulwark": True})
    await gm.submit()
    await expect(player.prompt).to_contain_text("Fortitude")
    await player.prompt.get_by_text("I rolled real dice").click()
    await player.tap("1", player.prompt)
    await player.tap("Spend a Hero Point", player.prompt)
    await expect(player.card.locator(".resources")).to_contain_text("Hero Points0")


async def test_the_gm_writes_an_abilitys_operations_and_they_survive_a_later_edit(sample, visit):
    gm = await visit(sample.gm_token)
    await gm.tap("Edit")
    await gm.tap("+ Add ability")
    await gm.fill({"Name": "Brace"}, gm.drawer.locator(".part").filter(has=gm.page.locator(".form")))
    brace = gm.part("Brace")
    await gm.add_fields({"Operations": "- {do: efect}"}, brace)
    await expect(brace.get_by_role("status")).to_contain_text("did you mean effect?")
    await gm.tap("Save the sheet")
    await expect(gm.drawer.get_by_role("alert")).to_contain_text("Abilities › Brace › Operations: There is no")
    written = "- do: effect\n  to: self\n  lasts: 1 round\n  rules: [{rule: modifier, to: ac, value: level}]"
    await gm.fill({"Operations": written}, brace)
    await gm.submit()

    await gm.tap("Edit")
    await gm.fill({"AC": 20})
    await gm.submit()
    await gm.tap("Edit")
    await brace.get_by_role("button").first.click()
    await expect(brace.get_by_label("Operations")).to_have_value(written)
