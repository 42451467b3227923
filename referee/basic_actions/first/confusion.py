"""The attack that a confused creature must make."""

from functools import partial

from turnlog.events.commands import Strike
from turnlog.projections import positions
from turnlog.projections.state import Creature
from turnlog.referee.activities.striking import begin_strike
from turnlog.referee.costs import Manner
from turnlog.referee.effects.effects import mark
from turnlog.referee.registry import named_step
from turnlog.referee.resolution import Resolution
from turnlog.rules.durations import Lasts


@named_step("attack_in_confusion")
def attack_in_confusion(res: Resolution, creature: Creature, place: int) -> None:
    """`place` is its target's among the creatures. It uses a melee weapon if one reaches, and throws no grenade."""
    target, strikes = [*res.game.creatures.values()][place], creature.sheet.strikes
    reaching = positions.melee_weapons_reaching(creature, target)
    weapons = [name for name, each in strikes.items() if not any(e.startswith("explode") for e in each.traits)]
    for name in sorted(weapons, key=lambda e: (e not in reaching, "nonlethal" in strikes[e].traits)):
        strike = Strike(creature.id, target.id, name)
        if res.attempt(partial(begin_strike, res, strike, Manner(subordinate=True))) is None:
            mark(res, creature.id, "lashed-out", "Attacked in confusion", Lasts("this-turn"), "confused")
            return
    res.note(creature.id, "cannot attack from where it is, so its player moves it and attacks", "confused")
