"""The yardstick: the same sockets and a durable, grouped commit, with no rules, views or checks."""

import asyncio
import contextlib
import sqlite3
import sys
from itertools import count
from typing import Any

import msgspec
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

PADDING = "-" * 500  # in place of events and a patch


class Journal:
    """Rows that arrive during one flush all share the next."""

    def __init__(self, path: str) -> None:
        self._file = sqlite3.connect(path, check_same_thread=False)
        for statement in ("PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL"):
            self._file.execute(statement)
        self._file.execute("CREATE TABLE entries (room TEXT, number INTEGER, body BLOB, PRIMARY KEY (room, number))")
        self._pending: dict[asyncio.Future[None], tuple[str, int, bytes]] = {}
        self._work = asyncio.Event()

    def write(self, row: tuple[str, int, bytes]) -> asyncio.Future[None]:
        flushed = asyncio.get_running_loop().create_future()
        self._pending[flushed] = row
        self._work.set()
        return flushed

    async def keep(self) -> None:
        while await self._work.wait():
            self._work.clear()
            group, self._pending = self._pending, {}
            await asyncio.to_thread(self._flush, list(group.values()))
            for flushed in group:
                flushed.set_result(None)

    def _flush(self, rows: list[tuple[str, int, bytes]]) -> None:
        self._file.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)
        self._file.commit()


async def relay(path: str) -> None:
    journal, numbers, rooms = Journal(path), count(), dict[str, list[ServerConnection]]()

    async def converse(socket: ServerConnection) -> None:
        room = ""
        with contextlib.suppress(ConnectionClosed):
            async for text in socket:
                request: dict[str, Any] = msgspec.json.decode(text)
                if request["type"] == "command":
                    number = next(numbers)
                    update = msgspec.json.encode({"type": "update", "cursor": number, "of": request, "pad": PADDING})
                    await journal.write((room, number, update))
                    broadcast(rooms[room], update, text=True)
                    reply = {"type": "ack", "id": request["id"]}
                elif request["type"] == "join":
                    rooms.setdefault(room := request["token"], []).append(socket)
                    reply = {"type": "welcome"}
                else:
                    reply = {"type": "invited" if room else "created", "token": room or f"room {next(numbers)}"}
                await socket.send(msgspec.json.encode(reply), text=True)

    async with serve(converse, "127.0.0.1", 0, compression=None) as server:
        print(f"http://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}/#", flush=True)
        await journal.keep()


if __name__ == "__main__":
    asyncio.run(relay(sys.argv[-1].removeprefix("sqlite:///")))
