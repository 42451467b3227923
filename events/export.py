"""A table's log as JSON Lines, and the check of such a file."""

from collections.abc import Iterable, Iterator

import msgspec

from turnlog.events.entry import StoredEntry, genesis, link, links

FORMAT = 1
LONGEST_LINE = 16 * 2**20


class Header(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    turnlog_export: int
    table: str
    entries: int
    head: str


class _Version(msgspec.Struct):
    turnlog_export: int


class _Line(msgspec.Struct, forbid_unknown_fields=True):
    hash: str
    event: msgspec.Raw


class _Kind(msgspec.Struct):
    type: str


class BadLine(Exception):
    def __init__(self, number: int, problem: str) -> None:
        super().__init__(f"line {number} {problem}")
        self.number = number


class NewerExport(Exception):
    pass


def header_line(last: StoredEntry) -> bytes:
    return msgspec.json.encode(Header(FORMAT, last.table_id, last.number, last.hash.hex())) + b"\n"


def event_lines(stored: StoredEntry, previous: bytes) -> Iterator[bytes]:
    """The last line carries the stored hash, so an edit made in the database shows in the export."""
    *earlier, (last, _) = links(previous, stored.body)
    for line, digest in (*earlier, (last, stored.hash)):
        yield b'{"hash":"%s","event":%s}\n' % (digest.hex().encode(), line)


def verify(lines: Iterable[bytes]) -> tuple[Header, int]:
    """The header and the number of events; or BadLine for the first line that is wrong."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    first, text = next(numbered, (1, b""))
    header = _header(first, text)
    digest, entries, events, number = genesis(header.table), 0, 0, first
    for number, text in numbered:
        if digest.hex() == header.head:
            raise BadLine(number, "comes after the end of the log")
        try:
            line = msgspec.json.decode(text, type=_Line)
            entries += msgspec.json.decode(line.event, type=_Kind).type.startswith("EntryOpened.")
        except (ValueError, RecursionError):
            raise BadLine(number, "is not an event") from None
        digest = link(digest, bytes(line.event))
        if digest.hex() != line.hash:
            cause = "it or the header was changed" if not events else "it was changed, moved or put in"
            raise BadLine(number, f"does not follow from the lines before it: {cause}, or one before it is missing")
        events += 1
    if entries < header.entries and digest.hex() != header.head:
        raise BadLine(number + 1, f"is missing: the log stops in entry {entries} of {header.entries}")
    if digest.hex() != header.head:
        raise BadLine(number + 1, "is missing, or the header was changed: the log does not end as the header says")
    if entries != header.entries:
        raise BadLine(first, f"says {header.entries} entries, but there are {entries}")
    return header, events


def _header(number: int, text: bytes) -> Header:
    try:
        version = msgspec.json.decode(text, type=_Version).turnlog_export
        if version > FORMAT:
            raise NewerExport(f"it is in export format {version}, and this turnlog reads up to {FORMAT}; upgrade it")
        if version < 1:
            raise ValueError
        return msgspec.json.decode(text, type=Header)
    except (ValueError, RecursionError):
        raise BadLine(number, "is not the header of a turnlog export") from None
