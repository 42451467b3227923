"""A real server and real Chromium. Any error in a page's console fails the test that caused it.

All the tests of a process share both, so each module sets `pytestmark = pytest.mark.asyncio(loop_scope="session")`.
"""

import os
import re

import pytest
import pytest_asyncio
from chromium import QUIET, find_chromium
from hosting import HOST_KEY, ServerProcess
from large_sheets import lair_creatures
from person import Person
from playwright.async_api import async_playwright, expect
from tabs import PATIENCE_MS, Tabs

from turnlog.clients.python.client import Client, create_table
from turnlog.server.messages.replies import Invited

# Chromium itself reports each attempt to reach a server that is down; no page can silence that.
SERVER_IS_DOWN = re.compile(r"WebSocket connection to .* failed")

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """Each test makes a table of its own on it. One that failed may have left it stopped."""
    return shared_server if shared_server.process.poll() is None else shared_server.start()


@pytest.fixture(scope="module")
def empty_host(shared_server, tmp_path_factory):
    """For a module that counts on what is in the host's library or list of tables: it starts with none of either."""
    shared_server.kill()
    shared_server.db = f"sqlite:///{tmp_path_factory.mktemp('server')}/turnlog.db"
    shared_server.start()


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def tabs(shared_server):
    if not (path := find_chromium()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Install Chromium, or name it in TURNLOG_CHROMIUM.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=QUIET)
        yield Tabs(browser, f"http://127.0.0.1:{shared_server.port}")
        await browser.close()


@pytest_asyncio.fixture(loop_scope="session")
async def visit(tabs, server):
    """Opens an address, or a seat's token, as a new person. A tab that is prepared or guarded is never used before."""
    errors, people = [], []

    async def open_page(where, phone=False, prepare=None, guarded=False):
        ordinary = not (prepare or guarded)
        person = Person(await (tabs.take(phone) if ordinary else tabs.new(phone, guarded)))
        people.append((person, phone, ordinary))
        person.on("pageerror", lambda error: errors.append(str(error)))
        person.on("console", lambda message: message.type == "error" and errors.append(message.text))
        if prepare:
            await prepare(person.page)
        await person.page.goto(where if "://" in where else f"http://127.0.0.1:{server.port}/#seat={where}")
        return person

    yield open_page
    for person, phone, ordinary in people:
        for event, listener in person.listeners:
            person.page.remove_listener(event, listener)
        await (tabs.give_back(person.page, phone) if ordinary else person.page.context.close())
    assert [error for error in errors if not SERVER_IS_DOWN.search(error)] == []


@pytest_asyncio.fixture(loop_scope="session")
async def lair(server):
    """The GM's client at a fight of large sheets: the turn of Maren, a level-10 caster, with a dragon next."""
    created = await create_table(server.url, HOST_KEY, ruleset="pf2e", title="The lair")
    async with Client(server.url, created.token) as client:
        for name, sheet in lair_creatures().items():
            await client.command({"do": "add", "creature": name, "sheet": sheet})
        await client.command({"do": "start"})

        async def open_link():
            return (await client._ask(Invited, "invite", role="spectator", open=True)).token

        client.open_link = open_link
        client.gm_token = created.token
        yield client


@pytest_asyncio.fixture(loop_scope="session")
async def sample(server):
    """The GM's client at the sample fight, on Bulwark's turn, with the order as the sample lists its creatures."""
    created = await create_table(server.url, HOST_KEY, sample="salvage-bay")
    async with Client(server.url, created.token) as client:
        await client.command({"do": "start", "dice": {"d20": [20, 15, 12, 12, 8, 5, 3, 1]}})
        client.gm_token = created.token
        yield client
