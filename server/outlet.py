"""Sending without waiting, so that a slow or dead client never holds up a table."""

import asyncio
from collections.abc import Collection

from websockets.asyncio.server import ServerConnection, broadcast

from turnlog.server.limits import LARGEST_BACKLOG

_CLOSING: set[asyncio.Task[None]] = set()  # a task that nothing holds may be collected


def dismiss(socket: ServerConnection, farewell: tuple[int, str]) -> None:
    """With that close code and reason."""
    closing = asyncio.create_task(socket.close(*farewell))
    _CLOSING.add(closing)
    closing.add_done_callback(_CLOSING.discard)


def send_now(sockets: Collection[ServerConnection], frame: bytes) -> None:
    broadcast(sockets, frame, text=True)
    for socket in sockets:  # broadcast has no back-pressure of its own
        transport = socket.transport
        if not transport.is_closing() and transport.get_write_buffer_size() > LARGEST_BACKLOG:
            transport.abort()
