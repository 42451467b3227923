"""What a profile works out, and most changes leave as it was. Profiles share each part for as long as one holds it."""

from typing import Any
from weakref import WeakValueDictionary

from turnlog.projections.active_rules import of_outfit
from turnlog.rules.gear.outfit import Outfit, outfitted
from turnlog.rules.language.index import NO_RULES, Active, RuleIndex
from turnlog.rules.sheet import Sheet


class Equipped:
    """A sheet with its outfit on."""

    __slots__ = ("__weakref__", "_made_from", "lent_rules", "sheet")

    def __init__(self, sheet: Sheet, outfit: Outfit) -> None:
        self.sheet, self.lent_rules = outfitted(sheet, outfit), tuple(of_outfit(outfit))
        self._made_from = sheet, outfit


class SharedIndex:
    """Holds an index, which as a tuple cannot be referred to weakly."""

    __slots__ = ("__weakref__", "index")

    def __init__(self, rules: list[Active[Any]]) -> None:
        self.index = RuleIndex(rules) if rules else NO_RULES


# Each value holds the objects whose ids are its key, so no others can take those ids.
_EQUIPPED: WeakValueDictionary[tuple[int, int], Equipped] = WeakValueDictionary()
_INDEXES: WeakValueDictionary[tuple[int, ...], SharedIndex] = WeakValueDictionary()


def equipped(sheet: Sheet, outfit: Outfit) -> Equipped:
    if (found := _EQUIPPED.get(key := (id(sheet), id(outfit)))) is None:
        found = _EQUIPPED[key] = Equipped(sheet, outfit)
    return found


def shared_index(rules: list[Active[Any]]) -> SharedIndex:
    if (found := _INDEXES.get(key := tuple(map(id, rules)))) is None:
        found = _INDEXES[key] = SharedIndex(rules)
    return found
