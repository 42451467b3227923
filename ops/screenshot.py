"""Makes docs/screenshot.png: the sample fight on the GM's laptop, beside a player's phone.

Run it with `uv run python ops/screenshot.py`. It needs Chromium, on the PATH or named in TURNLOG_CHROMIUM.
"""

import asyncio
import os
import shutil
import sys
import tempfile
from base64 import b64encode
from pathlib import Path
from typing import Any

from playwright.async_api import Browser, async_playwright

from turnlog.clients.cli.serve import PAGE
from turnlog.clients.python.client import Client, create_table
from turnlog.server.serving import serving

PICTURE = Path(__file__).parent.parent / "docs" / "screenshot.png"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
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
FRAME = """<body style="margin:0;padding:24px;display:flex;gap:24px;align-items:center;background:#33445a">
<img style="border-radius:12px" src="data:image/png;base64,{}">
<img style="border-radius:24px" src="data:image/png;base64,{}">"""


async def view(browser: Browser, link: str, phone: bool) -> str:
    page = await browser.new_page(
        viewport={"width": 390, "height": 844} if phone else {"width": 1440, "height": 900},
        color_scheme="light" if phone else "dark",
    )
    await page.goto(link)
    await page.locator(".offer").first.wait_for()
    if not phone:
        await page.get_by_label("Bulwark, at").hover()
        await page.mouse.down()
        box = await page.get_by_label("Hull mite 1, at").bounding_box()
        assert box
        await page.mouse.move(box["x"] + 3.2 * box["width"], box["y"] + box["height"] / 2)
        await page.locator(".route").wait_for()
    return b64encode(await page.screenshot()).decode()


async def picture(chromium: str, folder: str) -> None:
    async with serving(f"sqlite:///{folder}/turnlog.db", "127.0.0.1", 0, PAGE, None, True) as running:
        address = f"127.0.0.1:{running.port}"
        created = await create_table(f"ws://{address}/ws", running.host_key, sample="salvage-bay")
        async with Client(f"ws://{address}/ws", created.token) as gm:
            for command in OPENING:
                await gm.command(command)
            player = await gm.invite("player", ["bulwark"])
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
            laptop = await view(browser, f"http://{address}/#seat={created.token}", phone=False)
            phone = await view(browser, f"http://{address}/#seat={player}", phone=True)
            both = await browser.new_page(viewport={"width": 1902, "height": 948})
            await both.set_content(FRAME.format(laptop, phone))
            await both.screenshot(path=PICTURE)
            await browser.close()


if __name__ == "__main__":
    found = os.environ.get("TURNLOG_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    if not found:
        sys.exit("Install Chromium, or name it in TURNLOG_CHROMIUM.")
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(picture(found, scratch))
    print(f"Wrote {PICTURE}")
