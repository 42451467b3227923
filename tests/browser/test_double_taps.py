"""Finds every control by trying each in turn, drawer within drawer, and double-taps it."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest
from hosting import HOST_KEY
from large_sheets import caster
from own_files import creature_file, map_file
from playwright.async_api import expect

from turnlog.clients.python import Client, create_table
from turnlog.events.commands import Command
from turnlog.rules.durations import TURN_EDGES
from turnlog.server.messages.base import Reply
from turnlog.server.messages.replies import Invited
from turnlog.server.routes import ROUTES

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.usefixtures("empty_host")]

PAGE = "".join(each.read_text("utf-8") for each in (Path(__file__).parents[2] / "clients/web").rglob("*.js"))
# Any request that is not named here is taken to change something, so that a new one must be reached too.
ONLY_ASKING = {
    "about_library", "browse", "builder", "characters", "chronicle", "contents", "drafts", "export", "export_thing",
    "foresee", "history", "interpret", "item_offers", "join", "library", "link", "look", "measure", "picture", "ping",
    "point", "preparations", "preview", "previews", "proposal", "read_text", "receipt", "rehearsal", "rehearsed_run",
    "report", "reward", "scene", "seats", "sheet", "squares", "stat_block", "summary", "summons", "tables", "text",
    "watch", "weigh", "what_if", "why",
}  # fmt: skip
CHANGING = {each.__struct_config__.tag for each in ROUTES} - ONLY_ASKING
ACKNOWLEDGED = ["command", "dispute", "ruling", "take_back", "decline", "reveal_dice", "say", "assign", "revoke"]
# The server makes these commands out of a request, and offers neither.
MADE_BY_THE_SERVER = {"map", "level_up"}
# These go when a file has been chosen, or to ask how far an import has come, and never at a tap.
NOT_TAPPED = {"upload", "import_more"}
INTERNALS = re.compile("|".join([*TURN_EDGES, r"this-turn|\bundefined\b|\bnull\b|NaN|\[object|\b[a-z]+_[a-z]+\b"]))


def all_that_the_page_can_send():
    written = set(re.findall(r'\b(?:do|type): "(\w+)"', PAGE))
    assert not written & MADE_BY_THE_SERVER
    commands = {each.__struct_config__.tag for each in get_args(Command)}
    return (commands | (CHANGING & written)) - MADE_BY_THE_SERVER - NOT_TAPPED - {"command"}


class Crawler:
    """A control that was tried on one page is passed over on the later ones, unless it is named in `again`."""

    def __init__(self, visit):
        self._visit, self._tried, self.sent = visit, [], set()
        self.missed, self.internals = [], set()

    async def open(self, where, ready):
        async def prepare(page):
            start = f"startCrawler({json.dumps(sorted(CHANGING))}, {json.dumps(ACKNOWLEDGED)});"
            await page.add_init_script(Path(__file__).with_name("crawler.js").read_text("utf-8") + start)

        person = await self._visit(where, prepare=prepare, guarded=True)
        await expect(person.page.locator(ready).first).to_be_visible()
        return person

    async def crawl(self, person, again=(), close=True):
        """Return the kinds of command that it sent."""
        page, kinds = person.page, set()
        done = [each for each in self._tried if not each.endswith(tuple(f": {name}" for name in again))]
        tap = await page.evaluate("done => crawler.begin(done)", done)
        while tap:
            await page.mouse.dblclick(*tap["point"])
            outcome = await page.evaluate("crawler.next()")
            sent = outcome["sent"]
            print(tap["path"], sent)  # shown if the test fails
            assert not sent if tap["repeats"] else outcome["taps"] == 1, tap["path"]
            assert all(sent.count(each) == 1 for each in sent), tap["path"]
            self.internals |= set(INTERNALS.findall(outcome["text"]))
            self.missed += outcome["missed"]
            kinds |= {each["command"]["do"] if "command" in each else each["type"] for each in sent}
            tap = outcome["next"]
        self._tried = await page.evaluate("crawler.tried()")
        self.sent |= kinds
        if close:
            await page.close()
        return kinds


HEX = {"actions": 0, "targets": 1, "operations": [{"do": "by-hand", "text": "The target takes 3 cold damage."}]}
WAVER = {"actions": 0, "operations": [{"do": "choose", "name": "way", "options": ["left", "right"]}]}
ANA = {
    "name": "Ana", "pc": True, "side": "party", "level": 2, "hp": 20, "ac": 15, "at": [1, 1], "initiative": 30,
    "hero_points": 1, "money": "300 credits", "skills": {"crafting": 8}, "spell_dc": 17, "slots": {"1": 3},
    "strikes": {"club": {"attack": 5, "damage": "1d6 bludgeoning"}}, "gear": {"kit": {"tools": ["crafting"]}},
    "spells": {"hum": {"actions": 0, "lasts": "sustained"}, "ward": {"actions": 0, "lasts": "daily"}},
    "abilities": {
        "hex": HEX, "waver": WAVER, "sunny": {"passive": True, "rules": [{"rule": "toggle", "name": "in-sunlight"}]},
    },
}  # fmt: skip
ORC = {"hp": 20, "ac": 15, "side": "foes", "strikes": ANA["strikes"]}


async def set_the_table(gm, url):
    """Ana's turn, with one of everything that has a control of its own. Return the seats' tokens."""
    await gm.command(do="house_rules", rules={"gm_approves": True})
    seats = {"door": (await gm._ask(Invited, "invite", role="spectator", open=True)).token}
    async with Client(url, seats["door"]) as guest:
        seats["newcomer"] = (await guest._ask(Invited, "claim", id="a-newcomers-claim")).token
    await gm.command(do="map", map={"size": [6, 4], "doors": [{"at": [1, 1, 2, 1]}]})
    await gm.command(do="add", creature="ana", sheet=ANA)
    await gm.command(do="add", creature="bo", sheet=caster(1, "Bo") | {"at": [0, 3], "initiative": 40})
    for place, name in enumerate(("orc", "reserve", "fallen")):
        await gm.command(do="add", creature=name, sheet=ORC | {"at": [2, place], "initiative": 9 - place})
    await gm.command(do="hold_back", targets=["reserve"], name="Reinforcements")
    await gm.command(do="damage", target="fallen", damage="20 fire")
    await gm.command(do="pin", name="Alarm", count=1)
    await gm.command(do="cast", actor="ana", spell="ward")
    await gm.command(do="start")
    await gm.command(do="delay", actor="bo")
    await gm.command(do="gain", target="ana", condition="frightened", value=2)
    await gm.command(do="cast", actor="ana", spell="hum")
    await gm.command(do="act", actor="ana", action="hex", target="orc")
    seats |= {name: await gm.invite("player", [name]) for name in ("ana", "bo")}
    async with Client(url, await gm.invite("player", ["ana"])) as ana:
        await ana.command(do="strike", actor="ana", target="orc")
        await ana.dispute((await ana.history())[-1].cursor, "I was flanking")
        await ana.ask_take_back()
    async for _ in gm.import_files([("cave.json", map_file("Cave")), ("aa.json", creature_file("Aardwolf"))]):
        pass
    await gm._ask(Reply, "prepare_scene", id="1", from_table=True, name="Next week")
    return seats


def file(name, data):
    return {"name": name, "mimeType": "application/json", "buffer": data}


async def press(person, *names):
    """Leaves no guard behind."""
    for name in names:
        control = person.page.get_by_role("button", name=name).or_(person.page.locator("summary", has_text=name))
        await control.first.dispatch_event("click")


async def in_the_fight(crawler, gm, seats):
    await crawler.crawl(await crawler.open(seats["gm"], ".offer"))
    again = ["Why, and more", "Flag as disputed", "Roll a check", "Settings"]
    assert {"check", "dispute", "take_back"} <= await crawler.crawl(await crawler.open(seats["ana"], ".offer"), again)
    await gm.command(do="end_turn")
    await crawler.crawl(await crawler.open(seats["gm"], ".stat-block"))


async def after_the_fight(crawler, gm, seats):
    await gm.command(do="end")
    await gm.command(do="stock", name="rope", item={"price": "1 credit"})
    await gm.command(do="plan", actor="ana", activity="craft", name="rope")
    await gm.command(do="explore", actor="ana", activity="investigate")
    await gm.command(do="pin", name="Bell", after="1 round")
    await gm.command(do="pass_time", time="1 minute")
    await crawler.crawl(await crawler.open(seats["gm"], ".offer"), ["More tools", "Campaign", "Downtime", "Trade"])

    bo = await crawler.open(seats["bo"], ".offer")
    await press(bo, "Settings", "Update from a file")
    await bo.drawer.get_by_label("An export").set_input_files(file("bo.json", creature_file("Bo", pc=True)))
    await expect(bo.drawer).to_contain_text("What would change")
    await crawler.crawl(bo, close=False)
    await press(bo, "Close")
    await crawler.crawl(bo, ["Spells"])

    ana = await crawler.open(seats["ana"], ".offer")
    await press(ana, "More actions")
    await ana.page.get_by_label("Search actions").fill("extend")
    await crawler.crawl(ana, close=False)
    await gm.command(do="act", actor="ana", action="waver")
    await expect(ana.prompt).to_be_visible()
    await crawler.crawl(ana)


async def before_sitting_down(crawler, server, seats):
    await crawler.crawl(await crawler.open(seats["door"], ".listed"))
    again = ["Or build it here, step by step", "Finishing details: unfinished"]
    await crawler.crawl(await crawler.open(seats["newcomer"], ".fight"), again)
    host = await crawler.open(server.gm_link, ".listed")
    await host.page.get_by_label("An export").set_input_files(file("table.jsonl", b"{}"))
    await expect(host.page.get_by_role("alert")).to_be_visible()
    await crawler.crawl(host)


async def test_every_control_acts_once_and_every_kind_of_command_is_reached(server, visit):
    crawler, created = Crawler(visit), await create_table(server.url, HOST_KEY)
    async with Client(server.url, created.token) as gm:
        seats = await set_the_table(gm, server.url) | {"gm": created.token}
        await in_the_fight(crawler, gm, seats)
        await after_the_fight(crawler, gm, seats)
        await before_sitting_down(crawler, server, seats)
    unreached = all_that_the_page_can_send() - crawler.sent
    assert not unreached, f"No control that was tapped sends {sorted(unreached)}. Set the table so that one does."
    assert crawler.missed == []
    assert crawler.internals == set()
