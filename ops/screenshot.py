"""Makes the pictures in the README and the guides.

Run it with `uv run python -m ops.screenshot [NAME...]`. It needs Chromium, on the PATH or named in TURNLOG_CHROMIUM.
"""

import asyncio
import sys
import tempfile
from base64 import b64encode
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from playwright.async_api import Browser, Page, async_playwright

from tests.support.chromium import QUIET, find_chromium
from tests.support.large_sheets import lair_creatures
from turnlog.clients.cli.serve import PAGE
from turnlog.clients.python.client import Client, create_table
from turnlog.server.serving import serving

DOCS = Path(__file__).parent.parent / "docs"
STOWAWAY = {"name": "Stowaway", "hp": 12, "ac": 15, "at": [14, 2], "initiative": 1, "unnoticed": True}
# Every die is given, so the picture changes only when the page does.
OPENING: list[dict[str, Any]] = [
    {"do": "draw", "add": {"fog": [[x, y] for x in range(12, 16) for y in range(5)]}},
    {"do": "draw", "add": {"water": [[x, y] for x in range(3) for y in (8, 9)]}},
    {"do": "start", "dice": {"d20": [12, 8, 6, 20, 8, 5, 3, 1]}},
    {"do": "add", "creature": "stowaway", "sheet": STOWAWAY},
    {"do": "cast", "actor": "cinder", "spell": "dread", "targets": ["mite-1"], "dice": {"d20": [8]}},
    {"do": "strike", "actor": "cinder", "target": "mite-1", "dice": {"d20": [15], "d6": [5]}},
    {"do": "end_turn"},
    {"do": "stride", "actor": "bulwark", "to": [7, 3]},
    {"do": "strike", "actor": "bulwark", "target": "loader", "with": "maul", "dice": {"d20": [13], "d8": [7]}},
]
CAVE = {
    "size": [15, 10],
    "walls": [[7, 0, 7, 2], [7, 8, 7, 10]],
    "water": [[x, y] for x in range(9, 14) for y in range(6, 9)],
    "difficult": [[5, 2], [6, 2], [6, 3]],
}
MARGIN = 24
FRAME = f'<body style="margin:0;padding:{MARGIN}px;display:flex;gap:{MARGIN}px;align-items:center;background:#33445a">'


class Studio:
    """A server and a browser. The shots that are taken stand side by side in one picture."""

    def __init__(self, browser: Browser, port: int, host_key: str) -> None:
        self._browser, self._address, self._host_key = browser, f"127.0.0.1:{port}", host_key
        self._shots: list[tuple[bytes, int, int]] = []

    async def table(self, **fields: Any) -> tuple[Client, str]:
        """The GM's client, which is yet to be entered, and its token."""
        created = await create_table(f"ws://{self._address}/ws", self._host_key, **fields)
        return self.client(created.token), created.token

    def client(self, token: str) -> Client:
        return Client(f"ws://{self._address}/ws", token)

    async def sit(self, token: str, phone: bool = True, dark: bool = False, wait_for: str = ".offer") -> Page:
        page = await self._browser.new_page(
            viewport={"width": 390, "height": 844} if phone else {"width": 1440, "height": 900},
            color_scheme="dark" if dark else "light",
            has_touch=phone,
        )
        await page.goto(f"http://{self._address}/#seat={token}")
        await page.locator(wait_for).first.wait_for()
        return page

    async def shoot(self, page: Page) -> None:
        await page.wait_for_timeout(1000)  # for previews to come, and the map to be framed
        assert page.viewport_size
        self._shots.append((await page.screenshot(), page.viewport_size["width"], page.viewport_size["height"]))

    async def save(self, path: Path) -> None:
        images, widths, heights = zip(*self._shots, strict=True)
        size = {"width": sum(widths) + MARGIN * (len(widths) + 1), "height": max(heights) + 2 * MARGIN}
        page = await self._browser.new_page(viewport=size)  # type: ignore[arg-type]
        tag = '<img style="border-radius:16px" src="data:image/png;base64,{}">'
        await page.set_content(FRAME + "".join(tag.format(b64encode(each).decode()) for each in images))
        await page.screenshot(path=path)
        self._shots = []
        for context in self._browser.contexts:
            await context.close()


async def tap(page: Page, name: str) -> None:
    await page.get_by_role("button", name=name).first.dispatch_event("click")


async def the_sample(studio: Studio) -> None:
    client, token = await studio.table(sample="salvage-bay")
    async with client as gm:
        for command in OPENING:
            await gm.command(command)
        player = await gm.invite("player", ["bulwark"])
    laptop = await studio.sit(token, phone=False, dark=True)
    await laptop.get_by_label("Bulwark, at").hover()
    await laptop.mouse.down()
    box = await laptop.get_by_label("Hull mite 1, at").bounding_box()
    assert box
    await laptop.mouse.move(box["x"] + 3.2 * box["width"], box["y"] + box["height"] / 2)
    await laptop.locator(".route").wait_for()
    await studio.shoot(laptop)
    await studio.shoot(await studio.sit(player))


def in_the_lair(shots: Callable[[Studio, Client, Page], Awaitable[None]]) -> Callable[[Studio], Awaitable[None]]:
    """The shots are of Maren's phone, as her first turn begins."""

    async def picture(studio: Studio) -> None:
        client, _ = await studio.table(ruleset="pf2e", title="The drowned lair")
        async with client as gm:
            for name, sheet in lair_creatures().items():
                await gm.command(do="add", creature=name, sheet=sheet)
            await gm.command(do="start")
            await shots(studio, gm, await studio.sit(await gm.invite("player", ["maren"])))

    return picture


