"""What one table's heavy requests cost another table, and a search of a year's campaign."""

import asyncio
import sqlite3
import tempfile
import time
from collections.abc import Awaitable, Iterator
from contextlib import closing

from ops.benchmark.figure import Figure
from ops.benchmark.pages import large_sheets
from ops.benchmark.servers import TURNLOG, Server, running
from ops.benchmark.tables import Seat, Table, connected, set_up, strike

_BURST, _CROWD = 400, 200
_ENTRIES, _ENTRIES_A_FOE = 20_000, 50


async def _longest_wait(other: Table, work: Awaitable[object]) -> tuple[float, float]:
    """Return the other table's longest wait for a command meanwhile, and the work's own time, in milliseconds."""
    working, began, longest = asyncio.ensure_future(work), time.perf_counter(), 0.0
    while not working.done():
        sent = time.perf_counter()
        await other.play(strike(0))
        longest = max(longest, time.perf_counter() - sent)
        await asyncio.wait([working], timeout=0.03)
    await working
    return 1000 * longest, 1000 * (time.perf_counter() - began)


async def _spectator(server: Server, table: Table) -> tuple[Seat, str]:
    return await connected(server), await table.gm.token("invited", type="invite", role="spectator")


async def _burst(server: Server) -> tuple[float, float]:
    other, busy = await set_up(server, start=False), await set_up(server, sheets=large_sheets())

    async def ask_at_once() -> None:
        for number in range(_BURST):  # for one creature after another, so that no answer can be used again
            await busy.gm.socket.send(f'{{"type":"offers","actor":"c{number % 8}"}}')
        for _ in range(_BURST):
            await busy.gm.next("offers")

    return await _longest_wait(other, ask_at_once())


async def _crowded_join(server: Server) -> float:
    other, crowd = await set_up(server, start=False), await set_up(server, _CROWD)
    fog = [[x, y] for x in range(20) for y in range(_CROWD, 2 * _CROWD)]
    await crowd.gm.command({"do": "map", "map": {"fog": fog}})
    for number in range(40):
        await crowd.gm.command({"do": "adjust", "target": f"c{number}", "at": [3, 4 * number]})
    seat, token = await _spectator(server, crowd)
    return (await _longest_wait(other, seat.ask("welcome", type="join", token=token)))[0]


async def _long_lists(server: Server) -> float:
    other, busy = await set_up(server, start=False), await set_up(server, sheets=large_sheets(20))
    return (await _longest_wait(other, busy.gm.ask("watched", type="watch", in_full=["c0", "c2", "c4", "c6"])))[0]


def waits() -> Iterator[Figure]:
    with running(TURNLOG, limited=True) as server:
        (wait, whole), joining = asyncio.run(_burst(server)), asyncio.run(_crowded_join(server))
        listing = asyncio.run(_long_lists(server))
    yield Figure("Another table's longest wait during 400 `offers` sent together; their time", "ms", wait, whole, 0.1)
    yield Figure("Its longest wait while a spectator joins 200 creatures in fog; 50 ms", "ms", joining, 50, 1)
    yield Figure("Its longest wait while a GM opens the actions of four level-20 casters; 50 ms", "ms", listing, 50, 1)


async def _campaign(server: Server) -> tuple[float, float]:
    """Large foes arrive, die and are left on the table. Return the search's time and the memory that it took."""
    table, foe = await set_up(server, start=False), large_sheets()[1]
    for each in table.players:
        await each.socket.close()
    for number in range(_ENTRIES // _ENTRIES_A_FOE):
        await table.gm.command({"do": "add", "creature": f"foe{number}", "sheet": foe | {"name": f"Foe {number}"}})
        await table.gm.command({"do": "damage", "target": f"foe{number}", "damage": "9000 force"})
        for blow in range(_ENTRIES_A_FOE - 2):
            await table.gm.command(strike(blow % 8))
    seat, token = await _spectator(server, table)
    await seat.ask("welcome", type="join", token=token)
    memory, began = server.megabytes(), time.perf_counter()
    await seat.ask("history", type="history", text="zyzzyva")
    return 1000 * (time.perf_counter() - began), server.megabytes() - memory


def campaign() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, running(TURNLOG, f"sqlite:///{folder}/year.db") as server:
        searching, grown = asyncio.run(_campaign(server))
        whole = server.megabytes()
        with closing(sqlite3.connect(f"{folder}/year.db")) as db:
            log, *cached = (
                db.execute(f"SELECT sum(length(body)) / 1e6 FROM {name}").fetchone()[0]
                for name in ("entries", "snapshots", "caches")
            )
    yield Figure("A spectator's search of 20,000 entries for an absent word; a second", "ms", searching, 1000, 1)
    yield Figure("The memory that it took; the whole server's", "MB", grown, whole)
    yield Figure("Snapshots and other caches of that log, with 400 dead foes; the log", "MB", sum(cached), log)
