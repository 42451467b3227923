"""Downloads a game's published data from the releases of the Foundry VTT system that keeps it."""

import asyncio
import contextlib
import io
import os
import re
import tempfile
import zipfile
from collections.abc import AsyncGenerator
from typing import IO, TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

import msgspec

from turnlog.content.documents import BadFile
from turnlog.content.imports import archives
from turnlog.server.limits import LARGEST_IMPORT
from turnlog.server.messages.library import PublishedGame

if TYPE_CHECKING:
    import httpx

RELEASES = "https://api.github.com/repos/foundryvtt/pf2e/releases?per_page=100"
ASSET = "json-assets.zip"
LICENCES = (
    "The data is kept by the volunteers of the Foundry VTT pf2e project, and is not part of turnlog. Its game "
    "mechanics are under the Open Game License 1.0a or the ORC License, as each entry says. The rest is Paizo's, and "
    "that project uses it under an agreement between Paizo and Foundry Gaming; Paizo's Community Use Policy covers "
    "much of it for others. The README at github.com/foundryvtt/pf2e gives the terms."
)
FIRST_EDITION_RELEASES = "https://api.github.com/repos/foundryvtt-starfinder/foundryvtt-starfinder/releases/latest"
_FIRST_EDITION_LICENCES = (
    "The data is kept by the volunteers of the Foundry VTT Starfinder system, and is not part of turnlog. Its game "
    "mechanics are under the Open Game License 1.0a, and the rest is Paizo's. The README at "
    "github.com/foundryvtt-starfinder/foundryvtt-starfinder gives the terms."
)
# That system's releases hold databases, so its JSON comes from a release's source.
_FIRST_EDITION_PACKS = re.compile(
    r"[^/]+/src/items/(?:alien-archives|characters|class-features|conditions|effects|equipment|feats|hazards|"
    r"racial-features|spells|universal-creature-rules)/(?!_folders)[^/]+\.json"
)
LARGEST_SOURCE = 4 * 2**30
_MOST_PAGES = 5
_PATIENCE = 30  # seconds with no byte


class FetchFailed(Exception):
    """The message says why."""

    def __init__(self, why: str) -> None:
        super().__init__(f"{why} Nothing was changed.")


class Progress(NamedTuple):
    name: str
    received: int
    size: int  # 0 if it is not known
    data: bytes | None = None  # the whole zip, at the end


class _Asset(msgspec.Struct):
    name: str
    browser_download_url: str


class _Release(msgspec.Struct):
    tag_name: str
    assets: list[_Asset] = []
    draft: bool = False
    prerelease: bool = False
    zipball_url: str | None = None


def usual_source(game: str = "pf2e") -> str:
    return os.environ.get("TURNLOG_FETCH_FROM") or (FIRST_EDITION_RELEASES if game == "sf1e" else RELEASES)


def licences(game: str) -> str:
    return _FIRST_EDITION_LICENCES if game == "sf1e" else LICENCES


def shown_source(game: str = "pf2e") -> str:
    """Without a mirror's password or token."""
    parts = urlsplit(usual_source(game))
    return f"{parts.netloc.rpartition('@')[2]}{parts.path}"


async def download(game: PublishedGame, source: str) -> AsyncGenerator[Progress, None]:
    """`source` is the address of a zip, or of a list of releases in the form that GitHub gives."""
    with tempfile.TemporaryFile() as file:  # a release's source would not fit in a small server's memory
        async with contextlib.aclosing(_download_to(file, game, source)) as steps:
            async for step in steps:
                yield step


