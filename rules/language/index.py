"""The one index of a creature's active rules, by kind and by what they apply to, whatever their source."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from typing import Any, Generic, TypeVar

from msgspec import Struct

from turnlog.rules.data import CreatureId
from turnlog.rules.language.rules import BaseRule, listed

_R = TypeVar("_R", bound=BaseRule)
_Question = tuple[type, Collection[str]]
_NONE: list[Any] = []  # never changed
_one_copy: Callable[[Any], _Question] = lru_cache(maxsize=4096)(lambda question: question)


class Source(Struct, frozen=True, gc=False):
    """What gives a rule: a condition, an effect, an ability, an item or a weapon's trait."""

    label: str
    id: str = ""
    bound: Mapping[str, int | str] = {}  # an effect's rank, DC, values and chosen words
    effect: int | None = None
    maker: CreatureId | None = None
    subject: CreatureId | None = None  # the creature that it marks


class Active(Struct, Generic[_R], frozen=True, gc=False):
    rule: _R
    source: Source


class RuleIndex(tuple[Active[Any], ...]):
    """It is a tuple because every roll asks many times whether it is empty."""

    def __init__(self, _: Iterable[Active[Any]]) -> None:
        self._by_kind: dict[type, list[Active[Any]]] = {}
        self._found: dict[_Question, list[Active[Any]]] = {}
        for each in self:
            self._by_kind.setdefault(type(each.rule), []).append(each)

    def find(self, kind: type[_R], selectors: Collection[str] | None = None) -> list[Active[_R]]:
        """Return the rules of one kind, in their sources' order; with `selectors`, only those that apply to one."""
        rules = self._by_kind.get(kind)
        if not rules or selectors is None:
            return rules or []
        if (found := self._found.get((kind, selectors))) is None:
            found = [each for each in rules if any(name in selectors for name in listed(each.rule.to))]
            # Every creature is asked the same questions, and most answers are all or none, so neither is kept twice.
            found = rules if len(found) == len(rules) else found or _NONE
            self._found[_one_copy((kind, selectors))] = found
        return found


NO_RULES = RuleIndex(())


def activated(rules: Iterable[BaseRule], source: Source) -> list[Active[Any]]:
    return [Active(rule, source) for rule in rules]
