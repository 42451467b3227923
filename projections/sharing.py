"""One copy of each sheet, spell, ability and item serves every creature and table that has it, and is compiled once."""

from hashlib import blake2s
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import asdict

from turnlog.projections.state import Profile
from turnlog.rules.data import sharing_empties
from turnlog.rules.gear.outfit import NO_OUTFIT, Outfit
from turnlog.rules.notation import write
from turnlog.rules.sheet import Sheet

_T = TypeVar("_T")
_IN_USE: WeakValueDictionary[bytes, Any] = WeakValueDictionary()
_AT_REST: WeakValueDictionary[tuple[object, ...], Profile] = WeakValueDictionary()  # each keeps its key's ids in use
_encode = msgspec.json.Encoder(enc_hook=write).encode


def _one(part: _T) -> _T:
    key = blake2s(type(part).__name__.encode() + _encode(part), digest_size=16).digest()
    shared: _T = _IN_USE.setdefault(key, part)
    return shared


def shared_outfit(outfit: Outfit) -> Outfit:
    return outfit if outfit == NO_OUTFIT else _one(outfit)


def shared_profile(profile: Profile) -> Profile:
    """Creatures with one sheet, and with nothing on them, also share all that is worked out from it."""
    if profile.grants or profile.effects or profile.gear is not profile.sheet.gear:
        return profile
    return _AT_REST.setdefault((id(profile.sheet), id(profile.outfit), profile.house_rules), profile)


def with_shared_parts(sheet: Sheet) -> Sheet:
    fields = sharing_empties(asdict(sheet))
    for name in ("spells", "abilities", "gear", "formulas"):
        if fields[name]:
            fields[name] = {key: _one(part) for key, part in fields[name].items()}
    return _one(Sheet(**fields))
