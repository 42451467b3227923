"""How the page presents each edition and rule set."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, get_args

from turnlog.projections.statistics import A_TURN
from turnlog.rules.editions import RULEBOOKS
from turnlog.rules.editions.rulebook import Rulebook
from turnlog.rules.modifiers import ModifierType
from turnlog.rules.rulesets import EditionName


class Presentation(NamedTuple):
    resources: Mapping[str, str]  # fields of a creature's view that the GM can set, and their labels
    modifier_types: tuple[str, ...]
    action_types: tuple[str, ...] = ()  # of a whole turn, where actions are not all alike
    moving_types: tuple[str, ...] = ()  # those that can pay for a move
    common: Mapping[str, str] = {}  # over the editor's COMMON
    new_sheet: Mapping[str, object] = {}


PRESENTATIONS: dict[EditionName, Presentation] = {
    "second": Presentation(
        resources={"hero_points": "Hero Points", "focus": "Focus", "shield_hp": "Shield HP"},
        modifier_types=("circumstance", "status", "item", "untyped"),
    ),
    "first": Presentation(
        resources={"sp": "Stamina", "rp": "Resolve", "rerolls": "Rerolls"},
        modifier_types=tuple(each for each in get_args(ModifierType) if each not in ("status", "item")),
        action_types=A_TURN,
        moving_types=("standard", "move"),
        common={
            "Sheet": "name hp eac kac sp rp cr level pc unnoticed strikes spells abilities gear",
            "Weapon": "name attack range damage critical traits",
            "Spell": "name rank takes range save basic damage traits modifiers outcomes",
            "Ability": "name takes resolve damage traits modifiers trigger",
            "Affliction": "name dc save track frequency cure onset max_duration traits",
            "Armor": "category eac kac dex_cap",
        },
        new_sheet={"reactions": [RULEBOOKS["first"].opportunity]},
    ),
}


def foreign_to(book: Rulebook, names_in: Callable[[Rulebook], Collection[str]]) -> set[str]:
    return {name for each in RULEBOOKS.values() for name in names_in(each)} - {*names_in(book)}
