"""Looks up what a character's file gives only by name."""

import re
from collections.abc import Iterable

from turnlog.content.imports.things import Kind, Thing


def name_key(name: str) -> str:
    """Equal for two spellings of one name, and for its legacy and remastered forms."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower().replace("'", "")).strip("-")


class Known:
    """Spells, items and features by name; of two with one name, the later. It can be pickled."""

    def __init__(self, things: Iterable[Thing] = ()) -> None:
        self._things = {(each.kind, name_key(each.name)): each for each in things}

    def find(self, kind: Kind, name: str) -> Thing | None:
        return self._things.get((kind, name_key(name)))


NOTHING_KNOWN = Known()
