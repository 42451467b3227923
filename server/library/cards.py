"""Making cards, and searching them."""

import heapq
import re
from collections.abc import Collection, Iterable
from functools import cache
from itertools import product
from typing import Literal, NamedTuple, Self

from turnlog.content.library import Entry, first_edition_starter, starter
from turnlog.content.references import OPTION_OF, OptionKind
from turnlog.server.library.kept import read_by_an_older_release
from turnlog.server.messages.library import Card, ThingKind

_LEVELS = re.compile(r"(-?\d{1,2})(?:[-\u2013](\d{1,2}))?")
_SHELVED: tuple[Literal["creature", "spell", "effect", "item", OptionKind], ...] = (
    "creature", "spell", "effect", "item", *OPTION_OF,
)  # fmt: skip
_LABELS = ("level", "rank", "cr")


class Indexed(NamedTuple):
    card: Card
    name: str
    about: str

    @classmethod
    def of(cls, card: Card) -> Self:
        name = f" {card.name.casefold()}".replace("\u2019", "'")
        words: tuple[str, ...] = (name, *card.traits, card.kind, card.ruleset, "character" if card.pc else "")
        words += ("mended",) * card.mended + ("outdated",) * read_by_an_older_release(card)
        return cls(card, name, " ".join(words).casefold())


@cache
def shipped() -> dict[str, tuple[Indexed, Entry]]:
    """The first call reads files."""
    found = {}
    for kind, (library, ruleset) in product(_SHELVED, ((starter(), ""), (first_edition_starter(), "sf1e"))):
        for entry in library.entries(kind).values():
            shown: ThingKind = "hazard" if "hazard" in entry.data else kind
            card = Card(
                f"{kind}:{entry.id}", shown, entry.name, entry.level, entry.traits, cr=str(entry.data.get("cr", "")),
                pc=entry.data.get("pc", False), shipped=True, ruleset=ruleset,
            )  # fmt: skip
            found[card.id] = Indexed.of(card), entry
    return found


def starter_cards(first_edition: bool) -> list[Indexed]:
    """Only a first-edition entry names its rule set."""
    return [indexed for indexed, _ in shipped().values() if bool(indexed.card.ruleset) == first_edition]


def search(index: Iterable[Indexed], kinds: Collection[str], text: str, most: int) -> tuple[list[Card], int]:
    """The best that hold every word, and how many do. A number is a level, and so is a range such as 3-5."""
    found = [each for each in index if each.card.kind in kinds]
    words = text.casefold().replace("\u2212", "-").replace("\u2019", "'").replace(",", " ").split()
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in _LABELS and (following[-1:].isdigit() or not following) and len(words) > 1:
            continue
        if levels := _LEVELS.fullmatch(word):
            span = range(int(levels[1]), int(levels[2] or levels[1]) + 1)
            found = [each for each in found if each.card.level in span or f" {word} " in f"{each.name} "]
        else:
            found = [each for each in found if word in each.about or word == each.card.cr]
    starts = [f" {word}" for word in words]

    def place(each: Indexed) -> tuple[int, bool, str]:
        return -sum([start in each.name for start in starts]), each.card.shipped, each.name

    return [each.card for each in heapq.nsmallest(most, found, key=place)], len(found)
