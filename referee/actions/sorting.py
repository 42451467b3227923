"""An activity that does different things to creatures with different traits is resolved once for each kind."""

from msgspec.structs import replace

from turnlog.events.steps import Use
from turnlog.projections.state import Game
from turnlog.rules.data import CreatureId
from turnlog.rules.powers.heightening import varied


def sorted_by_trait(game: Game, use: Use, subjects: tuple[CreatureId, ...]) -> list[Use]:
    """An area on the map keeps its empty groups, whose absence would say that nobody unseen was in it."""
    activity, left, groups = use.activity, subjects, []
    for trait, variant in activity.by_trait.items():
        these = tuple(name for name in left if trait in game.creatures[name].sheet.traits)
        left = tuple(name for name in left if name not in these)
        if these or use.squares:
            groups.append(replace(use, activity=replace(varied(activity, variant), by_trait={}), targets=these))
    if left or use.squares or not groups:
        groups.append(replace(use, targets=left))
    return [replace(each, sorted=True) for each in (*map(_only_its_targets, groups[:-1]), groups[-1])]


def _only_its_targets(use: Use) -> Use:
    """What happens once for the whole activity is left to the last group."""
    earlier_attacks = None if use.activity.attack is False else use.earlier_attacks
    return replace(use, activity=replace(use.activity, actor=None, zone=None), earlier_attacks=earlier_attacks)
