"""All sending. None of it waits for a client, so a slow or dead one never holds up a table.

Frames are queued until the event loop's next pass. An update and its ack then share one system call, and the work on a
group of commands is not broken up by the kernel's. websockets' `broadcast` does neither.
"""

import asyncio
from collections.abc import Iterable

from websockets.asyncio.server import ServerConnection
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from turnlog.server.limits import LARGEST_BACKLOG

_QUEUES: dict[asyncio.AbstractEventLoop, dict[ServerConnection, list[bytes]]] = {}
_CLOSING: set[asyncio.Task[None]] = set()  # a task that nothing holds may be collected


def send(sockets: Iterable[ServerConnection], message: bytes) -> None:
    """A server's frames are not masked, and ours are not compressed, so the same bytes serve every socket."""
    frame, loop = _framed(message), asyncio.get_running_loop()
    if (queue := _QUEUES.get(loop)) is None:
        queue = _QUEUES[loop] = {}
        loop.call_soon(_flush)
    for socket in sockets:
        queue.setdefault(socket, []).append(frame)


def _framed(text: bytes) -> bytes:
    """RFC 6455, section 5.2. The library's general framing takes five times as long, so it has only the rare sizes."""
    size = len(text)
    if size < 126:
        return b"\x81%c%b" % (size, text)
    return (
        b"\x81\x7e%b%b" % (size.to_bytes(2), text) if size < 2**16 else Frame(Opcode.TEXT, text).serialize(mask=False)
    )


async def send_paced(socket: ServerConnection, message: bytes) -> None:
    """For what is large or long: it waits until the client has read enough."""
    _flush()
    await socket.send(message, text=True)


async def close(socket: ServerConnection, farewell: tuple[int, str]) -> None:
    """With that close code and reason."""
    _flush()
    await socket.close(*farewell)


def dismiss(socket: ServerConnection, farewell: tuple[int, str]) -> None:
    closing = asyncio.create_task(close(socket, farewell))
    _CLOSING.add(closing)
    closing.add_done_callback(_CLOSING.discard)


def _flush() -> None:
    for socket, frames in _QUEUES.pop(asyncio.get_running_loop(), {}).items():
        transport = socket.transport
        if socket.protocol.state is State.OPEN and not transport.is_closing():
            try:
                transport.write(b"".join(frames))
            except (OSError, RuntimeError):  # it has just been lost, and its own reader will find that out
                continue
            if not transport.is_closing() and transport.get_write_buffer_size() > LARGEST_BACKLOG:
                transport.abort()
