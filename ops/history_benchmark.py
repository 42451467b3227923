"""What opening a table, undoing and seeking cost at 1,000 and at 100,000 events, and the memory of export and verify.

Run `uv run python ops/history_benchmark.py`. Each figure is a median, from the server's own code with no socket.
"""

import asyncio
import random
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Awaitable, Callable
from itertools import count
from pathlib import Path

from turnlog.events.commands import Add, Command, End, EndTurn, Redo, Start, Strike, Undo
from turnlog.events.export import lines_in
from turnlog.events.records import Seat
from turnlog.events.store.store import Store
from turnlog.events.verifying import verify
from turnlog.rules.data import CreatureId
from turnlog.rules.dice import Damage
from turnlog.rules.gear.arms import Weapon
from turnlog.rules.sheet import Sheet
from turnlog.server.audit.reader import Reader
from turnlog.server.copies import exported
from turnlog.server.hub import Hub
from turnlog.server.messages.requests import Create
from turnlog.server.table import Table

SIZES = (1_000, 100_000)
REPEATS = 60
GM = Seat("gm", "gm")
NAMES = [CreatureId(f"fighter-{number}") for number in range(8)]
SHEET = Sheet(hp=1_000_000, ac=15, strikes={"blade": Weapon(Damage.parse("1d8+4 slashing"), 9)})
_ids = map(str, count())


async def send(table: Table, command: Command) -> None:
    await table.command(GM, next(_ids), command)


async def played(hub: Hub, events: int) -> Table:
    """Fights of five rounds, in which one command in twenty is undone."""
    table, rng = await hub.hold((await hub.create(Create(""))).table), random.Random(1)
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


async def milliseconds(
    work: Callable[[], Awaitable[object]], then: Callable[[], Awaitable[object]] | None = None
) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        await work()
        times.append(1000 * (time.perf_counter() - start))
        await then() if then else None
    return statistics.median(times)


async def measured(folder: Path, events: int) -> dict[str, float]:
    store = await Store.open(f"sqlite:///{folder}/{events}.db")
    table, rng = await played(Hub(store, ""), events), random.Random(2)
    row, last = await store.table(table.id), await store.last(table.id)
    assert row and last

    def point() -> int:
        return rng.randrange(2, last.number - 10)

    async def seek() -> object:
        reader = Reader(table, GM)
        return reader.view((await reader.archive.standing(point())).game)

    async def go_on() -> None:  # so that the end falls at every distance from a snapshot
        await send(table, EndTurn() if table.timeline.game.encounter else Start())

    figures = {
        "open, ms": await milliseconds(lambda: Table.load(store, row), go_on),
        "undo the last command, ms": await milliseconds(lambda: send(table, Undo()), go_on),
        "undo to any point, ms": await milliseconds(
            lambda: send(table, Undo(point=point())), lambda: send(table, Redo())
        ),
        "seek to any point, ms": await milliseconds(seek),
    }
    tracemalloc.start()
    with tempfile.TemporaryFile(dir=folder) as file:
        async for lines in exported(store, last):
            file.write(lines)
        figures["export, peak KB"] = tracemalloc.get_traced_memory()[1] / 1000
        tracemalloc.reset_peak()
        verify(lines_in(file))
        figures["verify, peak KB"] = tracemalloc.get_traced_memory()[1] / 1000
    tracemalloc.stop()
    await store.close()
    return figures


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = [await measured(Path(folder), events) for events in SIZES]
    print(f"{'events':28}{SIZES[0]:>10,}{SIZES[1]:>10,}{'ratio':>8}")
    for name in small:
        print(f"{name:28}{small[name]:10.2f}{large[name]:10.2f}{large[name] / small[name]:8.2f}")


if __name__ == "__main__":
    asyncio.run(main())
