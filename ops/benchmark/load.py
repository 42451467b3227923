"""turnlog beside the relay, PostgreSQL beside SQLite, and a crowd beside a party."""

import asyncio
import runpy
from collections.abc import Iterator, Sequence
from pathlib import Path

from ops.benchmark.figure import Figure
from ops.benchmark.servers import RELAY, TURNLOG, Server, running
from ops.benchmark.tables import Run, played, set_up, strike

_STRIKES = 4000


def _run(program: Sequence[str], tables: int, seconds: float, pause: float = 0, db: str | None = None) -> Run:
    with running(program, db) as server:
        return asyncio.run(played(server, tables, seconds, pause))


def busy_tables() -> Iterator[Figure]:
    relay, ours = (_run(program, 100, 10) for program in (RELAY, TURNLOG))
    rates = (1e6 / each.microseconds for each in (ours, relay))
    yield Figure("Commands a second of server CPU, 100 busy tables; the relay", "", *rates, at_least=0.5)


def many_tables() -> Iterator[Figure]:
    relay, ours = (_run(program, 1000, 30, pause=5) for program in (RELAY, TURNLOG))
    yield Figure("Median to the last seat, 1,000 tables; the relay", "ms", ours.percentile(50), relay.percentile(50))
    yield Figure("99th percentile of that", "ms", ours.percentile(99), relay.percentile(99), 2)
    yield Figure("Memory with those tables and 5,000 sockets", "MB", ours.megabytes, relay.megabytes, 2)


def on_postgresql() -> Iterator[Figure]:
    cluster = runpy.run_path(str(Path(__file__).parents[2] / "tests/support/postgres.py"))["cluster"]
    with cluster(fsync="on") as new_database:
        on_a_file, ours = _run(TURNLOG, 100, 10), _run(TURNLOG, 100, 10, db=new_database("benchmark"))
    yield Figure("Server CPU for a command on PostgreSQL; SQLite", "µs", ours.microseconds, on_a_file.microseconds, 1.5)


def crowded_strikes() -> Iterator[Figure]:
    with running(TURNLOG) as server:
        (few, _), (many, size) = (asyncio.run(_strikes(server, creatures)) for creatures in (8, 80))
    yield Figure("Server CPU for a Strike among 80 creatures; among 8", "µs", many, few, 2)
    yield Figure("The largest update to a player for one; 1 KB", "bytes", size, 1000, 1)


async def _strikes(server: Server, creatures: int) -> tuple[float, int]:
    """Outside an encounter, where nothing has to come between them."""
    tables = [await set_up(server, creatures, start=False) for _ in range(20)]
    used, sizes = server.cpu_seconds(), list[int]()
    for number in range(_STRIKES // len(tables)):
        sizes += await asyncio.gather(*(table.play(strike(number % creatures)) for table in tables))
    return 1e6 * (server.cpu_seconds() - used) / _STRIKES, max(sizes)
