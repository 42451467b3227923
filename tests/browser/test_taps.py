"""A tap does what was meant, once; nothing is lost without asking; and there is always a way back."""

import pytest
from large_sheets import caster
from own_files import creature_file
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def double_tap(person, control):
    """With a finger's drift, and time between the halves for the server to answer and the page to change."""
    await expect(control).to_have_css("pointer-events", "auto")
    await control.scroll_into_view_if_needed()
    box = await control.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await person.page.evaluate("window.holdTimers = true")
    await person.page.touchscreen.tap(x, y)
    await person.page.wait_for_timeout(250)
    await person.page.touchscreen.tap(x + 9, y - 7)
    await person.page.evaluate("window.holdTimers = false")


# However slow the machine is, the two halves then fall within the guard's time.
HOLD_TIMERS = """{
    const later = setTimeout;
    window.setTimeout = (run, ms) => later(function due() {
        ms === 500 && window.holdTimers ? later(due, 20) : run();
    }, ms);
}"""


async def test_the_second_half_of_a_double_tap_lands_on_nothing(lair, visit):
    await lair.command({"do": "act", "actor": "maren", "action": "raise-a-shield"})
    await lair.command({"do": "end_turn"})
    gm = await visit(lair.gm_token, True, lambda page: page.add_init_script(HOLD_TIMERS), guarded=True)
    await double_tap(gm, gm.page.get_by_role("button", name="End turn"))
    await expect(gm.turn).to_contain_text("Wren's turn")
    await double_tap(gm, gm.page.locator(".offer", has_text="Blade"))  # its targets appear under the finger
    await expect(gm.target("Reef imp")).to_be_visible()
    blow = {"do": "strike", "actor": "imp", "target": "maren", "dice": {"d20": [15]}, "override": "Out of turn"}
    await lair.command(blow)
    await double_tap(gm, gm.prompt.get_by_role("button", name="No"))  # and End turn comes back
    await expect(gm.prompt).to_be_hidden()
    state = await lair.look()
    assert (state["turn"], state["creatures"]["wren"]["actions"]) == ("wren", 3)


async def test_a_tap_on_a_dead_connection_is_shown_and_can_be_withdrawn(server, lair, visit):
    token = await lair.invite("player", ["maren"])
    player = await visit(token, phone=True)
    waiting = player.page.locator(".waiting-tap")
    await player.take("Staff")
    server.kill()
    await expect(player.offline).to_be_visible()
    await player.target("Reef imp").click()
    await expect(waiting).to_contain_text("Strike: Reef imp")
    await player.is_accessible()
    await player.tap("Cancel")
    await expect(waiting).to_be_hidden()
    await player.tap("End turn")
    await player.tap("Withdraw: End turn")
    await player.take("Stride")
    await player.tap_map(4.5, 6.5)
    await player.tap_map(3.5, 6.5)
    await expect(waiting).to_have_count(1)

    context = player.page.context
    async with player.page.expect_event("dialog") as asking:
        await player.page.close(run_before_unload=True)
    await (await asking.value).accept()
    server.start()
    again = type(player)(await context.new_page())
    await again.page.goto(f"http://127.0.0.1:{server.port}/#seat={token}")
    await expect(again.token("Maren", "4, 6")).to_be_visible()
    await expect(again.card).to_contain_text("2 actions")
    await expect(again.turn).to_contain_text("Your turn")


async def test_a_question_of_life_and_death_hides_neither_the_roll_nor_reroll_nor_the_chat(lair, visit):
    fallen = caster(10, "Isolde") | {"current_hp": 0, "conditions": {"dying": 3}, "initiative": 29}
    await lair.command({"do": "add", "creature": "isolde", "sheet": fallen})
    player = await visit(await lair.invite("player", ["isolde"]), phone=True)
    while not (await lair.look())["prompts"]:
        await lair.command({"do": "end_turn"})
    await expect(player.prompt).to_contain_text("A failure is death")
    await lair.command({"do": "answer", "actor": "isolde", "choice": "pass", "dice": {"d20": [9]}})
    await expect(player.prompt).to_contain_text("Isolde is about to die")
    await expect(player.prompt.get_by_role("button", name="No, and die")).to_be_visible()
    await player.page.locator(".latest").get_by_text("9 against 13").click(trial=True)
    await player.page.get_by_role("button", name="Reroll with a Hero Point").click(trial=True)
    await player.is_accessible()
    await player.tap("Log")
    await player.page.get_by_label("Message").click(trial=True)


