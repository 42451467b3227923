"""What is written to the store."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from turnlog.events.entry import StoredEntry


class TableRow(NamedTuple):
    id: str
    title: str
    created: int
    dice_seed: bytes
    cursor_key: bytes


class TokenRow(NamedTuple):
    hash: bytes
    table_id: str
    seat: str


class SnapshotRow(NamedTuple):
    table_id: str
    number: int
    format: str
    body: bytes


Beside = TableRow | TokenRow | SnapshotRow | StoredEntry


class Write(Struct, frozen=True, gc=False):
    """All of it is stored, or none."""

    entry: StoredEntry
    beside: Sequence[Beside]
    request: bytes | None
