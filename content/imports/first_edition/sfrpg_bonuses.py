"""The standing modifiers of an sfrpg character's race, features and gear, which belong in its totals."""

from turnlog.content.imports.parts.fields import Json, denied, flag, mapping, number, records, text, word
from turnlog.rules.editions.first.arithmetic import stack
from turnlog.rules.modifiers import Modifier, total_of

_IN_THE_TOTALS = ("ac", "initiative", "saves", "save", "skill", "all-skills")
_SUBJECTS = {"ac": ("both", "eac", "kac"), "save": ("fort", "reflex", "will")}
_WORN = ("equipment", "shield", "weapon")


def is_counted(modifier: Json) -> bool:
    """Foundry asks about a "formula" at each roll; only a "constant" always holds."""
    effect = word(modifier, "effectType")
    understood = effect not in _SUBJECTS or word(modifier, "valueAffected") in _SUBJECTS[effect]
    standing = flag(modifier, "enabled") and word(modifier, "modifierType") == "constant"
    return effect in _IN_THE_TOTALS and understood and standing and number(modifier, "modifier") is not None


class Bonuses:
    def __init__(self, system: Json, items: list[Json]) -> None:
        owners = [(word(each, "type"), mapping(each, "system", "data")) for each in items]
        in_use = [each for kind, each in owners if not (kind in _WORN and denied(each, "equipped"))]
        self._counted = [
            each for owner in (system, *in_use) for each in records(owner, "modifiers") if is_counted(each)
        ]

    def to(self, *reached: str) -> int:
        """Each of `reached` is an effect, or an effect and what it affects: `saves`, `save:will`."""
        terms = stack([
            Modifier("checks", word(each, "type") or "untyped", number(each, "modifier") or 0, (), text(each, "name"))  # type: ignore[arg-type]
            for each in self._counted
            if (effect := word(each, "effectType")) in reached or f"{effect}:{word(each, 'valueAffected')}" in reached
        ])  # fmt: skip
        return total_of(terms)