async def test_a_turn_that_begins_leaves_the_keyboard_alone(lair, visit):
    await lair.command({"do": "end_turn"})
    player = await visit(await lair.invite("player", ["wren"]), phone=True)
    await player.tap("Log")
    await player.page.get_by_label("Message").press_sequentially("I was")
    await lair.command({"do": "end_turn"})
    await expect(player.turn).to_contain_text("Your turn")
    await player.page.keyboard.type(" thinking", delay=20)
    await expect(player.page.get_by_label("Message")).to_have_value("I was thinking")
    await expect(player.page.get_by_label("Message")).to_be_visible()


async def test_back_and_escape_close_a_drawer_but_ask_before_losing_a_form(lair, visit):
    gm, asked = await visit(lair.gm_token), []
    answers = iter(["dismiss", "dismiss", "accept"])
    gm.on("dialog", lambda dialog: asked.append(dialog.message) or getattr(dialog, next(answers))())
    await gm.tap("Damage")
    await expect(gm.drawer).to_be_visible()
    await gm.page.go_back()
    await expect(gm.drawer).to_be_hidden()
    await gm.tap("Damage")
    await gm.fill({"Amount": "lots", "Wren": True})
    await gm.page.keyboard.press("Escape")
    await gm.drawer.locator(".submit").click()
    await expect(gm.notice).to_contain_text('"lots"')
    await expect(gm.notice).not_to_contain_text("command.")
    await expect(gm.notice.get_by_role("button", name="Allow anyway")).to_have_count(0)
    async with gm.page.expect_event("dialog"):
        await gm.page.evaluate("history.back()")
    await expect(gm.drawer.get_by_label("Amount")).to_have_value("lots")
    await gm.page.keyboard.press("Escape")
    await expect(gm.drawer).to_be_hidden()
    assert asked == ["Discard what you have filled in?"] * 3


async def test_a_milestone_goes_only_to_those_ticked_and_a_plan_opens_as_it_is(lair, visit):
    await lair.command({"do": "end"})
    job = {"activity": "earn-income", "stat": "nature", "level": 3, "override": "A friend's orchard"}
    await lair.command({"do": "plan", "actor": "maren", **job})
    gm = await visit(lair.gm_token)
    await gm.tap("Award XP")
    await gm.drawer.get_by_text("Only to some").click()
    await gm.fill({"Wren": True})
    await gm.drawer.get_by_role("button", name="Milestone").click()
    await expect(gm.drawer).to_be_hidden()
    creatures = (await lair.look())["creatures"]
    assert [creatures[each]["xp"] for each in ("maren", "wren", "tobin")] == [0, 1000, 0]
    await gm.tap("Explore, downtime, trade…")
    await gm.tap("Downtime")
    await gm.tap("Details", gm.part("Maren"))
    await expect(gm.part("Maren").get_by_label("Skill")).to_have_value("nature")
    await expect(gm.part("Maren").get_by_label("Job's level")).to_have_value("3")


async def test_there_is_a_way_back_from_a_wrong_hero_and_from_one_that_has_gone(lair, visit):
    door = await lair.open_link()
    player = await visit(door, phone=True)
    player.on("dialog", lambda dialog: dialog.accept())
    await player.tap("Wren")
    await player.tap("Settings")
    await player.tap("Pick another character")
    await expect(player.page.get_by_role("button", name="Wren", exact=True)).to_be_enabled()
    await player.tap("Tobin")
    await player.tap("Settings")
    await player.tap("Play on another device")
    tablet = await visit(await player.drawer.get_by_label("Link: Your seat").input_value(), phone=True)
    await expect(tablet.card).to_contain_text("40/150 HP")

    await lair.command({"do": "remove", "target": "tobin"})
    for name in ("Bo", "Cy"):
        await expect(tablet.page.get_by_text("Your character is no longer at the table")).to_be_visible()
        await tablet.tap("Bring your character")
        file = {"name": f"{name}.json", "mimeType": "application/json", "buffer": creature_file(name, 2, pc=True)}
        await tablet.drawer.get_by_label("An export of the character").set_input_files(file)
        await expect(tablet.card.get_by_role("heading", level=2)).to_have_text(name)
        await lair.command({"do": "undo"})
        await tablet.tap("Close")
