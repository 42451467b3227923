"""turnlog import"""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import msgspec

from turnlog.clients.cli.main import BadInput
from turnlog.clients.cli.progress import progress
from turnlog.content.imports import NOTHING_KNOWN, Failure, Known, Thing, read_file
from turnlog.content.imports.archives import LARGEST_FILE, LARGEST_ZIP, is_clutter, is_zip
from turnlog.rules.names import plural

_WORTH_A_POOL = 200  # files


def main(options: Namespace) -> int:
    results = read_all([file for path in options.files for file in _files(path)])
    if options.json:
        sys.stdout.buffer.writelines(msgspec.json.encode(_line(each)) + b"\n" for each in results)
    else:
        _tell(results)
    sys.stdout.flush()
    if failures := [each for each in results if isinstance(each, Failure)]:
        others = f" ({len(failures) - 1} more could not be read.)" if failures[1:] else ""
        raise BadInput(f"{failures[0].file}: {failures[0].error}{others}")
    return 0


def _files(path: Path) -> list[Path]:
    found = sorted(path.rglob("*")) if os.path.isdir(path) else []
    return [each for each in found if each.is_file() and not is_clutter(str(each.relative_to(path)))] or [path]


def _read(path: Path, known: Known = NOTHING_KNOWN) -> list[Thing | Failure]:
    name = str(path).encode(errors="replace").decode()
    try:
        with path.open("rb") as file:
            start = file.read(2**17)
            data = start + file.read(LARGEST_ZIP if is_zip(start) else LARGEST_FILE) if len(start) == 2**17 else start
    except OSError as error:
        return [
            Failure(
                name,
                "It is a folder with no files." if os.path.isdir(path) else f"It cannot be read: {error.strerror}.",
            )
        ]
    return read_file(name, data, known)


def _each_read(files: list[Path]) -> Iterator[list[Thing | Failure]]:
    if len(files) < _WORTH_A_POOL or os.cpu_count() == 1:
        yield from map(_read, files)
        return
    pool = ProcessPoolExecutor(min(8, os.cpu_count() or 1))
    try:
        yield from pool.map(_read, files, chunksize=50)
    finally:
        pool.shutdown(cancel_futures=True)


def read_all(files: list[Path]) -> list[Thing | Failure]:
    """A character is read again if the other files hold what it names."""
    by_file = []
    with progress("Reading", len(files), " files") as reached:
        for results in _each_read(files):
            by_file.append(results)
            reached(len(by_file))
    things = [[each for each in results if isinstance(each, Thing)] for results in by_file]
    known = Known(each for found in things for each in found if each.kind in ("spell", "item", "feature", "feat"))
    for index, found in enumerate(things):
        wanted = {name for each in found for name in each.wanted}
        if any(known.find("spell", name) or known.find("item", name) or known.find("feature", name) for name in wanted):
            by_file[index] = _read(files[index], known)
    return [each for results in by_file for each in results]


def _line(result: Thing | Failure) -> object:
    if isinstance(result, Failure):
        return result
    return {
        "file": result.file, "kind": result.kind, "name": result.name, "ruleset": result.ruleset,
        "level": result.level, "sheet": result.data, "unautomated": result.unautomated, "wanted": result.wanted,
    }  # fmt: skip


def _tell(results: list[Thing | Failure]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    for each in results:
        if isinstance(each, Failure):
            print(f"{each.file}: {each.error}")
            continue
        print(f"{each.file}: {each.name} ({each.ruleset} {each.kind}{'' if each.kind == 'map' else f' {each.level}'})")
        for line in each.unautomated:
            print(f"    by hand: {line.splitlines()[0]}")
    read = sum(isinstance(each, Thing) for each in results)
    print(f"{plural(read, 'thing')} read, {len(results) - read} not")
