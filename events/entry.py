"""An entry is one command's events, stored together as lines of JSON and chained by their hashes."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple

import msgspec

from turnlog.events.facts import EntryOpened, Event
from turnlog.rules.notation import read, write

_encoder = msgspec.json.Encoder(enc_hook=write)
_decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event, dec_hook=read)


class DamagedLog(Exception):
    """Stored bytes that do not match their hash, or that this version cannot read."""


class Entry(NamedTuple):
    opening: EntryOpened
    events: Sequence[Event]


class StoredEntry(NamedTuple):
    table_id: str
    number: int
    body: bytes
    hash: bytes  # of the entry's last event


def genesis(table_id: str) -> bytes:
    return sha256(b"turnlog table " + table_id.encode()).digest()


def link(previous: bytes, line: bytes) -> bytes:
    """The chain hashes the stored bytes, never a re-encoding."""
    return sha256(previous + line).digest()


def lines_of(body: bytes) -> list[bytes]:
    return body.removesuffix(b"\n").split(b"\n")


def links(previous: bytes, body: bytes) -> Iterator[tuple[bytes, bytes]]:
    for line in lines_of(body):
        previous = link(previous, line)
        yield line, previous


def chained(previous: bytes, body: bytes) -> bytes:
    for line in lines_of(body):
        previous = sha256(previous + line).digest()  # `link`, without a call for each event of a long log
    return previous


def seal(table_id: str, entry: Entry, previous: bytes) -> StoredEntry:
    body = _encoder.encode_lines([entry.opening, *entry.events])
    return StoredEntry(table_id, entry.opening.number, body, chained(previous, body))


def check_readable(stored: StoredEntry) -> None:
    """msgspec checks types only as it reads. One entry that it could not read would shut its table for good."""
    _decoder.decode_lines(stored.body)


def unseal(stored: StoredEntry, previous: bytes | None = None) -> Entry:
    """With `previous`, the entry's place in the chain is checked too."""
    if previous is not None and chained(previous, stored.body) != stored.hash:
        raise DamagedLog(f"{_named(stored)} does not match its hash; restore the database from a backup.")
    try:
        opening, *events = _decoder.decode_lines(stored.body)
    except ValueError as error:
        raise DamagedLog(
            f"{_named(stored)} cannot be read, perhaps because a newer turnlog wrote it ({error})."
        ) from error
    if not isinstance(opening, EntryOpened) or opening.number != stored.number:
        raise DamagedLog(f"{_named(stored)} is out of place; restore the database from a backup.")
    return Entry(opening, events)


def _named(stored: StoredEntry) -> str:
    return f"Entry {stored.number} of table {stored.table_id}"
