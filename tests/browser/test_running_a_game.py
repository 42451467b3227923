import re

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_gm_allows_what_the_rules_refused_then_undoes_and_redoes_it(sample, visit):
    gm = await visit(sample.gm_token)
    await gm.show("Flicker")
    await gm.take("Step", barred=True)
    await gm.tap("Square 3, 5")
    await gm.notice.get_by_label("Reason").fill("the deck tilts")
    await gm.tap("Allow anyway")
    entry = gm.log.locator(".entry").filter(has_text="the deck tilts")
    await expect(entry).to_be_visible()

    await gm.tap("Undo")
    await expect(entry.locator(".line").first).to_have_css("text-decoration-line", "line-through")
    await expect(gm.page.get_by_label("Flicker, at 2, 5")).to_be_visible()
    await gm.tap("Redo")
    await expect(entry.locator(".line").first).to_have_css("text-decoration-line", "none")
    await expect(gm.page.get_by_label("Flicker, at 3, 5")).to_be_visible()


async def test_a_house_rule_changes_what_a_condition_does(sample, visit):
    gm = await visit(sample.gm_token)
    armour = gm.card.locator(".statistics dd").first
    await gm.use("Condition", {"Condition": "frightened 2", "Lasts": "3 rounds", "Bulwark": True})
    await expect(armour).to_have_text("17")
    await gm.use("House rules", {"Frightened lowers dcs": "No"}, more=True)
    await expect(armour).to_have_text("19")
    await gm.card.locator(".chip").click()
    await gm.tap("Lower by 1")
    await expect(gm.card.locator(".chip")).to_contain_text("frightened 1")


async def test_an_empty_table_fights_with_made_up_creatures_and_no_grid(server, visit):
    gm = await visit(server.gm_link)
    await gm.page.get_by_label("Title").fill("Friday")
    await gm.tap("Make the table")
    await gm.use("Add creature", {"Name": "Rat", "HP": 6, "AC": 12, "Copies": 2})
    await gm.tap("Add creature")
    await gm.fill({"Name": "Dr. Vex", "HP": 20, "AC": 15})
    await gm.add_fields({"Fixed initiative": 40, "Skills": "athletics 5"})
    await gm.tap("+ Add Strike")
    await gm.fill({"Attack bonus": 30, "Damage": "6 bludgeoning", "Name": "Cane"}, gm.part("Strike 1"))
    await gm.submit()
    await gm.tap("Roll initiative")
    await gm.drawer.get_by_text("Surprise", exact=True).click()
    await gm.fill({"Rat 2": True})
    await gm.submit()
    await expect(gm.turn).to_contain_text("Dr. Vex's turn")
    await gm.take("Cane")
    await gm.target("Rat 1").click()  # +30 against AC 12 hits even on a natural 1
    await expect(gm.place("Rat 1")).to_contain_text("dead")
    await expect(gm.place("Rat 2")).to_contain_text("6/6 HP")
    await expect(gm.page.locator(".map")).to_have_count(0)

    await gm.tap("Place")
    await gm.tap_map(0.5, 0.5)
    await expect(gm.page.get_by_label("Dr. Vex, at 0, 0")).to_be_visible()


async def test_each_of_the_gms_forms_does_its_job(sample, visit):
    gm = await visit(sample.gm_token)
    halo = gm.place("Halo")
    await gm.use("Adjust a creature", {"Who": "Halo", "HP": 10, "Reason, for the log": "old wound"}, more=True)
    await gm.use("Healing", {"Amount": 10, "Halo": True})
    await gm.use("Fall", {"Feet fallen": 10, "Halo": True}, more=True)
    await gm.use("Temporary HP", {"Amount": 4, "Halo": True}, more=True)
    await expect(halo).to_contain_text("15/26 HP +4 temp")
    await gm.tap("More tools")
    await gm.tap("Effect")
    await gm.tap("+ Add modifier")
    await gm.fill({"Name": "Ward", "Halo": True, "Value": 2, "To": "ac"})
    await gm.submit()
    await gm.use("Hero Points", more=True)
    await gm.use("Air", {"Flicker": True}, more=True)
    await gm.use("Ask for a check", {"Check": "will", "DC": 50, "Halo": True})
    ruling = {"Whose check": "Halo", "Result": "Critical success", "Reason, for the log": "inspired"}
    await gm.use("Overrule a check", ruling, more=True)
    await gm.reads("critical success")
    await gm.use("Reorder", {"Who": "Scrap raider", "Goes before": "Flicker"}, more=True)
    await gm.use("Remove a creature", {"Who": "Cinder"}, more=True)
    table = await sample.look()
    assert table["order"][:3] == ["bulwark", "scrapper", "flicker"]
    assert "cinder" not in table["creatures"]
    assert table["creatures"]["flicker"]["air"]
    assert (table["creatures"]["halo"]["ac"], table["creatures"]["halo"]["hero_points"]) == (16, 2)  # +2, and prone

    await gm.show("Halo")
    await gm.card.get_by_role("button", name="Ward").click()
    await gm.tap("End it")
    await expect(halo).not_to_contain_text("Ward")
    await sample.command({"do": "air", "target": "flicker", "breathing": True})
    await gm.end_encounter()
    await gm.use("Pass time")
    await gm.reads("10 minutes")
    await gm.use("Rest", more=True)
    await expect(halo).not_to_contain_text("15/26")


