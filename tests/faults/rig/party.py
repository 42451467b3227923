"""One table's seats, which play at random through the real client and remember every answer."""

import asyncio
import contextlib
import os
import random

from hosting import HOST_KEY, eventually
from invariants import check

from turnlog.clients.python import Client, Refused, create_table
from turnlog.events.store.store import Store
from turnlog.server.messages.replies import Ack, Update, Welcome

LONG = bool(os.environ.get("TURNLOG_TEST_LONG"))
FIGHTER = {"hp": 90_000, "ac": 15, "strikes": {"blade": {"attack": 7, "damage": "1d8+4 slashing"}}}


class Sitter(Client):
    def __init__(self, url, token, party):
        super().__init__(url, token)
        self.token, self.party = token, party
        self.heard = []  # the numbers of its updates, if it sees secrets
        self.welcomes = []  # the last entry that any seat had heard of, at each

    def _take(self, frame):
        reply = super()._take(frame)
        if isinstance(reply, Update) and reply.number:
            self.heard.append(reply.number)
            self.party.latest = max(self.party.latest, reply.number)
        elif isinstance(reply, Welcome):
            self.welcomes.append(self.party.latest)
        return reply

    async def send(self, **command):
        """Returns the refusal's code, if there is one."""
        party, joins = self.party, len(self.welcomes)
        party.sent += 1
        command_id = f"move-{party.sent}."
        try:
            await self._ask(Ack, "command", id=command_id, command=command)
        except Refused as refusal:
            # A copy left behind on a lost socket is another attempt, which may yet succeed.
            party.refused[command_id] = self.welcomes[-1] if len(self.welcomes) > joins else None
            party.codes.add(refusal.code)
            return refusal.code
        party.acknowledged.append(command_id)
        return None


class Party:
    def __init__(self, stack, seed=0):
        self.seats, self.players = [], []
        self.sent, self.acknowledged, self.refused, self.codes, self.latest = 0, [], {}, set(), 0
        self._stack, self._rng = stack, random.Random(seed)

    async def sit(self, url, token):
        self.seats.append(seat := await self._stack.enter_async_context(Sitter(url, token, self)))
        return seat

    async def gather(self, token, url, other_url):
        """A GM and a spectator on one server; a second GM and a player on the other."""
        self.gm = gm = await self.sit(url, token)
        for name, pc, x in (("hero", True, 0), ("foe", False, 1)):
            sheet = FIGHTER | {"pc": pc, "side": "party" if pc else "foes", "at": [x, 0], "initiative": 9 - x}
            assert await gm.send(do="add", creature=name, sheet=sheet) is None
        assert await gm.send(do="start") is None
        self.second = await self.sit(other_url, await gm.invite("gm"))
        self.players = [gm, self.second, await self.sit(other_url, await gm.invite("player", ["hero"]))]
        self.spectator = await self.sit(url, await gm.invite("spectator"))
        return self

    def _choice(self, seat):
        actor, target = ("foe", "hero") if seat.role == "gm" and seat.state["turn"] == "foe" else ("hero", "foe")
        moves = [{"do": "strike", "actor": actor, "target": target, "with": "blade"}] * 4 + [{"do": "end_turn"}] * 2
        if seat.role == "gm":
            moves += [{"do": "damage", "target": target, "damage": "2d6 fire"}] * 5
            moves += [{"do": "check", "actor": target, "stat": "will", "dc": 10, "secret": True}]
            if len(self.acknowledged) > 25:  # far enough in that the encounter itself is not taken back
                moves += [{"do": "undo"}, {"do": "correct", "back": 3, "drop": True}]  # that is several entries at once
        return self._rng.choice(moves)

    @contextlib.asynccontextmanager
    async def playing(self, pause=0.0):
        """At the end, every command that was sent has had its answer."""
        going = True

        async def play(seat):
            while going:
                await seat.send(**self._choice(seat))
                await asyncio.sleep(self._rng.uniform(0, 2 * pause))

        async with asyncio.TaskGroup() as group:
            for seat in self.players:
                group.create_task(play(seat))
            yield
            going = False

    async def moves(self, count):
        """Waits until that many more have been acknowledged."""
        wanted = len(self.acknowledged) + count
        await eventually(lambda: len(self.acknowledged) >= wanted)

    async def rejoined(self, times):
        await eventually(lambda: all(len(seat.welcomes) > times for seat in self.seats))

    async def check(self, db):
        store = await Store.open(db, create=False)
        try:
            await check(self, store)
        finally:
            await store.close()


@contextlib.asynccontextmanager
async def party_at(server, other=None):
    """The invariants are checked as it ends."""
    async with contextlib.AsyncExitStack() as stack, asyncio.timeout(3600 if LONG else 240):
        created = await create_table(server.url, HOST_KEY)
        party = await Party(stack).gather(created.token, server.url, (other or server).url)
        yield party
        await party.check(server.db)
