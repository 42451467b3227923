import asyncio
import json
import subprocess

import pytest
from hosting import TURNLOG
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

STRIDE = {"do": "stride", "actor": "bulwark", "to": [7, 3]}
HIT = {"do": "strike", "actor": "bulwark", "target": "loader", "with": "maul", "dice": {"d20": [10], "d8": [5]}}
MISS = {**HIT, "dice": {"d20": [2]}}
KEEP_A_THOUSAND = """async (full) => {
    if (full) Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
    const receipts = new (await import("./connection/receipts.js")).Receipts(`table-${full}`, false);
    for (let count = 0; count < 1000; count++) receipts.add(String(count), "");
    return receipts.all.map(({ receipt }) => Number(receipt));
}"""


async def open_entry(person, text, within=None):
    await person.tap("Why, and more", (within or person.log).locator(".entry").filter(has_text=text).last)


async def saved(person, button, folder, within=None):
    async with person.page.expect_download() as starting:
        await person.tap(button, within)
    download = await starting.value
    await download.save_as(path := folder / download.suggested_filename)
    return path


async def test_a_dispute_goes_from_flag_through_ruling_to_a_report(sample, visit, tmp_path):
    await sample.command(STRIDE)
    await sample.command(MISS)
    gm = await visit(sample.gm_token)
    player = await visit(await sample.invite("player", ["bulwark"]), phone=True)
    auditor = await visit(await sample.invite("auditor"))

    await open_entry(player, "Bulwark Strikes", player.page.locator(".latest"))
    await expect(player.drawer).to_contain_text("Attack Rolls")
    await player.fill({"What looks wrong?": "I was <b>flanking</b>"})
    await player.tap("Flag as disputed")
    await sample.command({"do": "end_turn"})

    await auditor.tap("See the table then")
    await expect(auditor.turn).to_contain_text("Bulwark's turn")
    await gm.tap("Rule on it")
    await gm.fill({"Your ruling": "Nobody stood opposite"})
    await gm.tap("Record")
    await expect(player.drawer).to_contain_text("Ruling: Nobody stood opposite")

    report = (await saved(auditor, "Report", tmp_path)).read_text()
    for part in ("I was &lt;b&gt;flanking&lt;/b&gt;", "Nobody stood opposite", "Bulwark Strikes", "Attack Rolls"):
        assert part in report
    assert "of 45" not in report, "the loader's HP are a secret from this auditor"

    await auditor.tap("Search")
    await auditor.tap("Typed-in dice")
    found = auditor.page.get_by_role("list", name="Found")
    await expect(found).to_contain_text("Bulwark Strikes")
    await expect(found).not_to_contain_text("Strides")


async def test_the_gm_moves_an_old_strike_to_another_foe_and_undoes_the_round(sample, visit):
    await sample.command(STRIDE)
    await sample.command({"do": "adjust", "target": "mite-1", "at": [6, 3]})
    await sample.command(HIT)
    await sample.command({"do": "gain", "target": "bulwark", "condition": "frightened", "value": 1})
    gm = await visit(sample.gm_token)
    await expect(gm.page.locator(".undo")).to_contain_text("frightened 1", ignore_case=True)
    await gm.tap("Why this AC?")
    await expect(gm.drawer.get_by_role("list", name="Causes")).to_contain_text("frightened 1", ignore_case=True)
    await gm.tap("Close")

    await open_entry(gm, "Bulwark Strikes")
    await gm.tap("What if")
    await gm.fill({"Cover": "Greater"})
    await gm.tap("Compare")
    await expect(gm.drawer).to_contain_text("Haywire loader: HP 36 → 45")
    await gm.tap("Back")
    await gm.tap("Hull mite 1", gm.drawer)
    await expect(gm.drawer.locator("td").last).to_contain_text("Bulwark Strikes Hull mite 1")
    await expect(gm.place("Haywire loader")).to_contain_text("36/45 HP")
    await gm.submit()
    await expect(gm.place("Haywire loader")).to_contain_text("45/45 HP")
    await expect(gm.log.locator(".undone").first).to_contain_text("Bulwark Strikes Haywire loader")
    await expect(gm.log.locator(".entry:not(.undone)").filter(has_text="Strikes")).to_contain_text("Hull mite 1")

    await gm.tap("Undo more")
    await gm.tap("Round")
    await expect(gm.drawer).to_contain_text("loses frightened 1")
    await gm.submit()
    await expect(gm.token("Bulwark", "7, 3")).to_be_hidden()


