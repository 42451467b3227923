"""All that a table's characters can choose from, by the IDs that answers use."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import is_not
from typing import Any, Self, TypeVar
from weakref import WeakKeyDictionary

import msgspec
from msgspec.structs import replace

from turnlog.content.imports.foundry.building.compendium import Compendium, Listed
from turnlog.content.imports.known import Known, identifier
from turnlog.content.imports.parts.alchemy import is_a_formula
from turnlog.content.library import starter
from turnlog.content.references import KIND_OF, Kind, Needs
from turnlog.rules.characters.build import Build
from turnlog.rules.characters.options import Background, CharacterClass, Feat, Feature, Option
from turnlog.rules.characters.spells import TRADITIONS
from turnlog.rules.characters.wealth import against_buying
from turnlog.rules.degrees import rank_by_level
from turnlog.rules.gear.items import Item
from turnlog.rules.names import unknown
from turnlog.rules.notation import read
from turnlog.rules.powers.abilities import Ability, Spell
from turnlog.server.library.kept import Kept
from turnlog.server.library.lineups import FIRST_EDITION
from turnlog.server.library.shelf import Shelf
from turnlog.server.messages.library import Card

_T = TypeVar("_T")
RARITIES = frozenset({"uncommon", "rare", "unique"})
_STRUCTS: dict[str, type] = {
    kind: struct for struct, kind in KIND_OF.items() if issubclass(struct, Option | Spell | Item)
} | {"feature": Ability}


def is_on_sale(name: str, item: Item, level: int) -> bool:
    """An ancestry or a class may give access to an uncommon weapon, so the plain ones are no secret."""
    rarities = RARITIES - {"uncommon"} if item.weapon and item.level <= 1 else RARITIES
    return rarities.isdisjoint(item.traits) and not against_buying(name, item, level)


class Catalogue:
    def __init__(
        self,
        shelves: dict[type, dict[str, Any]],
        needs: dict[str, Needs],
        uncommon: set[tuple[str, str]],
        compendium: Compendium,
    ) -> None:
        self.compendium = compendium
        self._shelves, self.needs = shelves, needs  # by spell
        self.uncommon = uncommon  # the kinds and IDs of those that are uncommon, rare or unique

    def all(self, struct: type[_T]) -> dict[str, _T]:
        return self._shelves[struct]

    def find(self, struct: type[_T], typed: str) -> tuple[str, _T]:
        shelf = self.all(struct)
        for name in (typed, identifier(typed)):
            if name in shelf:
                return name, shelf[name]
        raise unknown(f"{KIND_OF[struct]} in this table's library named", typed, shelf)  # type: ignore[index]

    def text_of(self, name: str) -> str:
        key = identifier(name)
        spell = self.compendium.spells.get(key)
        found = (
            self.all(Ability).get(key)
            or self.all(Feat).get(key)
            or (spell if spell and "focus" in spell.traits else None)
        )
        return found.text if found else ""

    def open_to_a_player(self, level: int) -> Self:
        """Other items and spells may be the GM's secrets, which not even a refusal should name."""
        items = {name: each for name, each in self.all(Item).items() if is_on_sale(name, each, level)}
        spells = {
            name: each
            for name, each in self.all(Spell).items()
            if each.rank <= rank_by_level(level) and RARITIES.isdisjoint(each.traits)
        }
        return type(self)(self._shelves | {Item: items, Spell: spells}, self.needs, self.uncommon, self.compendium)

    def with_those_of(self, build: Build) -> Self:
        """What a character has stays on offer to it, though the library may have lost it."""
        shelves = {struct: dict(shelf) for struct, shelf in self._shelves.items()}
        feats = (feat for level in build.levels for feat in level.feats.values())
        for option in filter(None, (build.ancestry, build.heritage, build.background, build.class_, *feats)):
            shelves[type(option)].setdefault(identifier(option.name), option)
        for level in reversed(build.levels):
            shelves[Spell] = level.archetype_spells | level.spells | shelves[Spell]
        return type(self)(shelves, self.needs, self.uncommon, self.compendium)


def _parsed(data: dict[str, Any], struct: type) -> Any:
    return msgspec.convert(data, struct, dec_hook=read, str_keys=True)


