"""Plain GETs on the socket's port: the page, /rulebook.json, /editor.json, /healthz and /metrics."""

import asyncio
import gzip
import re
from collections.abc import Callable
from functools import cached_property, partial
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from turnlog.events.store.database import StoreError
from turnlog.server.hub import Hub
from turnlog.server.messages.replies import encode
from turnlog.server.operations.metrics import Board
from turnlog.server.page.editor_schema import editor_schema
from turnlog.server.page.rulebook import rulebook

_TEXT = "text/plain; charset=utf-8"
_TYPES = {
    ".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml", ".txt": _TEXT,
}  # fmt: skip
_GUARDS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; "
    "object-src 'none'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Connection": "close",
}
# The page asks for its files under a hash of them all, so a browser that has them need not ask about each again.
_UNDER_A_HASH = re.compile(r"(?:/v/([0-9a-f]+))?(/.*)", re.DOTALL)
_LINK = re.compile(rb'(?<=href=")|(?<=src=")')
# Comments that have their lines to themselves. They hold the page's types, and are a fifth of its first load.
_COMMENT = re.compile(rb"^ *(?://[^\n]*|/\*\*(?:(?!\*/).)*\*/)\r?$", re.MULTILINE | re.DOTALL)
_FOR_GOOD = {"Cache-Control": "max-age=31536000, immutable"}


class _Asset:
    """Most are never asked for, so the work waits until one is."""

    def __init__(self, kind: str, make: Callable[[], bytes]) -> None:
        self.kind, self._make = kind, make

    @cached_property
    def body(self) -> bytes:
        return self._make()

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.body)

    @cached_property
    def tag(self) -> str:
        return f'W/"{sha256(self.body).hexdigest()[:16]}"'


class Site:
    def __init__(self, hub: Hub, page: Path, board: Board, public_url: str | None = None) -> None:
        """Only the files found now are ever served, so no path can lead elsewhere."""
        self._hub, self._board = hub, board
        self._checking: asyncio.Task[bool] | None = None
        self._public_host = urlsplit(public_url).netloc if public_url else None
        files = (path for path in page.rglob("*") if path.suffix in _TYPES)
        self._files = {"/" + path.relative_to(page).as_posix(): path.read_bytes() for path in files}
        self._assets = {
            name: _Asset(_TYPES[Path(name).suffix], partial(_as_sent, name, body)) for name, body in self._files.items()
        }
        if "/index.html" in self._files:
            self._assets["/index.html"] = _Asset(_TYPES[".html"], self._index)
        self._assets["/rulebook.json"] = _Asset("application/json", lambda: encode(rulebook()))
        self._assets["/editor.json"] = _Asset("application/json", lambda: encode(editor_schema()))

    @cached_property
    def _hash(self) -> str:
        return sha256(repr(sorted(self._files.items())).encode()).hexdigest()[:12]

    def _index(self) -> bytes:
        return _LINK.sub(f"v/{self._hash}/".encode(), self._files["/index.html"])

    async def __call__(self, socket: ServerConnection, request: Request) -> Response | None:
        path = request.path.partition("?")[0]
        if path == "/ws":
            own = _same_origin(request.headers, self._public_host)
            return None if own else _response(403, b"That page is not this server's own.\n")
        if path == "/healthz":
            return await self._health()
        if path == "/metrics":
            self._board.post(self._hub)
            return _response(200, *self._board.exposition())
        parts = _UNDER_A_HASH.fullmatch("/index.html" if path == "/" else path)
        asked_hash, name = parts.groups() if parts else (None, "")
        asset = self._assets.get(name)
        if asset is None:
            return _response(404, b"There is no such page.\n")
        headers = {"ETag": asset.tag, "Vary": "Accept-Encoding"}
        # A tab that was open during an upgrade names an old hash. It gets today's file, which it must not keep.
        if asked_hash == self._hash and name in self._files:
            headers |= _FOR_GOOD
        if asset.tag in request.headers.get_all("If-None-Match"):
            return _response(304, b"", asset.kind, headers)
        if any("gzip" in each for each in request.headers.get_all("Accept-Encoding")):
            return _response(200, asset.zipped, asset.kind, headers | {"Content-Encoding": "gzip"})
        return _response(200, asset.body, asset.kind, headers)

    async def _health(self) -> Response:
        """Those who ask at once share one check, so that asking is no way to busy the database."""
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._can_write())
        done, _ = await asyncio.wait([self._checking], timeout=5)
        if any(each.result() for each in done):
            return _response(200, b"ok\n")
        return _response(503, b"The database does not answer, or cannot be written.\n")

    async def _can_write(self) -> bool:
        try:
            await self._hub.store.check()
        except StoreError:
            return False
        return True


def _as_sent(name: str, body: bytes) -> bytes:
    """Our own scripts go without their comments. Each line keeps its number."""
    if not name.endswith(".js") or name.startswith("/vendor/"):
        return body
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), body)


def _same_origin(headers: Headers, public_host: str | None) -> bool:
    """A client that is no browser sends no Origin. A proxy passes the Host header on, unless it is the public one."""
    hosts = {host.lower() for host in headers.get_all("Host")} | {public_host}
    try:
        return all(urlsplit(origin).netloc.lower() in hosts for origin in headers.get_all("Origin"))
    except ValueError:
        return False


def _response(status: int, body: bytes, kind: str = _TEXT, more: dict[str, str] | None = None) -> Response:
    headers = Headers({"Content-Type": kind, "Content-Length": str(len(body)), **_GUARDS, **(more or {})})
    return Response(status, HTTPStatus(status).phrase, headers, body)
