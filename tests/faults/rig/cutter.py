"""A proxy on loopback, before the tests' own PostgreSQL, that cuts a connection at a chosen moment."""

import asyncio
import contextlib
from urllib.parse import urlsplit


class Cutter:
    def __init__(self, socket_path):
        self.marker = None  # the statement that holds these bytes is the one to cut, once
        self.delivered = True  # whether the database gets that statement first
        self.stays_down = False  # after the cut
        self.down = False
        self.deaf = False  # notices are dropped
        self.cuts = self.turned_away = self.dropped_notices = 0
        self._path, self._era = socket_path, 0

    def go_silent(self):
        """The connections that are open now stay so, and carry nothing more."""
        self._era += 1

    async def carry(self, from_client, to_client):
        if self.down:
            self.turned_away += 1
            to_client.close()
            return
        from_database, to_database = await asyncio.open_unix_connection(self._path)
        swallowing, era = False, self._era

        async def up():
            nonlocal swallowing
            while data := await from_client.read(2**20):
                if self.marker and self.marker in data:
                    self.marker, swallowing = None, True
                    if not self.delivered:
                        return
                if era == self._era:
                    to_database.write(data)

        async def down():
            while True:
                head = await from_database.readexactly(5)
                body = await from_database.readexactly(int.from_bytes(head[1:]) - 4)
                if swallowing:
                    if head[:1] == b"Z":  # ready for the next, so it has committed
                        return
                elif self.deaf and head[:1] == b"A":
                    self.dropped_notices += 1
                elif era == self._era:
                    to_client.write(head + body)

        both = [asyncio.create_task(up()), asyncio.create_task(down())]
        try:
            await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
        finally:
            if swallowing:
                self.cuts, self.down = self.cuts + 1, self.stays_down
            for task in both:
                task.cancel()
            to_client.close()
            to_database.close()
            await asyncio.gather(*both, return_exceptions=True)


@contextlib.asynccontextmanager
async def cutter_before(cluster, url):
    cutter = Cutter(cluster.socket)
    async with await asyncio.start_server(cutter.carry, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        cutter.url = f"postgresql://turnlog@127.0.0.1:{port}{urlsplit(url).path}?sslmode=disable"
        yield cutter
