"""A thing as the library holds it."""

from hashlib import blake2s
from typing import Any, NamedTuple, cast

import msgspec

from turnlog.content.imports import Kind, Thing
from turnlog.server.library.identity import origin_of
from turnlog.server.limits import LARGEST_CHARACTER
from turnlog.server.messages.library import Card

READER = 1  # goes up with a release that reads files better, so that the library offers to read older entries anew


class Kept(NamedTuple):
    card: Card
    body: bytes
    attachment: bytes | None = None  # a map's picture, an effect as links need it, or the file of what has `wanted`

    @property
    def data(self) -> dict[str, Any]:
        return msgspec.json.decode(self.body, type=dict[str, Any])

    def as_a_name(self) -> Thing:
        """Without its data, which is slow to decode."""
        return self._replace(body=b"{}").as_thing()

    def as_thing(self) -> Thing:
        card = self.card
        kind, level = cast("Kind", card.kind), card.level or 0
        picture = self.attachment if kind == "map" else None
        link = msgspec.json.decode(self.attachment) if kind == "effect" and self.attachment else None
        document = b"" if picture or link or card.mended else self.attachment or b""  # a mended one plays as mended
        return Thing(
            "", kind, card.name, card.ruleset, level, card.traits, self.data, card.unautomated, picture, card.wanted,
            document, link,
        )  # fmt: skip


class Namable(list[Kept]):
    """What a file may give only by name. It is large, so the worker refers to it only weakly."""


def read_by_an_older_release(card: Card) -> bool:
    return card.reader < READER and card.kind not in ("map", "encounter", "party", "scene") and not card.shipped


def thing_id(*identity: object) -> str:
    return blake2s(repr(identity).casefold().encode(), digest_size=10).hexdigest()


def kept_from(thing: Thing) -> Kept:
    """A character is the same one at any level; two creatures may share a name."""
    pc = bool(thing.data.get("pc"))
    card = Card(
        thing_id(thing.kind, thing.ruleset, thing.name, "pc" if pc else thing.level), thing.kind, thing.name,
        None if thing.kind == "map" else thing.level, thing.traits, thing.ruleset,
        str(thing.data.get("cr", "")).removesuffix(".0"), pc, unautomated=thing.unautomated, wanted=thing.wanted,
        reader=READER, origin=", ".join(sorted(origin_of(thing.data))) if pc else "",
    )  # fmt: skip
    document = thing.document if len(thing.document) <= LARGEST_CHARACTER else b""
    attachment = msgspec.json.encode(thing.link) if thing.link else document or thing.picture
    return Kept(card, msgspec.json.encode(thing.data), attachment)
