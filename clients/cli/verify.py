"""turnlog verify"""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import msgspec

from turnlog.clients.cli.main import BadInput
from turnlog.clients.cli.progress import progress
from turnlog.content.documents import BadFile, read_document
from turnlog.events.export import BadLine, NewerExport, lines_in
from turnlog.events.verifying import Findings, verify


class _Receipt(msgspec.Struct):
    receipt: str
    text: str | None = None


class _Receipts(msgspec.Struct):
    table: str
    receipts: list[_Receipt]


def _read_receipts(path: Path) -> _Receipts:
    try:
        return msgspec.convert(read_document(path), _Receipts, strict=False)
    except BadFile as error:
        raise BadInput(f"{path}: {error}") from None
    except msgspec.ValidationError as error:
        raise BadInput(f"{path} is not a file of receipts, as the page saves it: {error}.") from None


def _counted(lines: Iterable[bytes], reached: Callable[[int], object]) -> Iterator[bytes]:
    read = 0
    for line in lines:
        reached(read := read + len(line))
        yield line


def main(options: Namespace) -> int:
    files = [_read_receipts(path) for path in options.receipts]
    receipts = {each.receipt.strip().lower(): each.text or "" for file in files for each in file.receipts}
    receipts |= {each.strip().lower(): "" for each in options.receipt}
    try:
        with options.file.open("rb") as file, progress("Checking", os.fstat(file.fileno()).st_size, "B") as reached:
            found = verify(_counted(lines_in(file), reached), receipts)
    except OSError as error:
        raise BadInput(f"{options.file} cannot be read: {error.strerror}.") from None
    except NewerExport as error:
        raise BadInput(f"{options.file} cannot be checked: {error}.") from None
    except BadLine as error:
        print(f"turnlog: {options.file}: {error}.", file=sys.stderr)
        return 1
    if found.unmatched:
        print(
            f"turnlog: {options.file}: {_mismatch(found, receipts, {each.table for each in files})}.", file=sys.stderr
        )
        return 1
    table, entries, head = found.header.table, found.header.entries, found.header.head
    print(f"Table {table}: {found.events} events in {entries} entries, all in order. Last hash: {head}")
    print(
        f"Dice: {found.proved} match their revealed seed, {found.unrevealed} wait for theirs, "
        f"{found.typed} were typed in, and {found.kept} were kept from an earlier entry."
    )
    if found.left_behind:
        print(f"{found.left_behind} more were thrown before a fork or a restore; only the original can prove them.")
    if receipts:
        print(f"Receipts: all {len(receipts)} match.")
    return 0


def _mismatch(found: Findings, receipts: dict[str, str], tables: set[str]) -> str:
    if others := tables - {found.header.table}:
        return f"it is of table {found.header.table!r}, and the receipts are of {min(others)!r}"
    first, text = next((receipt, text) for receipt, text in receipts.items() if receipt in found.unmatched)
    return (
        f"{len(found.unmatched)} of {len(receipts)} receipts match nothing in it, the first being {text or first!r}:"
        " history was changed at or before that point, or the export stops short of it"
    )
