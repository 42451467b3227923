"""A standing as bytes. Snapshots are a cache: one that is damaged, or that other code wrote, is passed over.

Sheets are most of a standing and seldom change, so each is packed apart and a snapshot only names it.
"""

import zlib
from collections.abc import Callable, Mapping
from functools import cache
from hashlib import sha256

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from turnlog.events.entry import Entry
from turnlog.projections.sharing import shared_outfit, shared_profile, with_shared_parts
from turnlog.projections.state import Creature, Game
from turnlog.projections.timeline import JUMPS, Standing
from turnlog.rules.data import CreatureId
from turnlog.rules.notation import read, write
from turnlog.rules.sheet import Sheet

INTERVAL = 64  # entries
_LEFT_OUT = Sheet(hp=1, ac=0)


class Outline(Struct):
    """A standing with no sheets in it."""

    standing: Standing
    sheets: dict[CreatureId, str]
    gear_as_written: list[CreatureId]


@cache
def _decoder(kind: type) -> msgspec.json.Decoder:  # type: ignore[type-arg]
    return msgspec.json.Decoder(kind, dec_hook=read)


def is_due(entry: Entry) -> bool:
    """Also after a jump to before the last one, so that no state ever needs two."""
    number, first = entry.opening.number, entry.events[0] if entry.events else None
    return not number % INTERVAL or (isinstance(first, JUMPS) and first.to < number - number % INTERVAL)


def _squeezed(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value, enc_hook=write), 1)


def name_of(packed_sheet: bytes) -> str:
    return sha256(packed_sheet).hexdigest()[:24]


def packed_sheet(sheet: Sheet) -> bytes:
    return _squeezed(sheet)


def unpacked_sheet(name: str, body: bytes) -> Sheet | None:
    try:
        return with_shared_parts(_decoder(Sheet).decode(zlib.decompress(body))) if name_of(body) == name else None
    except (ValueError, zlib.error):
        return None


def packed(standing: Standing, entry_hash: bytes, name: Callable[[Sheet], str]) -> bytes:
    creatures, sheets, as_written = {}, {}, []
    for key, each in standing.game.creatures.items():
        profile, sheets[key] = each.profile, name(each.profile.sheet)
        if same := bool(profile.gear) and list(profile.gear.items()) == list(profile.sheet.gear.items()):
            as_written.append(key)
        bare = replace(profile, sheet=_LEFT_OUT, gear={} if same else profile.gear)
        creatures[key] = replace(each, sheet=_LEFT_OUT, profile=bare)
    body = _squeezed(Outline(replace(standing, game=replace(standing.game, creatures=creatures)), sheets, as_written))
    return sha256(entry_hash + body).digest() + body


def outline_in(snapshot: bytes, entry_hash: bytes) -> Outline | None:
    checksum, body = snapshot[:32], snapshot[32:]
    if sha256(entry_hash + body).digest() != checksum:
        return None
    try:
        outline: Outline = _decoder(Outline).decode(zlib.decompress(body))
    except (ValueError, zlib.error):
        return None
    return outline


def filled_in(outline: Outline, sheets: Mapping[str, Sheet], like: Game) -> Standing:
    """A creature that is as it is in `like` shares all that has been worked out about it there."""

    def whole(creature: Creature) -> Creature:
        sheet, known = sheets[outline.sheets[creature.id]], like.creatures.get(creature.id)
        gear = sheet.gear if creature.id in outline.gear_as_written else creature.profile.gear
        profile = shared_profile(
            replace(creature.profile, sheet=sheet, gear=gear, outfit=shared_outfit(creature.profile.outfit))
        )
        if known and known.profile == profile and list(known.profile.gear) == list(gear):
            profile = known.profile
        return replace(creature, sheet=profile.shaped, profile=profile)

    game = outline.standing.game
    return replace(outline.standing, game=replace(game, creatures={key: whole(e) for key, e in game.creatures.items()}))


def packed_whole(game: Game) -> tuple[bytes, dict[str, bytes]]:
    """With its sheets, for another process."""
    sheets: dict[str, bytes] = {}

    def name(sheet: Sheet) -> str:
        body = packed_sheet(sheet)
        sheets[key := name_of(body)] = body
        return key

    return packed(Standing(game), b"", name), sheets


def unpacked_whole(snapshot: bytes, sheets: dict[str, bytes]) -> Game:
    outline = outline_in(snapshot, b"")
    assert outline
    return filled_in(outline, {key: e for key, body in sheets.items() if (e := unpacked_sheet(key, body))}, Game()).game