async def test_a_hazard_and_a_minion_are_made_with_the_form(sample, visit):
    gm = await visit(sample.gm_token)
    await gm.tap("Add creature")
    await gm.fill({"Name": "Press", "HP": 30, "AC": 15})
    await gm.add_fields({"Hardness": 5, "Hazard": None})
    await gm.fill({"Complex: takes turns": True, "DCs to disable it": "thievery 20", "Successes needed": 2})
    await gm.submit()
    await gm.use("Damage", {"Amount": "12 slashing", "Press": True})
    await expect(gm.place("Press")).to_contain_text("23/30 HP")  # 12, less Hardness 5

    await gm.tap("Add creature")
    await gm.fill({"Name": "Drone", "HP": 8, "AC": 14})
    await gm.add_fields({"Minion of": "Bulwark"})
    await gm.submit()
    table = await sample.look()
    assert ("press" in table["order"], "drone" in table["order"]) == (True, False)
    assert (table["creatures"]["drone"]["master"], table["creatures"]["drone"]["side"]) == ("bulwark", "party")


async def test_a_link_is_copied(sample, visit):
    gm = await visit(sample.gm_token)
    await gm.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await gm.tap("Links")
    await gm.tap("Make a link: Halo")
    link = gm.drawer.locator(".link.made").filter(has_text="Halo")
    await gm.tap("Copy", link)
    await expect(link).to_contain_text("Copied")
    assert await gm.page.evaluate("navigator.clipboard.readText()") == await link.get_by_role("textbox").input_value()


async def test_hostile_names_stay_text(sample, visit):
    names = {"__proto__": "<img src=x onerror=alert(1)>", "constructor": '"><script>boom()</script>', "7": "🦑 ${x}"}
    for creature, name in names.items():
        sheet = {"name": name, "hp": 9, "ac": 9, "at": [4, len(creature) % 10], "initiative": 0}
        await sample.command({"do": "add", "creature": creature, "sheet": sheet})
    gm = await visit(sample.gm_token)
    await gm.use("Damage", {"Amount": 2} | dict.fromkeys(names.values(), True))
    await gm.take("Sidearm")
    for name in names.values():
        await expect(gm.place(name)).to_contain_text("7/9 HP")
        await expect(gm.target(name)).to_contain_text(re.compile(r"\+\d"))
        await gm.reads(name)
    await expect(gm.page.locator("main img, body script")).to_have_count(0)


async def test_an_update_leaves_what_the_gm_is_typing(sample, visit):
    gm = await visit(sample.gm_token)
    box = gm.page.get_by_label("Damage or healing")
    await box.fill("7 fi")
    await sample.command({"do": "end_turn"})
    await expect(gm.turn).to_contain_text("Flicker's turn")
    await expect(box).to_have_value("7 fi")
    await expect(gm.card.get_by_role("heading")).to_have_text("Bulwark")

    await gm.tap("Add creature")
    await gm.fill({"Name": "Half an o"})
    await sample.command({"do": "end_turn"})
    await expect(gm.turn).to_contain_text("Halo's turn")
    await gm.page.keyboard.type("rc")
    await expect(gm.drawer.get_by_label("Name", exact=True)).to_have_value("Half an orc")


async def test_the_gm_poisons_a_hero_and_has_it_counteracted(sample, visit):
    gm = await visit(sample.gm_token)
    await gm.tap("More tools")
    await gm.tap("Affliction")
    await gm.tap("+ Add stage")
    await gm.fill({"Name": "rust rot", "DC": 60, "Bulwark": True, "Conditions": "clumsy 1"})
    await gm.submit()
    await expect(gm.card).to_contain_text("rust rot, stage 1")
    cure = {"Who tries": "Halo", "Effect": "rust rot, on Bulwark", "Modifier": 60, "DC": 10}
    await gm.use("Counteract", cure, more=True)
    await gm.reads("to counteract")
    await expect(gm.card).not_to_contain_text("clumsy")
