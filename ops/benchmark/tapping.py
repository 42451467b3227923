"""What a tap costs in Chromium and on the server, with a level-20 caster's sheet and with a sample's."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager
from typing import Any

from playwright.async_api import Browser, async_playwright

from ops.benchmark.figure import Figure
from ops.benchmark.servers import KEY, TURNLOG, Server, running
from tests.support.chromium import QUIET, find_chromium
from tests.support.large_sheets import caster
from turnlog.clients.python.client import Client, create_table

STRIKES, WARMING_UP = 30, 10
_Striking = Callable[[], Awaitable[tuple[float, float]]]
# It runs in the page, because Playwright's own looking for elements would be counted as the page's work.
_UNTIL = """async (actions) => {
    const there = () => document.querySelector(".economy").textContent.includes(actions);
    while (!there()) await new Promise((resume) => setTimeout(resume, 20));
    await new Promise((resume) => setTimeout(resume, 150));  // the offers follow the update
}"""
_TAP = """async (control) => {
    document.querySelector(control).click();
    await new Promise((resume) => setTimeout(resume, 100));
}"""


@asynccontextmanager
async def _striker(browser: Browser, server: Server, sheet: dict[str, Any] | None) -> AsyncIterator[_Striking]:
    """Gives a function that taps a Strike and undoes it, and returns the page's CPU seconds and the server's."""
    created = await create_table(server.url, KEY, sample="salvage-bay")
    async with Client(server.url, created.token) as gm:
        if sheet:
            await gm.command(do="revise", target="bulwark", sheet=sheet | {"reactions": []})
        await gm.command(do="adjust", target="bulwark", at=[7, 3])
        await gm.command(do="start", dice={"d20": [20] + [1] * 7})
        page = await browser.new_page(viewport={"width": 390, "height": 844})
        await page.goto(f"http://127.0.0.1:{server.port}/#seat={await gm.invite('player', ['bulwark'])}")
        await page.locator(".offer").first.wait_for()
        metrics = await page.context.new_cdp_session(page)
        await metrics.send("Performance.enable", {"timeDomain": "threadTicks"})

        async def spent() -> tuple[float, float]:
            found = {each["name"]: each["value"] for each in (await metrics.send("Performance.getMetrics"))["metrics"]}
            return sum(found[f"{kind}Duration"] for kind in ("Script", "Layout", "RecalcStyle")), server.cpu_seconds()

        async def strike() -> tuple[float, float]:
            before = await spent()
            for control in (".offer", ".target"):
                await page.evaluate(_TAP, control)
            await page.evaluate(_UNTIL, "2 actions")
            await gm.command(do="undo")
            await page.evaluate(_UNTIL, "3 actions")
            after = await spent()
            return after[0] - before[0], after[1] - before[1]

        yield strike


async def _both() -> list[list[float]]:
    """The two tables take turns, so that whatever else the machine is doing weighs on both alike."""
    with running(TURNLOG) as server:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
            async with _striker(browser, server, caster(20)) as large, _striker(browser, server, None) as small:
                pairs = [(await large(), await small()) for _ in range(WARMING_UP + STRIKES)][WARMING_UP:]
    return [[sum(pair[table][part] for pair in pairs) * 1e3 / STRIKES for part in (0, 1)] for table in (0, 1)]


def figures() -> Iterator[Figure]:
    for whose, large, small in zip(("The page's", "Server"), *asyncio.run(_both()), strict=True):
        yield Figure(
            f"{whose} CPU for a tapped Strike and its undo, a level-20 caster; a sample's hero", "ms", large, small, 1
        )
