"""A log of 100,000 events beside one of 1,000. Joins are over a socket; the rest calls the server's own code."""

import asyncio
import contextlib
import random
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from itertools import count
from pathlib import Path

from ops.benchmark.figure import Figure
from turnlog.clients.cli.serve import PAGE
from turnlog.clients.python import Client
from turnlog.events.commands import Add, Command, End, EndTurn, Redo, Start, Strike, Undo
from turnlog.events.entry import unseal
from turnlog.events.records import Seat
from turnlog.events.store import schema
from turnlog.events.store.rows import TableRow
from turnlog.events.store.store import Store
from turnlog.rules.data import CreatureId
from turnlog.rules.dice import Damage
from turnlog.rules.gear.arms import Weapon
from turnlog.rules.sheet import Sheet
from turnlog.server.audit.reader import Reader
from turnlog.server.hub import Hub
from turnlog.server.messages.replies import Created
from turnlog.server.messages.requests import Create
from turnlog.server.serving import serving
from turnlog.server.table import Table

Work = Callable[[], Awaitable[object]]
Jobs = dict[str, tuple[Work, Work | None]]  # what is timed, and what follows it
REPEATS = 60
GM = Seat("gm", "gm")
NAMES = [CreatureId(f"fighter-{number}") for number in range(8)]
SHEET = Sheet(hp=1_000_000, ac=15, strikes={"blade": Weapon(Damage.parse("1d8+4 slashing"), 9)})
_ids = map(str, count())


async def send(table: Table, command: Command) -> None:
    await table.command(GM, next(_ids), command)


async def played(hub: Hub, created: Created, events: int) -> Table:
    """Fights of five rounds, in which one command in twenty is undone."""
    table, rng = await hub.hold(created.table), random.Random(1)
    for name in NAMES:
        await send(table, Add(name, SHEET))
    stored = 0
    while stored < events:
        before, game = table.timeline.last_entry, table.timeline.game
        if game.encounter is None or game.turn is None or game.encounter.round > 5:
            await send(table, End() if game.encounter else Start())
        elif game.creatures[game.turn].actions:
            await send(table, Strike(game.turn, rng.choice([name for name in NAMES if name != game.turn])))
        else:
            await send(table, EndTurn())
        if rng.random() < 0.05:
            await send(table, Undo())
        stored += sum(each.body.count(b"\n") for each in await hub.store.read(table.id, before))
    return table


@contextlib.asynccontextmanager
async def table_of(folder: Path, events: int) -> AsyncIterator[tuple[Jobs, Figure]]:
    async with serving(f"sqlite:///{folder}/{events}.db", "127.0.0.1", 0, PAGE, "key", limited=False) as server:
        store, created, rng = server.hub.store, await server.hub.create(Create("")), random.Random(2)
        table = await played(server.hub, created, events)
        row, length = await store.table(table.id), table.timeline.last_entry
        assert row

        def point() -> int:
            return rng.randrange(2, length - 10)

        async def seek() -> object:
            reader = Reader(table, GM)
            return reader.view((await reader.archive.standing(point())).game)

        async def go_on() -> None:  # so that the end falls at every distance from a snapshot
            await send(table, EndTurn() if table.timeline.game.encounter else Start())

        async def join() -> None:
            async with Client(f"ws://127.0.0.1:{server.port}/ws", created.token):
                pass

        jobs: Jobs = {
            "A command": (go_on, None),
            "A join": (join, go_on),
            "An undo": (lambda: send(table, Undo()), go_on),
            "Opening the table": (lambda: Table.load(store, row), go_on),
            "An undo to any point": (lambda: send(table, Undo(point=point())), lambda: send(table, Redo())),
            "A look at any point": (seek, None),
        }
        yield jobs, await rebuilt(store, row)


async def rebuilt(store: Store, row: TableRow) -> Figure:
    """Opening it with no snapshot: reading, checking each hash, decoding, folding, and storing new snapshots."""
    ours, decoding = list[float](), list[float]()
    for _ in range(5):
        await store.run(lambda db: db.execute(schema.snapshots.delete()))
        start, events = time.process_time(), 0
        async for stored in store.stream(row.id):
            events += 1 + len(unseal(stored).events)
        decoded = time.process_time()
        await Table.load(store, row)
        decoding.append(events / (decoded - start))
        ours.append(events / (time.process_time() - decoded))
    measure = "Events a second, rebuilding a table from its log; only reading and decoding it"
    return Figure(measure, "", statistics.median(ours), statistics.median(decoding), at_least=0.25)


async def compared(folder: Path) -> list[Figure]:
    """The two take turns, so that the machine's moods touch both alike."""
    async with table_of(folder, 1_000) as (short, _), table_of(folder, 100_000) as (long, rebuilding):
        found = []
        for name in short:
            times: tuple[list[float], list[float]] = [], []
            for _repeat in range(REPEATS):
                for taken, (work, then) in zip(times, (long[name], short[name]), strict=True):
                    start = time.perf_counter()
                    await work()
                    taken.append(1000 * (time.perf_counter() - start))
                    await then() if then else None
            ours, against = map(statistics.median, times)
            found.append(Figure(f"{name} at 100,000 events; at 1,000", "ms", ours, against, 1.5))
        return [*found, rebuilding]


def figures() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(compared(Path(folder)))
