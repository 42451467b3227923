"""Our own mechanics for first edition's features, spells, gear and creature rules, by the slug of the published name.

An entry is an ability or a spell in the rules language, with these fields besides. `left` says what is still done by
hand. `class` names the class whose levels `class-level` stands for. `creatures: true` lets a creature that is no
character have a class feature. A name in angle brackets, such as `<dc>`, is filled in from the file.
"""

import re
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from turnlog.content.imports.known import identifier
from turnlog.content.imports.own_data import loaded
from turnlog.content.imports.parts.fields import Json

Shelf = Literal["features", "spells", "creature-rules", "riders", "properties", "fusions", "gear", "grenades"]
CLASSES = (
    "biohacker", "envoy", "evolutionist", "mechanic", "mystic", "nanocyte", "operative", "precog", "solarian",
    "soldier", "technomancer", "vanguard", "witchwarper",
)  # fmt: skip
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
# What a name's brackets may hold without making it another feature.
_BESIDE_THE_NAME = rf"ex|su|sp|or|combat|vesk|{'|'.join(CLASSES)}|[0-9]+(?:st|nd|rd|th)|level|[0-9]+ temp hp"


class Entry(NamedTuple):
    data: Json
    left: str
    for_creatures: bool


@cache
def shelf(name: Shelf) -> dict[str, Json]:
    files = sorted(Path(__file__).parent.glob(f"{name}*.yaml"))
    return {key: entry for file in files for key, entry in loaded(file).items()}


def key_of(name: str) -> str:
    """`Evasion (Ex) (Operative)` is `evasion`, and `Focus Fire (Ex) (Bullet Rain)` is `focus-fire-bullet-rain`."""
    stem, _, remarks = name.lower().partition("(")
    return identifier(stem + " " + re.sub(rf"\b(?:{_BESIDE_THE_NAME})\b", "", remarks))


def of_its_family(name: Shelf, written: str, **blanks: str | int | None) -> Entry | None:
    """`Panic grenade, mk 2` and `Web Grenade II` are the second mark of their families."""
    key = key_of(written).removesuffix("-hybrid")
    model = re.search(rf"-(?:mk-([0-9])|({'|'.join(_NUMERALS)}))$", key)
    mark = 1 if not model else int(model[1]) if model[1] else _NUMERALS.index(model[2]) + 1
    return entry(name, key[: model.start()] if model else key, None, mark=mark, **blanks)


def entry(name: Shelf, key: str, levels: dict[str, int] | None = None, **blanks: str | int | None) -> Entry | None:
    """Return None if there is no such entry, or if it has a blank that is not given."""
    if (found := shelf(name).get(key)) is None:
        return None
    written = msgspec.json.encode(found).decode()
    written = written.replace("class-level", str((levels or {}).get(found.get("class", ""), "level")))
    for blank in set(re.findall("<([a-z]+)>", written)):
        if (value := blanks.get(blank)) is None:
            return None
        whole = msgspec.json.encode(value).decode()
        written = written.replace(f'"<{blank}>"', whole).replace(f"<{blank}>", whole.strip('"'))
    data: Json = msgspec.json.decode(written)
    data.pop("class", None)
    return Entry(data, data.pop("left", ""), data.pop("creatures", False))