async def test_a_player_replays_the_past_while_the_game_goes_on(sample, visit):
    token = await sample.invite("player", ["flicker"])
    await sample.command(STRIDE)
    player, gm = await visit(token), await visit(sample.gm_token)
    timeline = player.page.get_by_role("region", name="Timeline")
    await player.tap("Timeline")
    await player.tap("Step back")
    await expect(player.token("Bulwark", "7, 3")).to_be_hidden()

    await sample.command({"do": "end_turn"})
    await expect(timeline).to_contain_text("It is your turn!")
    await expect(player.turn).to_contain_text("Bulwark's turn")
    await expect(player.page.locator(".offer")).to_have_count(0)
    await player.tap("Play")
    await expect(player.token("Bulwark", "7, 3")).to_be_visible()
    await player.tap("Back to live")

    await player.take("Step")
    await player.tap("Square 3, 5")
    await expect(player.token("Flicker", "3, 5")).to_be_visible()
    await player.tap("Take back")
    await gm.tap("Grant")
    await expect(player.token("Flicker", "2, 5")).to_be_visible()
    await open_entry(player, "Flicker Steps")
    await player.tap("See the table then")
    await expect(timeline).to_contain_text("taken back")
    await expect(player.token("Flicker", "3, 5")).to_be_visible()


async def test_saved_receipts_verify_a_saved_export_which_restores_as_a_copy(server, sample, visit, tmp_path):
    player, gm = await visit(await sample.invite("player", ["bulwark"])), await visit(sample.gm_token)
    await expect(player.turn).to_contain_text("Your turn")
    await sample.command(STRIDE)
    await sample.command(HIT)
    await player.reads("Bulwark Strikes")
    await player.page.reload()
    for person in (player, gm):
        await person.tap("Audit")
        await person.tap("Files")
    receipts, export = await saved(player, "Save receipts", tmp_path), await saved(gm, "Save the export", tmp_path)
    texts = [each["text"].split()[:2] for each in json.loads(receipts.read_text())["receipts"]]
    assert texts == [["Bulwark", "Strides"], ["Bulwark", "Strikes"], ["The", "latest"]]
    verifying = [TURNLOG, "verify", export, "--receipts", receipts]
    verified = await asyncio.to_thread(subprocess.run, verifying, capture_output=True, text=True)
    assert "Receipts: all 2 match." in verified.stdout, verified.stderr

    await gm.page.goto(server.gm_link)
    await gm.page.get_by_label("An export").set_input_files(export)
    await gm.tap("Restore it as a copy")
    await expect(gm.place("Haywire loader")).to_contain_text("36/45 HP")
    await gm.tap("Summary")
    await expect(gm.drawer.get_by_role("img", name="Damage dealt and taken: Bulwark, 9 dealt")).to_be_visible()
    assert "Haywire loader" in (await saved(gm, "Save CSV", tmp_path)).read_text()


async def test_old_receipts_are_thinned_and_a_full_store_loses_none_of_the_rest(server, visit):
    page = (await visit(f"http://127.0.0.1:{server.port}/")).page
    kept = await page.evaluate(KEEP_A_THOUSAND, False)
    assert (kept[0], kept[-300:]) == (0, list(range(700, 1000)))
    assert len(kept) <= 600
    assert await page.evaluate(KEEP_A_THOUSAND, True) == kept
