"""Tables with large sheets, whose five seats ask the server for all that the page does."""

import asyncio
import runpy
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from ops.benchmark.figure import Figure
from ops.benchmark.servers import RELAY, TURNLOG, Server, running
from ops.benchmark.tables import Fields, Seat, Table, set_up, turns

_COMMANDS, _LINES, _PAUSE = 96, 24, 0.2
_TABLES = 40


def large_sheets(level: int = 10) -> list[Fields]:
    """Casters and spellcasting dragons, in turn. They take no reactions, so that no prompt stops the play."""
    made = runpy.run_path(str(Path(__file__).parents[2] / "tests/support/large_sheets.py"))
    pairs = (
        (made["caster"](level, f"Caster {n}"), made["dragon"](f"Dragon {n}") | {"size": "medium"}) for n in range(4)
    )
    sheets = [each for pair in pairs for each in pair]
    for each in sheets:
        each["abilities"] = {name: one for name, one in each["abilities"].items() if "trigger" not in one}
    return [each | {"reactions": [], "hero_points": 0} for each in sheets]


class _Page:
    """Reads all that its seat is sent, and counts the bytes."""

    def __init__(self, seat: Seat) -> None:
        self.seat, self.bytes, self._acks = seat, 0, asyncio.Queue[bytes]()
        self.reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        while frame := await self.seat.socket.recv(decode=False):
            self.bytes += len(frame)
            if frame.startswith((b'{"type":"ack"', b'{"type":"refused"')):
                self._acks.put_nowait(frame)

    async def tell(self, **request: object) -> None:
        await self.seat.socket.send(msgspec.json.encode(request), text=True)

    async def enter(self, **request: object) -> None:
        await self.tell(**request)
        if b'"ack"' not in (answer := await self._acks.get()):
            raise RuntimeError(answer.decode())


async def _opened(table: Table, watching: bool) -> list[_Page]:
    gm, *players = pages = [_Page(each) for each in (table.gm, *table.players)]
    if watching:
        await gm.tell(type="watch", turn=True)
        for number, each in enumerate(players):
            await each.tell(type="watch", actors=[f"c{2 * number}"])
    return pages


async def _play(pages: list[_Page], commands: int, pause: float, real: bool) -> None:
    for number, command in enumerate(islice(turns(8), commands)):
        acting = number // 4 % 8
        page = pages[1 + acting // 2 if real and not acting % 2 else 0]
        if real and command["do"] == "strike":
            strikes = [command | {"target": f"c{each}"} for each in range(8) if each != acting]
            await page.tell(
                **{"type": "preview", "command": command} if number % 4 else {"type": "previews", "commands": strikes}
            )
        elif real and command["do"] == "stride":
            await page.tell(type="squares", actor=command["actor"], by="stride")
        await page.enter(type="command", id=f"play {number}", command=command)
        if real and command["do"] == "end_turn" and not acting % 2:
            await pages[0].tell(type="stat_block", creature=f"c{acting + 1}")
        await asyncio.sleep(pause)


class _Costs(NamedTuple):
    command: float  # milliseconds
    bytes: float
    chat: float


async def _costs(server: Server, real: bool) -> _Costs:
    pages = await _opened(await set_up(server, sheets=large_sheets() if real else ()), real)
    await asyncio.sleep(2)
    began, sent = server.cpu_seconds(), sum(each.bytes for each in pages)
    await _play(pages, _COMMANDS, _PAUSE, real)
    played, sent = server.cpu_seconds(), sum(each.bytes for each in pages) - sent
    for number in range(_LINES * real):
        await pages[1].enter(type="say", id=f"say {number}", text="Well struck")
        await asyncio.sleep(_PAUSE)
    return _Costs(1e3 * (played - began) / _COMMANDS, sent / _COMMANDS, 1e3 * (server.cpu_seconds() - played) / _LINES)


async def _kilobytes_a_table(server: Server, alike: bool) -> float:
    """The first tables also load code and fill caches, so they are not counted. Each plays one round."""
    sheets, kept, before = large_sheets(), list[object](), 0.0
    for number in range(10 + _TABLES):
        before = server.megabytes() if number == 10 else before
        own = sheets if alike else [each | {"name": f"{each['name']} of table {number}"} for each in sheets]
        kept.append(pages := await _opened(await set_up(server, sheets=own), True))
        await _play(pages, 32, 0, True)
    return 1000 * (server.megabytes() - before) / _TABLES


def real_table() -> Iterator[Figure]:
    with running(RELAY) as server:
        relay = asyncio.run(_costs(server, False))
    with running(TURNLOG) as server:
        ours = asyncio.run(_costs(server, True))
    yield Figure(
        "Server CPU for a command at a large table with five pages; the relay", "ms", ours.command, relay.command, 5
    )
    yield Figure("Bytes to those pages for it; 12 KB", "bytes", ours.bytes, 12_000, 1)
    yield Figure("Server CPU for a line of chat there; for a command", "ms", ours.chat, ours.command, 0.3)


def real_memory() -> Iterator[Figure]:
    for alike, others in ((True, "the same sheets"), (False, "the same spells, feats and items")):
        with running(TURNLOG) as server:
            kilobytes = asyncio.run(_kilobytes_a_table(server, alike))
        yield Figure(f"Memory for a large table, among others with {others}; 300 KB", "KB", kilobytes, 300, 1)
