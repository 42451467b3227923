"""A move and an area spell beside a plain Strike, on a large and crowded map."""

import asyncio
import contextlib
import random
from collections.abc import Callable, Iterator
from typing import Any

from ops.benchmark.figure import Figure
from ops.benchmark.servers import KEY, TURNLOG, Server, running
from turnlog.clients.python import Client, Refused, create_table

SIZE, WALLS, CREATURES, COMMANDS = 100, 2000, 40, 1500
SHEET = {
    "hp": 10**8, "ac": 16, "spell_dc": 18, "speed": 30, "strikes": {"blade": {"attack": 9, "damage": "1d8+4 slashing"}},
    "spells": {"blast": {"rank": 0, "area": {"burst": 20}, "save": "reflex", "basic": True, "damage": "6d6 fire"}},
}  # fmt: skip
Fields = dict[str, Any]


def layout(rng: random.Random) -> tuple[Fields, dict[str, Fields]]:
    """Pairs of a hero and a foe in the middle fifth of a field of one-square walls."""
    spots = rng.sample([(x, y) for x in range(30, 70, 3) for y in range(30, 70, 2)], CREATURES // 2)
    sheets: dict[str, Fields] = {}
    for number, (x, y) in enumerate(spots):
        sheets |= {f"hero{number}": SHEET | {"pc": True, "at": [x, y]}, f"foe{number}": SHEET | {"at": [x + 1, y]}}
    edges = [(x, y, x + dx, y + 1 - dx) for x in range(SIZE) for y in range(SIZE) for dx in (0, 1)]
    between_pairs = {(x + 1, y, x + 1, y + 1) for x, y in spots}
    walls = rng.sample([edge for edge in edges if edge not in between_pairs], WALLS)
    return {"size": [SIZE, SIZE], "walls": walls}, sheets


async def measure(server: Server) -> dict[str, float]:
    rng, url = random.Random(1), server.url
    drawn, sheets = layout(rng)
    async with contextlib.AsyncExitStack() as seats:
        gm = await seats.enter_async_context(Client(url, (await create_table(url, KEY)).token))
        await gm.command(do="map", map=drawn)
        for name, sheet in sheets.items():
            await gm.command(do="add", creature=name, sheet=sheet)
        for number in range(4):
            await seats.enter_async_context(Client(url, await gm.invite("player", [f"hero{number}"])))

        def near(name: str) -> list[int]:
            return [each + rng.randint(-4, 4) for each in sheets[name]["at"]]

        def pair() -> tuple[str, str]:
            number = rng.randrange(CREATURES // 2)
            return (f"hero{number}", f"foe{number}") if rng.random() < 0.5 else (f"foe{number}", f"hero{number}")

        kinds: dict[str, Callable[[str, str], Fields]] = {
            "Strike": lambda actor, other: {"do": "strike", "actor": actor, "target": other},
            "20-foot burst": lambda actor, other: {
                "do": "cast",
                "actor": actor,
                "spell": "blast",
                "origin": near(actor),
            },
            "Stride to a square": lambda actor, other: {"do": "stride", "actor": actor, "to": near(actor)},
        }
        costs: dict[str, float] = {}
        for kind, command in kinds.items():
            accepted, before = 0, server.cpu_seconds()
            while accepted < COMMANDS:  # the time of refused tries is charged to the accepted ones
                with contextlib.suppress(Refused):
                    await gm.command(command(*pair()))
                    accepted += 1
            costs[kind] = 1000 * (server.cpu_seconds() - before) / COMMANDS
    return costs


def figures() -> Iterator[Figure]:
    with running(TURNLOG) as server:
        costs = asyncio.run(measure(server))
    strike = costs.pop("Strike")
    for kind, cost in costs.items():
        yield Figure(f"Server CPU for a {kind} among 2,000 walls; a Strike there", "ms", cost, strike, 10)
