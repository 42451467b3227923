"""One seat at one table. It rejoins from its cursor, and sends an unanswered command again under the same id."""

import asyncio
import contextlib
import os
import random
import uuid
from collections.abc import AsyncIterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from turnlog.clients.python.auditing import At, Auditing
from turnlog.clients.python.library import Library
from turnlog.clients.python.rehearsing import Rehearsing
from turnlog.events.records import Role
from turnlog.projections.views.shapes import TableView, patched
from turnlog.referee.offers import Offer
from turnlog.server.limits import MESSAGES_A_SECOND
from turnlog.server.messages import replies, requests
from turnlog.server.messages.replies import AnyReply, Created, Reply, Update, encode
from turnlog.server.seats.addresses import is_loopback

_R = TypeVar("_R", bound=Reply)
_LOST = (OSError, TimeoutError, EOFError, ConnectionClosed, InvalidHandshake)
_PART = 2**19  # of an export; in base64 it still fits a frame
_PASSING = ("unavailable", "too-fast", "too-many", "too-slow")  # refusals that say nothing about the message itself
_decoder: msgspec.json.Decoder[AnyReply] = msgspec.json.Decoder(AnyReply)


class Refused(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{message} ({code})")
        self.code, self.message = code, message


def _connect(url: str, **options: Any) -> connect:
    """The system's proxy cannot reach this computer's own ports."""
    return connect(url, proxy=None if is_loopback(urlsplit(url).hostname or "") else True, **options)


async def create_table(
    url: str,
    key: str,
    title: str | None = None,
    ruleset: str | None = None,
    sample: str | None = None,
    hosts_library: bool = False,
) -> Created:
    """`url` is the server's socket, as in ws://127.0.0.1:8420/ws. The answer holds the GM's token."""
    async with _connect(url) as socket:
        await socket.send(
            encode(requests.Create(key, ruleset, title, sample=sample, hosts_library=hosts_library)), text=True
        )
        return _expected(_decoder.decode(await socket.recv()), Created)


async def restore_table(url: str, key: str, export: Path, copy: bool = False) -> Created:
    """All of it lands, or none. With `copy` it gets a new ID. The answer holds the GM's token."""
    async with _connect(url) as socket:
        with await asyncio.to_thread(export.open, "rb") as file:
            offset, size = 0, os.fstat(file.fileno()).st_size
            while True:
                part = await asyncio.to_thread(file.read, _PART)
                await socket.send(encode(requests.Restore(key, part, offset, size, copy)), text=True)
                reply = _decoder.decode(await socket.recv())
                if not isinstance(reply, replies.Received):
                    return _expected(reply, Created)
                if not part:
                    raise OSError(f"{export} changed while it was being read.")
                offset += len(part)
                await asyncio.sleep(1 / MESSAGES_A_SECOND)


def _expected(reply: Reply, kind: type[_R]) -> _R:
    if isinstance(reply, replies.Refused):
        raise Refused(reply.code, reply.message)
    assert isinstance(reply, kind)
    return reply


class Client(Auditing, Library, Rehearsing):
    """Use it with `async with`. Calls made while the server is away wait for it; bound them with `asyncio.timeout`."""

    table: str
    role: Role
    state: TableView

    def __init__(self, url: str, token: str) -> None:
        self.cursor: str | None = None
        self.receipt = ""  # of the latest update; keep it, for turnlog verify
        self._url, self._token = url, token
        self._socket: ClientConnection | None = None
        self._unanswered: dict[str, tuple[bytes, asyncio.Future[Reply]]] = {}
        self._listeners: set[asyncio.Queue[Update | None]] = set()
        self._keeper: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        """Fails at once if the first connection does."""
        self._keeper = asyncio.create_task(self._keep(await self._join()))
        return self

    async def __aexit__(self, *_: object) -> None:
        assert self._keeper
        self._keeper.cancel()
        await asyncio.wait([self._keeper])
        if self._socket:
            await self._socket.close()

    async def command(self, command: Mapping[str, Any] | None = None, /, **fields: Any) -> None:
        """Returns once it is stored, with `state` showing it. Write `with_` for the field "with"."""
        body = {**(command or {}), **{name.rstrip("_"): value for name, value in fields.items()}}
        await self._ask(replies.Ack, "command", id=uuid.uuid4().hex, command=body)

    async def look(self, at: At | None = None) -> TableView:
        view: TableView = (await self._ask(replies.State, "look", at=at)).state
        return view

    async def offers(self, actor: str) -> list[Offer]:
        return (await self._ask(replies.Offers, "offers", actor=actor)).offers

    async def invite(self, role: Role, creatures: Sequence[str] = (), secrets: bool = False) -> str:
        fields = {"id": uuid.uuid4().hex, "role": role, "creatures": creatures, "secrets": secrets}
        return (await self._ask(replies.Invited, "invite", **fields)).token

    async def say(self, text: str, to: str | None = None) -> None:
        """`/r 2d6+3` rolls, and `/w` whispers to the GM, who whispers back `to` a seat's ID."""
        await self._ask(replies.Ack, "say", id=uuid.uuid4().hex, text=text, to=to)

    def updates(self) -> AsyncIterator[Update]:
        """Every update from this call on, across reconnections, until the client closes."""
        queue: asyncio.Queue[Update | None] = asyncio.Queue()
        self._listeners.add(queue)

        async def each() -> AsyncIterator[Update]:
            try:
                while update := await queue.get():
                    yield update
            finally:
                self._listeners.discard(queue)

        return each()

    async def _ask(self, kind: type[_R], request: str, **fields: Any) -> _R:
        if self._keeper is None or self._keeper.done():
            raise ConnectionError("This client is not open.")
        ref, given = uuid.uuid4().hex, {name: value for name, value in fields.items() if value is not None}
        frame = encode({"type": request, "ref": ref, **given})
        while True:
            answer: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
            self._unanswered[ref] = frame, answer
            try:
                if self._socket:
                    with contextlib.suppress(ConnectionClosed):
                        await self._socket.send(frame, text=True)
                reply = await answer
            finally:
                del self._unanswered[ref]
            if not (isinstance(reply, replies.Refused) and reply.code in _PASSING):
                return _expected(reply, kind)
            await asyncio.sleep(0.5)

    async def _join(self) -> ClientConnection:
        socket = await _connect(self._url, max_size=None, compression=None)
        try:
            await socket.send(encode(requests.Join(self._token, self.cursor)), text=True)
            while not isinstance(reply := self._take(await socket.recv()), replies.Welcome):
                if isinstance(reply, replies.Refused):
                    if reply.code == "invalid" and self.cursor:  # the server's log is no longer the one that we knew
                        self.cursor = None
                    elif reply.code not in _PASSING:
                        raise Refused(reply.code, reply.message)
                    raise ConnectionError(reply.message)
            self.table, self.role, self.cursor, self.state = reply.table, reply.role, reply.cursor, reply.state
            self._socket = socket
            for frame, _ in list(self._unanswered.values()):
                await socket.send(frame, text=True)
        except BaseException:
            await socket.close()
            raise
        return socket

    def _take(self, frame: str | bytes) -> Reply | None:
        try:
            reply = _decoder.decode(frame)
        except msgspec.ValidationError:
            return None  # a kind of message that is newer than this client
        if isinstance(reply, Update):
            self.cursor, self.state = reply.cursor, patched(self.state, reply.patch)
            self.receipt = reply.receipt or self.receipt
            for queue in self._listeners:
                queue.put_nowait(reply)
        elif reply.ref in self._unanswered and not (answer := self._unanswered[reply.ref][1]).done():
            answer.set_result(reply)
        return reply

    async def _keep(self, socket: ClientConnection) -> None:
        failure: Exception = ConnectionError("The client was closed.")
        try:
            while True:
                try:
                    async for frame in socket:
                        self._take(frame)
                except ConnectionClosed as closed:
                    if closed.rcvd and closed.rcvd.code == 1009:  # sending it again would only close the next socket
                        largest = max(self._unanswered.values(), key=lambda pair: len(pair[0]), default=None)
                        if largest and not largest[1].done():
                            largest[1].set_result(replies.Refused("invalid", "That message is too large."))
                self._socket = None
                socket = await self._rejoin()
        except Refused as refused:
            failure = refused
        finally:
            for _, answer in self._unanswered.values():
                if not answer.done():
                    answer.set_exception(failure)
            for queue in self._listeners:
                queue.put_nowait(None)

    async def _rejoin(self) -> ClientConnection:
        pause = 0.1
        while True:
            await asyncio.sleep(pause * random.uniform(0.5, 1.5))
            try:
                return await self._join()
            except _LOST:
                pause = min(2 * pause, 3)
