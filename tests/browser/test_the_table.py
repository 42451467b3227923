"""Seats, talk, the palette and notes."""

import gzip

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_claimed_seat_is_remembered_reassigned_and_revoked(sample, visit):
    gm = await visit(sample.gm_token)
    await gm.tap("Links")
    await expect(gm.drawer).to_contain_text("Phones cannot reach this server")
    link = await gm.drawer.get_by_label("Link: Everyone", exact=True).input_value()
    player, watcher = await visit(link, phone=True), await visit(link, phone=True)
    await player.tap("Bulwark")
    await expect(player.turn).to_contain_text("Your turn, Bulwark")
    await player.page.goto("about:blank")
    await player.page.goto(link)
    await expect(player.turn).to_contain_text("Your turn, Bulwark")
    await expect(watcher.page.get_by_role("button", name="Bulwark taken")).to_be_disabled()
    await watcher.tap("Just watch")
    await expect(watcher.turn).to_contain_text("Bulwark's turn")

    await expect(gm.drawer.get_by_role("listitem").filter(has_text="Bulwark's player")).to_contain_text("connected")
    await gm.tap("Change: Bulwark's player")
    await gm.drawer.get_by_role("checkbox", name="Bulwark").uncheck()
    await gm.drawer.get_by_role("checkbox", name="Halo").check()
    await gm.tap("Reassign")
    await expect(player.card.get_by_role("heading", level=2)).to_have_text("Halo")

    await gm.tap("Change: Halo's player")
    await gm.tap("Revoke this link")
    await expect(player.page.get_by_role("alert")).to_contain_text("revoked")
    await player.page.get_by_role("link", name="Choose a character again").click()
    await expect(player.page.get_by_role("button", name="Halo", exact=True)).to_be_enabled()

    await expect(gm.drawer.get_by_role("button", name="Revoke this link")).to_be_hidden()
    await gm.tap("Change: Everyone")
    await gm.tap("Revoke this link")
    await expect(watcher.page.get_by_role("alert")).to_contain_text("revoked")
    await gm.tap("Make a link: Everyone")
    await expect(gm.drawer.get_by_label("Link: Everyone", exact=True)).not_to_have_value(link)


async def test_talk_is_heard_by_those_it_is_for(sample, visit):
    gm, player = await visit(sample.gm_token), await visit(await sample.invite("player", ["bulwark"]))

    async def say(person, text):
        await person.fill({"Message": text}, person.log)
        await person.tap("Send")
        await expect(person.log.get_by_label("Message")).to_have_value("")

    await say(player, "/w <b>psst</b>")
    await gm.reads("to the GM: <b>psst</b>")
    await say(gm, "/r 2d6+3")
    await player.reads("The GM rolls 2d6+3")
    await gm.fill({"Who hears it": "To Bulwark's player"}, gm.log)
    await say(gm, "It ticks")
    await expect(player.log.locator("[data-kind=whisper]").last).to_contain_text("It ticks")
    await expect(gm.log.locator(".entry").last.get_by_role("button")).to_have_count(0)


async def test_the_gm_plays_from_the_keyboard_and_keeps_count(sample, visit):
    gm = await visit(sample.gm_token)
    keys = gm.page.keyboard
    await expect(gm.turn).to_contain_text("Bulwark's turn")
    for opener, words, reading in (
        ("/", "hull mite 1 takes 3 cold", "3 cold"),
        ("Control+k", "in 1 round flood", "lood"),
    ):
        await keys.press(opener)
        await gm.fill({"What happens": words})
        await expect(gm.drawer.get_by_label("Reading")).to_contain_text(reading)
        await keys.press("Enter")
        await expect(gm.drawer).to_be_hidden()
    await expect(gm.map.locator(".vitality.left")).to_have_count(1)
    for key, name in (("n", "Flicker"), ("u", "Bulwark")):
        await keys.press(key)
        await expect(gm.turn.locator("strong")).to_contain_text(name)
    await expect(gm.page.locator(".offer").first).to_contain_text("hammer")
    await keys.press("1")
    await expect(gm.target("Haywire loader")).to_be_visible()
    await keys.press("?")
    await expect(gm.drawer).to_contain_text("End the turn")
    await keys.press("Escape")

    await gm.use("Note or reminder", {"Name": "Alarm", "Count from": 2})
    await gm.tap("Raise Alarm")
    await expect(gm.page.locator(".pins .count")).to_have_text("3")
    for _ in range(8):
        await sample.command({"do": "end_turn"})
    await expect(gm.page.get_by_role("alert")).to_contain_text("Reminder: flood", ignore_case=True)
    await gm.tap("Done")
    await expect(gm.page.locator(".pins li")).to_have_count(1)


async def test_the_gm_strides_and_strikes_by_keys_and_the_focus_stays_in_sight(sample, visit):
    gm = await visit(sample.gm_token)
    keys, focus = gm.page.keyboard, gm.page.locator(":focus-visible")

    async def press(*names):
        for name in names:
            await keys.press(name)

    await expect(gm.page.locator(".offer").first).to_contain_text("hammer")
    await press("s", "Tab", "Tab")
    await expect(focus).to_contain_text("Stride")
    await press("Enter")
    await expect(focus).to_have_accessible_name("Stride")
    await press("m", "ArrowRight", "Enter")
    await gm.reads("Bulwark moves 5 feet")
    await expect(gm.page.get_by_role("region", name="Actions")).to_be_visible()
    await press("2")
    await expect(focus).to_have_accessible_name("Sidearm")
    await press("s")
    await expect(focus).to_contain_text("Hull mite 1")  # the nearest foe
    await press("Enter")
    await gm.reads("Bulwark Strikes Hull mite 1")
    await expect(focus).to_have_accessible_name("Actions")
    await expect(focus).to_have_css("outline-style", "solid")


async def test_the_first_load_is_under_200_kb(sample, visit):
    responses = []

    async def listen(page):
        page.on("response", lambda response: responses.append(response))

    gm = await visit(sample.gm_token, prepare=listen)
    await expect(gm.page.locator(".offer").first).to_be_visible()
    size = sum([len(gzip.compress(await each.body())) for each in responses])
    assert 50_000 < size < 200_000