async def _download_to(file: IO[bytes], game: PublishedGame, source: str) -> AsyncGenerator[Progress, None]:
    import httpx  # slow to import

    asset, largest = ("source.zip", LARGEST_SOURCE) if game == "sf1e" else (ASSET, LARGEST_IMPORT)
    url, name, pages = source, asset, 0
    try:
        async with httpx.AsyncClient(follow_redirects=True, timeout=_PATIENCE) as client:
            while True:
                async with client.stream("GET", url) as response:
                    _check_answer(response)
                    start, size = b"", int(response.headers.get("content-length", 0))
                    file.seek(0)
                    file.truncate()
                    async for chunk in response.aiter_bytes():
                        start += chunk[: 2 - len(start)]
                        file.write(chunk)
                        if max(size, received := file.tell()) > largest:
                            raise FetchFailed(f"{url} is over {largest // 2**20} MB, which is the limit.")
                        if start == b"PK":
                            yield Progress(name, received, max(size, received) if size else 0)
                file.seek(0)
                if start == b"PK" or name != asset:
                    break
                if newest := _newest(game, _releases_in(file.read(LARGEST_IMPORT), url)):
                    name, url = f"{newest[0]}/{asset}", newest[1]
                elif (pages := pages + 1) < _MOST_PAGES and "next" in response.links:
                    url = str(response.url.join(response.links["next"]["url"]))
                else:
                    raise FetchFailed(f"{source} lists no release of {game} that has a {asset}.")
    except httpx.TimeoutException:
        raise FetchFailed(f"{url} sent nothing for {_PATIENCE} seconds.") from None
    except (httpx.RemoteProtocolError, httpx.ReadError):
        raise FetchFailed(f"The download from {url} was cut off before its end.") from None
    except (httpx.UnsupportedProtocol, httpx.InvalidURL):
        raise FetchFailed(f'"{url[:200]}" is not an address that begins with https:// or http://.') from None
    except httpx.HTTPError as error:
        raise FetchFailed(f"{url} cannot be reached: {str(error).rstrip('.') or type(error).__name__}.") from None
    except OSError as error:
        raise FetchFailed(f"The download cannot be kept in the temporary folder: {error.strerror}.") from None
    whole = await asyncio.to_thread(_only_its_packs, file, url) if game == "sf1e" else file.read()
    await asyncio.to_thread(_check_zip, whole, url)
    yield Progress(name, len(whole), len(whole), whole)


def _check_answer(response: "httpx.Response") -> None:
    if not response.is_success:
        later = " It may be limiting requests, so try again in an hour." * (response.status_code in (403, 429))
        raise FetchFailed(f"{response.url} answered {response.status_code} {response.reason_phrase}.{later}")


def _releases_in(data: bytes, url: str) -> list[_Release]:
    try:
        found = msgspec.json.Decoder(list[_Release] | _Release).decode(data)
    except (ValueError, RecursionError):
        raise FetchFailed(f"{url} is neither a zip nor a list of releases.") from None
    return [found] if isinstance(found, _Release) else found


def _newest(game: PublishedGame, releases: list[_Release]) -> tuple[str, str] | None:
    """Its tag and its zip's address. Both games and their modules share the list, so "latest" may be any of them."""
    if game == "sf1e":  # its list is newest first, and its tags are bare versions
        published = (
            e for e in releases if not (e.draft or e.prerelease) and re.fullmatch("v?[0-9.]{1,20}", e.tag_name)
        )
        return next(((each.tag_name, each.zipball_url) for each in published if each.zipball_url), None)
    found = [
        (tuple(map(int, version.groups())), each.tag_name, asset.browser_download_url)
        for each in releases
        if (version := re.fullmatch(rf"{game}-([0-9]{{1,6}})\.([0-9]{{1,6}})\.([0-9]{{1,6}})", each.tag_name))
        if not (each.draft or each.prerelease)
        for asset in each.assets
        if asset.name == ASSET
    ]
    return max(found)[1:] if found else None


def _only_its_packs(file: IO[bytes], url: str) -> bytes:
    """Most of the source is pictures and code."""
    packed = io.BytesIO()
    try:
        members = archives.members_of(file, _FIRST_EDITION_PACKS)
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for member in members:
                if isinstance(contents := member.contents(), BadFile):
                    raise BadFile(f"{member.path}: {contents}")
                archive.writestr(member.path.partition("/src/items/")[2], contents)
    except BadFile as error:
        raise FetchFailed(f"What came from {url} cannot be used. {error}") from None
    return packed.getvalue()


def _check_zip(data: bytes, url: str) -> None:
    """All of it is tried before any of it is stored."""
    try:
        for member in archives.members_of(data):
            if isinstance(damage := member.contents(), BadFile):
                raise BadFile(f"{member.path}: {damage}")
    except BadFile as error:
        raise FetchFailed(f"What came from {url} cannot be used. {error}") from None