def _assembled(imported: Sequence[Kept], effects: Sequence[Kept] = ()) -> Catalogue:
    """Of two with one name, the later holds."""
    shelves: dict[type, dict[str, Any]] = {struct: {} for struct in _STRUCTS.values()}
    needs: dict[str, Needs] = {}
    kind: Kind
    for struct, kind in KIND_OF.items():
        for entry in starter().entries(kind).values() if struct in shelves else ():
            shelves[struct][entry.id] = _parsed(entry.data, struct)
            needs |= {entry.id: entry.needs} if struct is Spell else {}
    for kept in imported:
        card, struct = kept.card, _STRUCTS[kept.card.kind]
        thing = _parsed(kept.data | {"name": card.name}, struct)
        if isinstance(thing, Spell):  # its lists are on its card
            thing = replace(
                thing, traits=tuple(sorted({*TRADITIONS} & {*card.traits} - {*thing.traits})) + thing.traits
            )
            needs.pop(identifier(card.name), None)
        shelves[struct][identifier(card.name)] = thing
    _join_up(shelves)
    rare = {(str(each.card.kind), identifier(each.card.name)) for each in imported if RARITIES & {*each.card.traits}}
    formulas = (each.as_thing() for each in imported if is_a_formula(each.card.traits))
    known = Known((*(each.as_a_name() for each in effects), *formulas))
    listed = (_listed(each, shelves[Feat]) for each in imported)
    return Catalogue(shelves, needs, rare, Compendium(listed, known, shelves[Spell], shelves[Item].values()))


def _listed(kept: Kept, feats: dict[str, Feat]) -> Listed:
    """An entry that the GM has mended plays as it was mended, and not as its file says."""
    card, document = kept.card, None if kept.card.mended else kept.attachment
    category = feats[identifier(card.name)].category if card.kind == "feat" else ""
    return Listed(card.kind, card.name, card.level or 0, card.traits, document, category)


def _join_up(shelves: dict[type, dict[str, Any]]) -> None:
    """Foundry's files name one another, and may be imported in any order."""
    feats: dict[str, Feat] = shelves[Feat]

    def filled(feature: Feature) -> Feature:
        ability = shelves[Ability].get(identifier(feature.name))
        if ability is None or feature.text or feature.abilities or feature.reactions:
            return feature
        return replace(feature, text=ability.text, abilities={identifier(feature.name): ability})

    for name, feat in sorted(feats.items(), key=lambda each: each[1].level):
        if feat.prerequisites and not (feat.archetype or feat.of):
            earlier = (feats.get(identifier(each)) for each in feat.prerequisites.feats)
            feats[name] = replace(feat, archetype=next((each.archetype for each in earlier if each), None))
    for name, background in shelves[Background].items():
        if background.feat and not background.feat.text:
            shelves[Background][name] = replace(
                background, feat=feats.get(identifier(background.feat.name), background.feat)
            )
    for name, its_class in shelves[CharacterClass].items():
        shelves[CharacterClass][name] = replace(its_class, features=tuple(map(filled, its_class.features)))


@dataclass
class _Made:
    """A shelf's catalogue, and what it was made from."""

    making: asyncio.Lock = field(default_factory=asyncio.Lock)
    version: tuple[int, str] = (-1, "")
    cards: Sequence[Card] = ()
    catalogue: Catalogue | None = None


_made: WeakKeyDictionary[Shelf, _Made] = WeakKeyDictionary()


async def catalogue_of(shelf: Shelf, ruleset: str) -> Catalogue:
    """Imports take the place of starter entries, and the table's own game that of the other.

    A whole book takes seconds, so a party that asks at once shares the work, and a new monster does not undo it.
    """
    made = _made.setdefault(shelf, _Made())
    async with made.making:
        version = shelf.changes, ruleset
        if made.catalogue and made.version == version:
            return made.catalogue
        cards = [card for card in shelf.cards() if card.kind in _STRUCTS and card.ruleset != FIRST_EDITION]
        cards.sort(key=lambda card: ruleset.startswith(card.ruleset))
        effects = [card for card in shelf.cards() if card.kind == "effect"]
        now = [*cards, *effects]
        if not made.catalogue or len(now) != len(made.cards) or any(map(is_not, now, made.cards)):
            kept = [await shelf.get_all([card.id for card in each]) for each in (cards, effects)]
            made.catalogue = await asyncio.to_thread(_assembled, *kept)
        made.version, made.cards = version, now
        return made.catalogue