@in_the_lair
async def the_sheet(studio: Studio, gm: Client, phone: Page) -> None:
    await studio.shoot(phone)
    await gm.command(do="cast", actor="maren", spell="ember-mending", targets=["tobin"], dice={"d8": [4] * 5})
    for _ in lair_creatures():
        await gm.command(do="end_turn")
    await phone.get_by_text("Round 2").first.wait_for()
    await phone.wait_for_timeout(500)
    await tap(phone, "Spells")
    await studio.shoot(phone)
    await phone.get_by_label("Search spells").fill("ember")
    await tap(phone, "About Ember Burst")
    await studio.shoot(phone)


@in_the_lair
async def casting(studio: Studio, gm: Client, phone: Page) -> None:
    await tap(phone, "Spells")
    await phone.get_by_role("region", name="Rank 3, Birthright").get_by_text("Hollow Burst").dispatch_event("click")
    await phone.wait_for_timeout(500)
    box = await phone.get_by_label("Brine imp, at").bounding_box()
    assert box
    await phone.mouse.click(box["x"] + box["width"], box["y"])
    await studio.shoot(phone)
    await tap(phone, "Cancel")
    await phone.get_by_text("Ember Mending").dispatch_event("click")
    await studio.shoot(phone)
    await tap(phone, "Cancel")
    await gm.command(do="end")
    await tap(phone, "Prepare spells")
    await studio.shoot(phone)


@in_the_lair
async def questions(studio: Studio, gm: Client, phone: Page) -> None:
    await gm.command(do="act", actor="maren", action="raise-a-shield")
    for _ in range(5):
        await gm.command(do="end_turn")
    await gm.command({"do": "strike", "actor": "imp", "target": "maren", "dice": {"d20": [15], "d12": [10]}})
    await studio.shoot(phone)
    await gm.command(do="answer", actor="maren", choice="pass")
    await gm.command(do="gain", target="maren", condition="wounded", value=2)
    await gm.command(do="damage", target="maren", damage="95 fire")
    await gm.command(do="answer", actor="maren", choice="pass")
    while not (await gm.look())["prompts"]:
        await gm.command(do="end_turn")
    await gm.command(do="answer", actor="maren", choice="pass", dice={"d20": [9]})
    await studio.shoot(phone)


async def the_dragons_turn(studio: Studio) -> None:
    client, token = await studio.table(ruleset="pf2e", title="The drowned lair")
    async with client as gm:
        for name, sheet in lair_creatures().items():
            await gm.command(do="add", creature=name, sheet=sheet)
        await gm.command(do="map", map=CAVE)
        await gm.command(do="start")
        await gm.command(do="cast", actor="maren", spell="ember-dread", targets=["dragon"], dice={"d20": [4]})
        await gm.command(do="end_turn")
    await studio.shoot(await studio.sit(token, phone=False))


async def a_scene(studio: Studio) -> None:
    _, token = await studio.table(ruleset="pf2e", title="The drowned lair")
    laptop = await studio.sit(token, phone=False, wait_for=".toolbar")
    await tap(laptop, "Scenes")
    await tap(laptop, "New scene")
    await laptop.get_by_role("status", name="Preparing").wait_for()
    async with studio.client(parse_qs(urlsplit(laptop.url).fragment)["seat"][0]) as gm:
        await gm.command(do="map", map=CAVE | {"fog": [[x, y] for x in range(7, 15) for y in range(10)]})
        for name in ("dragon", "far-imp"):
            await gm.command(do="add", creature=name, sheet=lair_creatures()[name])
        await gm.command(do="pin", name="The tide", text="The pool rises a foot each round.")
    await studio.shoot(laptop)


async def a_rehearsal(studio: Studio) -> None:
    _, token = await studio.table(sample="salvage-bay")
    laptop = await studio.sit(token, phone=False, wait_for=".toolbar")
    await tap(laptop, "More tools")
    await tap(laptop, "Rehearse this fight")
    await laptop.get_by_text("100 runs").wait_for(timeout=120_000)
    await studio.shoot(laptop)


PICTURES: dict[str, Callable[[Studio], Awaitable[None]]] = {
    "screenshot": the_sample,
    "images/gm-fight": the_dragons_turn,
    "images/gm-scene": a_scene,
    "images/rehearsal": a_rehearsal,
    "images/player-sheet": the_sheet,
    "images/player-casting": casting,
    "images/player-questions": questions,
}


async def make(names: list[str], chromium: str, folder: str) -> None:
    async with (
        serving(f"sqlite:///{folder}/turnlog.db", "127.0.0.1", 0, PAGE, None, False) as running,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        studio = Studio(browser, running.port, running.host_key)
        for name in names:
            await PICTURES[name](studio)
            await studio.save(DOCS / f"{name}.png")
            print(f"Wrote docs/{name}.png")
        await browser.close()


if __name__ == "__main__":
    found = find_chromium()
    if not found:
        sys.exit("Install Chromium, or name it in TURNLOG_CHROMIUM.")
    if not PICTURES.keys() >= set(sys.argv[1:]):
        sys.exit(f"The pictures are {', '.join(PICTURES)}.")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(make(sys.argv[1:] or list(PICTURES), found, scratch))
