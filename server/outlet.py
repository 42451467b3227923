"""Sending without waiting, so that a slow or dead client never holds up a table."""

from collections.abc import Collection

from websockets.asyncio.server import ServerConnection, broadcast

from turnlog.server.limits import LARGEST_BACKLOG


def send_now(sockets: Collection[ServerConnection], frame: bytes) -> None:
    broadcast(sockets, frame, text=True)
    for socket in sockets:  # broadcast has no back-pressure of its own
        transport = socket.transport
        if not transport.is_closing() and transport.get_write_buffer_size() > LARGEST_BACKLOG:
            transport.abort()
