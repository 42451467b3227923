"""What a person does on the page, for the browser tests."""

from axe_playwright_python.base import AXE_SCRIPT
from playwright.async_api import expect

# Two frames, so that the map has been framed for the layout that is on the screen.
ON_SCREEN = """async (world, [x, y]) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const point = new DOMPoint(x * 40, y * 40).matrixTransform(world.getScreenCTM());
    return [point.x, point.y];
}"""
FIND_GRAVE_FAULTS = """async ([part, options]) => {
    const { violations } = await axe.run(part ?? document, { resultTypes: ["violations"], ...options });
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    return grave.flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary]));
}"""


class Person:
    """Someone at the table, with a browser of their own."""

    def __init__(self, page):
        self.page = page
        self.turn = page.get_by_role("status", name="Turn")
        self.card = page.locator(".card")
        self.log = page.locator(".log")
        self.drawer = page.get_by_role("dialog")
        self.prompt = page.get_by_role("alertdialog")
        self.notice = page.locator(".notice")
        self.offline = page.locator(".offline")
        self.map = page.locator(".map")
        self.readout = page.get_by_role("status", name="On the map")
        self.listeners = []

    def on(self, event, listener):
        """Use this and not `page.on`, whose listener would stay for the next test that has this tab."""
        self.listeners.append((event, listener))
        self.page.on(event, listener)

    def place(self, name):
        return self.page.locator(".place").filter(has=self.page.get_by_text(name, exact=True))

    async def tap(self, name, within=None):
        await (within or self.page).get_by_role("button", name=name, exact=True).click()

    async def show(self, name):
        await self.place(name).get_by_role("button").first.click()
        await expect(self.card.get_by_role("heading", level=2)).to_have_text(name)

    async def take(self, action, barred=False):
        """The offers follow an update by a moment, and until then one may still be barred."""
        offers = self.page.locator(f".offer:visible{'.barred' if barred else ':not(.barred)'}")
        await offers.filter(has=self.page.get_by_text(action, exact=True)).first.click()

    async def cast(self, spell, shelf):
        """From the list of a caster with many spells."""
        await self.page.get_by_role("button", name="Spells", exact=True).click()
        await self.shelf(shelf).locator(".offer:not(.barred)").filter(has_text=spell).click()

    def shelf(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def target(self, name):
        return self.page.locator(".target").filter(has=self.page.get_by_text(name, exact=True))

    async def fill(self, fields, within=None):
        for label, value in fields.items():
            field = (within or self.drawer).get_by_label(label, exact=True)
            if value is True:
                await field.check()
            elif await field.evaluate("field => field.tagName") == "SELECT":
                await field.select_option(label=value)
            else:
                await field.fill(str(value))

    def part(self, name):
        """A folded part of the editor, or an item on the card."""
        return self.page.get_by_role("group", name=name, exact=True)

    async def add_fields(self, fields, within=None):
        """Those that the editor keeps behind Add…. With None, one is only added."""
        within = within or self.drawer
        for label, value in fields.items():
            await within.get_by_role("button", name="Add…").last.click()
            await within.locator(".finds").get_by_text(label, exact=True).click()
            if value is not None:
                await self.fill({label: value}, within)

    async def pick(self, entry, within=None):
        await (within or self.drawer).get_by_label("Search the library").last.fill(entry)
        await self.drawer.locator(".finds").get_by_text(entry, exact=True).click()

    async def submit(self):
        await self.drawer.locator(".submit").click()
        await expect(self.drawer).to_be_hidden()

    async def use(self, tool, fields=None, more=False):
        if more:
            await self.tap("More tools")
        await self.tap(tool)
        await self.fill(fields or {})
        await self.submit()

    async def end_encounter(self):
        await self.tap("End encounter")
        await self.tap("End the encounter")
        await expect(self.drawer.get_by_role("table")).to_contain_text("Dealt")

    async def roll(self, d20, total=None):
        await self.tap(str(d20), self.prompt)
        if total is not None:
            await self.prompt.get_by_label("Total of").fill(str(total))
            await self.tap("Enter", self.prompt)
        await expect(self.prompt).to_be_hidden()

    async def end_turn(self, of):
        await expect(self.turn.locator("strong")).to_contain_text(of)
        await self.tap("End turn")

    async def reads(self, text):
        await expect(self.log).to_contain_text(text)

    async def is_accessible(self, part=None):
        """Only contrast can differ in the dark."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE_SCRIPT)
        for scheme, options in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
            await self.page.emulate_media(color_scheme=scheme)
            faults = await self.page.evaluate(FIND_GRAVE_FAULTS, [part, options])
            assert not faults, (scheme, faults)

    def token(self, name, at=""):
        return self.map.get_by_label(f"{name}, at {at}")

    async def pixel(self, x, y):
        """Where a point of the map is on the screen. Whole numbers are corners."""
        return await self.map.locator(".world").evaluate(ON_SCREEN, [x, y])

    async def tap_map(self, x, y):
        await self.page.mouse.click(*await self.pixel(x, y))

    async def drag(self, start, end, drop=True):
        await self.page.mouse.move(*await self.pixel(*start))
        await self.page.mouse.down()
        await self.page.mouse.move(*await self.pixel(*end), steps=3)
        if drop:
            await self.page.mouse.up()

    async def swipe(self, *fingers):
        """Each finger goes from one pixel to another, all at once."""
        screen = await self.page.context.new_cdp_session(self.page)
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            points = [{"x": x + share * (to_x - x), "y": y + share * (to_y - y)} for (x, y), (to_x, to_y) in fingers]
            await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
