"""Lets sockets in, up to the limit, and sees them all out when the server stops."""

import contextlib
import sys

from websockets.asyncio.server import ServerConnection

from turnlog.server import limits
from turnlog.server.hub import Hub
from turnlog.server.messages.replies import Refused, encode
from turnlog.server.sockets import outlet
from turnlog.server.sockets.conversation import Conversation

_SPARE_FILES = 100  # for the database, /healthz, and telling the next socket why it is refused


class Lobby:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._most = hub, _room_for(limits.MOST_SOCKETS)
        self._conversations: dict[Conversation, None] = {}
        self._stopping = False

    async def __call__(self, socket: ServerConnection) -> None:
        hub = self._hub
        if hub.limited and hub.sockets >= self._most:
            message = f"This server holds at most {self._most:,} connections; try again later."
            outlet.send((socket,), encode(Refused("too-many", message)))
            await outlet.close(socket, (1013, message))
            return
        if socket.request and socket.response:  # their headers are a sixth of an idle socket's memory
            socket.request.headers.clear()
            socket.response.headers.clear()
        conversation = Conversation(hub, socket)
        self._conversations[conversation] = None
        hub.sockets += 1
        try:
            if self._stopping:
                conversation.stop()
            await conversation.run()
        finally:
            hub.sockets -= 1
            del self._conversations[conversation]

    def stop(self) -> None:
        self._stopping = True
        for conversation in self._conversations:
            conversation.stop()


def _room_for(sockets: int) -> int:
    """Each is an open file, and most systems begin by allowing 1,024 or fewer."""
    if sys.platform == "win32":
        return sockets
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (ceiling, sockets + _SPARE_FILES):  # macOS has an endless ceiling, which it then refuses
        with contextlib.suppress(ValueError, OSError):
            if wanted >= allowed:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
                allowed = wanted
                break
    return min(sockets, allowed - _SPARE_FILES)
