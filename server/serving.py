"""Opens the store and the port, and closes them again."""

import contextlib
import errno
import logging
import os
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

from websockets.asyncio.server import ServerConnection, serve

from turnlog.events.store.store import Store
from turnlog.server.addresses import LOOPBACK, local_url
from turnlog.server.hub import Hub
from turnlog.server.keys import new_token
from turnlog.server.limits import LARGEST_FRAME
from turnlog.server.site import Site
from turnlog.server.visit import Visit


class CannotListen(Exception):
    """The message is one sentence for the user."""


class Running(NamedTuple):
    hub: Hub
    port: int
    host_key: str


@contextlib.asynccontextmanager
async def serving(
    db: str,
    host: str,
    port: int,
    page: Path,
    host_key: str | None = None,
    limited: bool = True,
    public_url: str | None = None,
) -> AsyncIterator[Running]:
    store = await Store.open(db)
    try:
        host_key = host_key or await store.setting("host_key", new_token())
        hub = Hub(store, host_key)

        async def visit(socket: ServerConnection) -> None:
            await Visit(hub, socket, limited).run()

        # websockets logs a traceback for every probe of the port, and every phone that drops off.
        quiet = logging.getLogger("turnlog.sockets")
        quiet.setLevel(logging.CRITICAL)
        try:
            server = await serve(
                visit, host, port, process_request=Site(hub, page, public_url), compression=None,
                max_size=LARGEST_FRAME, close_timeout=2, logger=quiet, server_header=None, backlog=1024,
            )  # fmt: skip
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CannotListen(
                    f"Port {port} is in use; stop what is using it, or choose another with --port."
                ) from None
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror or error
            raise CannotListen(f"Cannot listen on {host}, port {port}: {cause}.") from None
        with contextlib.closing(hub.worker):
            async with server:
                port = next(iter(server.sockets)).getsockname()[1]
                hub.address = public_url or (None if host in LOOPBACK else local_url(host, port))
                yield Running(hub, port, host_key)
    finally:
        await store.close()
