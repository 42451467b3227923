import pytest
from hosting import HOST_KEY, ServerProcess
from own_files import creature_file, zipped
from playwright.async_api import expect
from releases import mirror, release

from turnlog.clients.python import create_table

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.usefixtures("empty_host")]


def file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


async def test_from_files_to_a_running_fight(visit, server):
    gm = await visit(server.gm_link)
    await gm.tap("Make the table")
    await gm.tap("Library")
    pack = {"hound.json": creature_file("Slag <b>hound", unautomated=("Howl",)), "bad.json": b"{"}
    files = [file("pack.zip", zipped(pack)), file("ana.json", creature_file("Ana", 5, pc=True))]
    await gm.drawer.get_by_label("Choose files").set_input_files(files)
    await expect(gm.drawer).to_contain_text("2 imported, 1 not read")
    await expect(gm.drawer).to_contain_text("Left to the GM: Howl")
    await gm.tap("Pick Ana")
    await gm.drawer.get_by_role("searchbox").fill("slag 2")
    await expect(gm.drawer.locator(".shelf > li")).to_have_count(1)
    await gm.tap("Pick Slag <b>hound")
    await gm.fill({"How many": 5}, gm.part("Slag <b>hound"))
    await gm.tap("Elite")
    await gm.fill({"Characters": 4})
    await expect(gm.drawer.get_by_label("Threat")).to_have_text("100 XP · Severe")
    await gm.tap("Add to the table")
    await gm.use("Roll initiative")
    await expect(gm.turn).to_contain_text("Round 1")
    await expect(gm.place("Elite Slag <b>hound 5")).to_be_visible()


async def test_next_weeks_fight_is_prepared_while_this_one_stays_as_it_is(sample, visit):
    before, gm = await sample.look(), await visit(sample.gm_token)
    await gm.tap("Library")
    await gm.tap("Pick Barrow shade")
    await gm.fill({"How many": 3}, gm.part("Barrow shade"))
    await gm.drawer.get_by_text("Save for later").click()
    await gm.fill({"Name": "Next week"})
    await gm.tap("Save these picks")
    await expect(gm.drawer).to_contain_text("Next week is under Saved.")
    assert await sample.look() == before
    await gm.tap("Drop Barrow shade")
    await gm.tap("Saved")
    await gm.tap("Pick Next week")
    await gm.tap("Add to the table")
    await expect(gm.page.locator(".place").filter(has_text="Barrow shade")).to_have_count(3)


async def test_a_player_brings_a_character_and_a_later_level(visit, server):
    gm = await visit((await create_table(server.url, HOST_KEY)).token)
    await gm.tap("Links")
    player = await visit(await gm.drawer.get_by_label("Link: Everyone", exact=True).input_value(), phone=True)
    for level, taps in ((2, []), (3, ["Settings", "Update from a file"])):
        for name in taps:
            await player.tap(name)
        chooser = player.page.get_by_label("An export of the character" if taps else "Or bring your own")
        await chooser.set_input_files(file("ana.json", creature_file("Ana", level, pc=True)))
        if taps:
            await expect(player.drawer).to_contain_text("Level 2 to 3")
            await expect(gm.card).to_contain_text("Level 2")
            await player.tap("Update")
        await expect(player.drawer).to_contain_text(f"Ana, level {level}, is at the table.")
        await player.tap("Close")
        await expect(gm.card).to_contain_text(f"Level {level}")


DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "hound.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


async def test_a_file_is_dropped_and_another_is_pasted(visit, server):
    gm = await visit((await create_table(server.url, HOST_KEY)).token)
    await gm.tap("Library")
    await gm.drawer.get_by_text("Paste a stat block").click()
    await gm.fill({"Stat block": creature_file("Pasted wisp").decode()})
    await gm.tap("Read it")
    await expect(gm.drawer.get_by_role("button", name="Pick Pasted wisp")).to_be_visible()
    await gm.page.evaluate(DROP, creature_file("Dropped hound").decode())
    await expect(gm.drawer.get_by_role("button", name="Pick Dropped hound")).to_be_visible()


async def test_the_host_fills_an_empty_library_and_mends_a_creature(visit, tmp_path, monkeypatch):
    with mirror() as (address, pages):
        pages["/it.zip"] = release()
        monkeypatch.setenv("TURNLOG_FETCH_FROM", f"{address}/it.zip")
        with ServerProcess(tmp_path) as server:
            gm = await visit(server.gm_link)
            await gm.tap("Make the table")
            await gm.tap("Library")
            await gm.tap("Fetch the published data")
            await expect(gm.drawer).to_contain_text("Open Game License")
            await gm.tap("Download and import")
            await expect(gm.drawer.get_by_role("status").first).to_have_text("3 imported")
            await gm.drawer.get_by_role("searchbox").fill("kiln")
            await gm.drawer.locator(".shelf .fold").filter(has_text="Kiln Newt").click()
            await gm.tap("Mend")
            await gm.fill({"HP": 52})
            await gm.tap("Keep the mend")
            await gm.tap("Pick Kiln Newt")
            await expect(gm.drawer.locator(".shelf")).to_contain_text("mended")
            await gm.tap("Add to the table")
            await expect(gm.place("Kiln Newt")).to_contain_text("52")
