"""Chromium's tabs, which are used again by later tests.

A new tab takes about three seconds of CPU to fetch and compile the page, and one that has it takes under one.
"""

from tap_counting import COUNT_TAPS

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 20_000
# A test taps faster than any finger, so only the tests of taps themselves wait for the guard against double taps.
UNGUARDED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".tap-guard { display: none } .prompt * { animation: none !important }");
    document.adoptedStyleSheets = [sheet];
}"""


class Tabs:
    """Each is in a browser context of its own, and so shares no storage with another."""

    def __init__(self, browser, origin):
        self._browser, self._origin = browser, origin
        self._spare = {True: [], False: []}

    async def new(self, phone, guarded=False):
        page = await (await self._browser.new_context(**(PHONE if phone else LAPTOP))).new_page()
        page.set_default_timeout(PATIENCE_MS)
        await page.add_init_script(COUNT_TAPS + ("" if guarded else UNGUARDED))
        return page

    async def take(self, phone):
        return self._spare[phone].pop() if self._spare[phone] else await self.new(phone)

    async def give_back(self, page, phone):
        """It forgets everything but the page's files."""
        if page.is_closed() or page.context.pages != [page] or not page.url.startswith(f"{self._origin}/"):
            return await page.context.close()
        await page.evaluate("sessionStorage.clear()")
        await page.goto("about:blank")
        tools = await page.context.new_cdp_session(page)
        stores = "local_storage,indexeddb,cache_storage"
        await tools.send("Storage.clearDataForOrigin", {"origin": self._origin, "storageTypes": stores})
        await tools.send("Page.resetNavigationHistory")
        await tools.detach()
        await page.context.clear_permissions()
        await page.emulate_media(color_scheme="light")
        if page.viewport_size != (size := (PHONE if phone else LAPTOP)["viewport"]):
            await page.set_viewport_size(size)
        return self._spare[phone].append(page)
