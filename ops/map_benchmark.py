"""The server's CPU time for a move and an area spell, beside a plain Strike's, on a large and crowded map.

    uv run python ops/map_benchmark.py

It starts its own server on loopback, with a GM and four players, and reads the CPU time from /metrics (Linux only).
"""

import asyncio
import contextlib
import os
import random
import re
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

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


def cpu_seconds(port: int) -> float:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"http://127.0.0.1:{port}/metrics") as page:
        return float(re.findall(r"(?m)^process_cpu_seconds_total (.*)", page.read().decode())[0])


async def measure(port: int, key: str) -> None:
    rng, url = random.Random(1), f"ws://127.0.0.1:{port}/ws"
    drawn, sheets = layout(rng)
    async with contextlib.AsyncExitStack() as seats:
        gm = await seats.enter_async_context(Client(url, (await create_table(url, key)).token))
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
        costs: list[float] = []
        for kind, command in kinds.items():
            accepted, before = 0, await asyncio.to_thread(cpu_seconds, port)
            while accepted < COMMANDS:  # the time of refused tries is charged to the accepted ones
                with contextlib.suppress(Refused):
                    await gm.command(command(*pair()))
                    accepted += 1
            costs.append((await asyncio.to_thread(cpu_seconds, port) - before) / COMMANDS)
            print(f"{kind:20}{1000 * costs[-1]:6.2f} ms{costs[-1] / costs[0]:6.1f} × a Strike")


def main() -> None:
    environment = {**os.environ, "TURNLOG_HOST_KEY": "benchmark", "TURNLOG_RATE_LIMIT": "0"}
    with tempfile.TemporaryDirectory() as folder:
        program = [
            str(Path(sys.executable).with_name("turnlog")),
            "serve",
            "--port",
            "0",
            "--db",
            f"sqlite:///{folder}/db",
        ]
        with subprocess.Popen(program, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                port = next(int(found[1]) for line in server.stdout if (found := re.search(r":(\d+)/#", line)))
                asyncio.run(measure(port, "benchmark"))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
