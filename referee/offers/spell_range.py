"""Whether anyone is near enough for a spell that is only of use against another creature."""

from turnlog.projections import positions
from turnlog.projections.state import Creature, Game
from turnlog.rules.language.operations import AttackRoll, DealDamage, If, Move, Restore, SaveRoll
from turnlog.rules.language.plans import Plan
from turnlog.rules.language.rules import ModifierRule
from turnlog.rules.space.reach import reach_of

_BEHIND_WALLS = 10_000  # feet


def feet_to_a_victim(plan: Plan) -> int | None:
    """Return how near its target must be, with 0 for touch. None if it could be of use with nobody near."""
    cast = plan.activity
    if cast.range is None or cast.area or not plan.needs_target or plan.takes_corpses or "harmless" in cast.traits:
        return None
    if plan.places or any(isinstance(each, Restore | Move | If) for each in plan.parts):
        return None
    if isinstance(cast.range, str) and any(each.weapon for each in plan.find(AttackRoll)):  # which may have reach
        return None
    harms = any(
        isinstance(each, AttackRoll | SaveRoll | DealDamage) and each.to == "target" for each in plan.operations
    )
    return (cast.range if isinstance(cast.range, int) else 0) if harms else None


def feet_to_the_nearest(game: Game, actor: Creature) -> int:
    """It is 0 if one is within reach, and wherever that is unsure: barring what would work is the worse mistake."""
    if game.switches.lenient or actor.profile.rules.find(ModifierRule, ("spell-range",)):
        return 0
    others = [each for each in game.creatures.values() if each.id != actor.id and not each.dead]
    nearest, reach = None, reach_of(actor.sheet, None)
    for each in positions.nearest_first(actor, others):
        feet = positions.distance(actor, each) or 0
        if nearest is not None and feet > nearest:  # of two that are as far, only one may be in a 10-foot reach
            break
        if positions.line_of_effect(game, actor, each):
            if positions.in_reach(actor, each, reach):
                return 0
            nearest = feet
    return nearest or (_BEHIND_WALLS if others else 0)
