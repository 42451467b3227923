import asyncio
import json

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


class Network:
    """Stands between a page and its server, and loses what it is told to."""

    def __init__(self):
        self.losing = None  # "answers", or "everything"
        self.commands = []
        self.joins = []
        self.garbling_cursors = False
        self.lost_an_ack = asyncio.Event()
        self.sent_squares = asyncio.Event()

    async def intercept(self, page):
        await page.route_web_socket("**/ws", self._connect)

    def _connect(self, page_side):
        self._page_side, server_side = page_side, page_side.connect_to_server()

        def from_page(frame):
            if (request := json.loads(frame))["type"] == "join":
                self.joins.append("after" in request)
                if self.garbling_cursors and "after" in request:
                    frame = json.dumps(request | {"after": "from-another-log"})
            if self.losing != "everything":
                self.commands += [request["id"]] if request["type"] == "command" else []
                server_side.send(frame)

        def from_server(frame):
            if not self.losing:
                page_side.send(frame)
                if "squares" in json.loads(frame):
                    self.sent_squares.set()
            elif json.loads(frame)["type"] == "ack":
                self.lost_an_ack.set()

        page_side.on_message(from_page)
        server_side.on_message(from_server)

    async def drop(self):
        self.losing = "everything"
        await self._page_side.close()

    async def recover(self):
        self.losing = None
        await self._page_side.close()


async def test_a_tap_whose_answer_was_lost_is_sent_again_and_counts_once(sample, visit):
    network = Network()
    player = await visit(await sample.invite("player", ["bulwark"]), phone=True, prepare=network.intercept)
    await player.take("Stride")
    await expect(player.page.get_by_role("button", name="Square 3, 3")).to_be_visible()
    network.losing = "answers"
    await player.tap("Square 3, 3")
    await asyncio.wait_for(network.lost_an_ack.wait(), 20)
    await network.recover()
    await expect(player.page.get_by_role("region", name="Actions")).to_be_visible()
    await expect(player.card).to_contain_text("2 actions")
    first, second = network.commands
    assert first == second


async def test_a_silent_socket_is_replaced_and_a_stale_tap_is_dropped(sample, visit):
    network = Network()

    async def prepare(page):
        await page.clock.install()
        await network.intercept(page)

    player = await visit(await sample.invite("player", ["bulwark"]), phone=True, prepare=prepare)
    await player.take("Stride")
    await expect(player.page.get_by_role("button", name="Square 3, 3")).to_be_visible()
    network.losing = "everything"
    await player.tap("Square 3, 3")
    await sample.command({"do": "end_turn"})
    await player.page.clock.fast_forward(10_000)
    await expect(player.offline).to_be_visible()
    network.losing = None
    await player.page.clock.fast_forward(10_000)
    await expect(player.notice).to_contain_text("the table has moved on")
    await expect(player.turn).to_contain_text("Flicker's turn")
    assert network.commands == []


async def test_a_page_whose_cursor_is_refused_joins_afresh(sample, visit):
    network = Network()
    player = await visit(await sample.invite("player", ["bulwark"]), prepare=network.intercept)
    await expect(player.turn).to_contain_text("Your turn")
    network.garbling_cursors = True
    await network.recover()
    await sample.command({"do": "end_turn"})
    await expect(player.turn).to_contain_text("Flicker's turn")
    await expect(player.offline).to_be_hidden()
    assert network.joins == [False, True, False]


async def test_a_page_with_no_good_link_says_what_to_do(server, visit):
    stranger = await visit("no-such-token")
    await expect(stranger.page.get_by_role("alert")).to_contain_text("ask the GM for a new link")
    await stranger.page.goto(f"http://127.0.0.1:{server.port}/#host=wrong")
    await expect(stranger.page.get_by_role("alert")).to_contain_text("not this server's host key")
    await stranger.page.goto(f"http://127.0.0.1:{server.port}/")
    await expect(stranger.page.get_by_role("heading", level=1)).to_have_text("You need a link to sit down")


async def test_a_stride_has_its_squares_after_the_connection_drops_and_a_step_says_why_it_has_none(sample, visit):
    network = Network()
    player = await visit(await sample.invite("player", ["bulwark"]), phone=True, prepare=network.intercept)
    await asyncio.wait_for(network.sent_squares.wait(), 20)
    await network.drop()
    await expect(player.offline).to_be_visible()
    await player.take("Step")
    await expect(player.page.locator(".step")).to_contain_text("cannot be shown offline")
    await player.tap("Cancel")
    await player.take("Stride")
    await player.tap("Square 3, 3")
    await expect(player.page.locator(".waiting-tap")).to_contain_text("Stride")
