"""A standing as bytes. Snapshots are a cache: one that is damaged, or that other code wrote, is passed over."""

import zlib
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec.structs import replace

from turnlog import events, projections, rules
from turnlog.events.entry import Entry
from turnlog.projections.timeline import JUMPS, Standing
from turnlog.rules.notation import read, write
from turnlog.rules.sheet import Sheet

INTERVAL = 64  # entries
_DERIVED = Sheet(hp=1, ac=0)


@cache
def fingerprint() -> str:
    """Of the code that shapes a standing, so that nobody has to remember to raise a version."""
    digest = sha256()
    for room in (events, projections, rules):
        for path in sorted(Path(room.__path__[0]).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def _decoder() -> msgspec.json.Decoder[Standing]:
    return msgspec.json.Decoder(Standing, dec_hook=read)


def is_due(entry: Entry) -> bool:
    """Also after a jump to before the last one, so that no state ever needs two."""
    number, first = entry.opening.number, entry.events[0] if entry.events else None
    return not number % INTERVAL or (isinstance(first, JUMPS) and first.to < number - number % INTERVAL)


def packed(standing: Standing, entry_hash: bytes) -> bytes:
    game = standing.game
    creatures = {name: replace(each, sheet=_DERIVED) for name, each in game.creatures.items()}
    body = zlib.compress(
        msgspec.json.encode(replace(standing, game=replace(game, creatures=creatures)), enc_hook=write), 1
    )
    return sha256(entry_hash + body).digest() + body


def unpacked(snapshot: bytes, entry_hash: bytes) -> Standing | None:
    checksum, body = snapshot[:32], snapshot[32:]
    if sha256(entry_hash + body).digest() != checksum:
        return None
    try:
        standing = _decoder().decode(zlib.decompress(body))
    except (ValueError, zlib.error):
        return None
    creatures = {name: replace(each, sheet=each.profile.shaped) for name, each in standing.game.creatures.items()}
    return replace(standing, game=replace(standing.game, creatures=creatures))
