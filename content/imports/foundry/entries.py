"""What every Foundry document has."""

from typing import NamedTuple

from turnlog.content.imports.foundry.inline import readable
from turnlog.content.imports.parts.fields import Json, mapping, records, stated, text, word, words
from turnlog.content.imports.parts.formulas import Values
from turnlog.content.imports.parts.markup import label


class Entry(NamedTuple):
    name: str
    type: str
    system: Json
    document: Json

    @property
    def id(self) -> str:
        return text(self.document, "_id")

    @property
    def level(self) -> int:
        return stated(self.system, f"{self.type}'s level", "level") or 0

    @property
    def traits(self) -> list[str]:
        rarity = [each for each in words(self.system, "traits.rarity") if each != "common"]
        return [*(words(self.system, "traits.value", "traits.traits")), *rarity]

    @property
    def items(self) -> "list[Entry]":
        return [entry_of(each) for each in records(self.document, "items")]

    def description(self, values: Values) -> str:
        return readable(text(self.system, "description"), values)


def entry_of(document: Json) -> Entry:
    return Entry(
        label(text(document, "name")) or "Unnamed",
        word(document, "type"),
        mapping(document, "system", "data"),
        document,
    )


def rank_values(rank: int) -> dict[str, int]:
    return dict.fromkeys(("item.level", "item.rank", "spell.rank", "spell.level", "item.system.level.value"), rank)


def actor_values(level: int, attributes: Values) -> dict[str, int]:
    levels = dict.fromkeys(("actor.level", "actor.details.level.value", "actor.system.details.level.value"), level)
    return levels | {
        f"actor.{root}abilities.{name}.mod": each for name, each in attributes.items() for root in ("", "system.")
    }
