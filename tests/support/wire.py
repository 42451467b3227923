"""A server in the test's own event loop, and seats that speak raw frames to it."""

import asyncio
import contextlib
import json
import uuid

from websockets.asyncio.client import connect

from turnlog.clients.cli.serve import PAGE
from turnlog.server.serving import serving

KEY = "a-key-for-tests"
HERO = {
    "pc": True,
    "hp": 31,
    "ac": 17,
    "initiative": 20,
    "strikes": {"blade": {"attack": 7, "damage": "1d8+4 slashing"}},
}
FOE = {
    "hp": 7919,
    "ac": 1013,
    "will": 2027,
    "initiative": -3001,
    "strikes": {"axe": {"attack": 4057, "damage": "3 slashing"}},
}


class Wire:
    def __init__(self, socket):
        self.socket, self.frames, self.token = socket, [], None

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def until(self, *types):
        while True:
            self.frames.append(json.loads(await asyncio.wait_for(self.socket.recv(), 30)))
            if self.frames[-1]["type"] in (*types, "refused"):
                return self.frames[-1]

    async def ask(self, answer, **message):
        await self.send(**message)
        return await self.until(answer)

    async def attempt(self, command_id=None, **fields):
        command = {key.rstrip("_"): value for key, value in fields.items()}
        return await self.ask("ack", type="command", id=command_id or uuid.uuid4().hex, command=command)

    async def do(self, command_id=None, **fields):
        answer = await self.attempt(command_id, **fields)
        assert answer["type"] == "ack", answer

    async def look(self):
        """Frames are in order, so every earlier update has been read once this returns."""
        return (await self.ask("state", type="look"))["state"]

    @property
    def updates(self):
        return [frame for frame in self.frames if frame["type"] == "update"]


class Venue:
    def __init__(self, port, stack, hub=None):
        self.hub, self.port, self._stack = hub, port, stack
        self.url = f"ws://127.0.0.1:{port}/ws"

    async def wire(self, **options):
        return Wire(
            await self._stack.enter_async_context(
                connect(self.url, proxy=None, max_size=None, close_timeout=0.1, **options)
            )
        )

    async def join(self, token, after=None):
        wire = await self.wire(max_queue=None)
        wire.token = token
        wire.welcome = await wire.ask("welcome", type="join", token=token, **({"after": after} if after else {}))
        return wire

    async def table(self, **sheets):
        created = await (await self.wire()).ask("created", type="create", key=KEY, ruleset="sf2e", title="A table")
        gm = await self.join(created["token"])
        for name, sheet in sheets.items():
            await gm.do(do="add", creature=name, sheet=sheet)
        return gm

    async def guest(self, gm, role, *creatures, **more):
        return await self.join(
            (await gm.ask("invited", type="invite", role=role, creatures=creatures, **more))["token"]
        )


@contextlib.asynccontextmanager
async def venue_on(db, limited=False):
    async with serving(db, "127.0.0.1", 0, PAGE, KEY, limited) as running, contextlib.AsyncExitStack() as stack:
        yield Venue(running.port, stack, running.hub)


@contextlib.asynccontextmanager
async def venue_at(port):
    """For a server in another process."""
    async with contextlib.AsyncExitStack() as stack:
        yield Venue(port, stack)
