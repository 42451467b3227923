"""turnlog send"""

import asyncio
import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from websockets.exceptions import WebSocketException

from turnlog.clients.cli.main import BadInput
from turnlog.clients.cli.progress import progress
from turnlog.clients.python import Client, Refused
from turnlog.server.limits import LARGEST_IMPORT
from turnlog.server.messages.library import Result

_PATIENCE = 300  # seconds, for one batch


def main(options: Namespace) -> int:
    url, token = _seat(options.link or os.environ.get("TURNLOG_LINK", ""))
    paths = [file for path in options.files for file in _files_in(path)]
    try:
        results, matched = asyncio.run(_send(url, token, paths))
    except Refused as refused:
        raise BadInput(refused.message) from None
    except (OSError, ValueError, WebSocketException) as error:
        raise BadInput(f"The server at {url} cannot be reached: {str(error) or 'it does not answer'}.") from None
    for result in results:
        if card := result.card:
            left = f"; not automated: {', '.join(card.unautomated)}" if card.unautomated else ""
            print(_printable(f"{result.file}: {card.name} ({card.kind}){left}"))
        else:
            print(_printable(f"turnlog: {result.file}: {result.error}"), file=sys.stderr)
    for name in dict.fromkeys(matched):
        print(_printable(f"{name} gains spells, items or features from these files."))
    tally = Counter(result.card is None for result in results)
    print(f"{tally[False]:,} added to the library; {tally[True]:,} not read.")
    return 2 if tally[True] else 0


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def _seat(link: str) -> tuple[str, str]:
    """The socket's address, and the token."""
    try:
        parts = urlsplit(link)
        scheme, [token] = {"http": "ws", "https": "wss"}[parts.scheme], parse_qs(parts.fragment)["seat"]
    except (KeyError, ValueError):
        raise BadInput("Give --link the address of the GM's page at a table; it has #seat= in it.") from None
    return f"{scheme}://{parts.netloc}{parts.path.rpartition('/')[0]}/ws", token


def _files_in(path: Path) -> list[Path]:
    if not path.exists():
        raise BadInput(f"There is no file or folder {path}.")
    if not path.is_dir():
        return [path]
    found = [each for each in path.rglob("*") if not any(part[0] == "." for part in each.relative_to(path).parts)]
    if not (files := sorted(filter(Path.is_file, found))):
        raise BadInput(f"The folder {path} has no files in it.")
    return files


async def _send(url: str, token: str, paths: Sequence[Path]) -> tuple[list[Result], list[str]]:
    results, matched = list[Result](), list[str]()

    def contents() -> Iterator[tuple[str, bytes]]:
        for path in paths:
            name = _printable(str(path))
            try:
                if path.stat().st_size > LARGEST_IMPORT:
                    results.append(Result(name, error=f"A file is at most {LARGEST_IMPORT // 2**20} MB."))
                else:
                    yield name, path.read_bytes()
            except OSError as error:
                results.append(Result(name, error=f"It cannot be read: {error.strerror}."))

    zipped = any(path.suffix.lower() == ".zip" for path in paths)  # then the total is not known
    async with asyncio.timeout(_PATIENCE) as deadline, Client(url, token) as client:
        with progress("Importing", 0 if zipped else len(paths), "file") as reached:
            finished = 0
            async for batch in client.import_files(contents()):
                deadline.reschedule(asyncio.get_running_loop().time() + _PATIENCE)
                results += batch.results
                matched += batch.matched
                reached(finished + batch.done)
                finished += batch.total if batch.done == batch.total else 0
    return results, matched
