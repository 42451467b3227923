"""Whether an activity's targets, and the square that it names, are within its range."""

from itertools import pairwise

from msgspec.structs import replace

from turnlog.events.commands.base import MOST_CREATURES
from turnlog.events.steps import Activation
from turnlog.projections import positions
from turnlog.projections.state import Creature
from turnlog.referee.activation import context_of
from turnlog.referee.map.footing import Footing
from turnlog.referee.map.teleporting import arrived_at
from turnlog.referee.operations.summon import summonable
from turnlog.referee.refusal import invalid
from turnlog.referee.resolution import Resolution
from turnlog.rules.data import CreatureId
from turnlog.rules.language.operations import AttackRoll, CheckRoll, ForEach, MakeStrike, SaveRoll, Summon
from turnlog.rules.language.plans import Plan
from turnlog.rules.space.reach import reach_of


def check_targets(res: Resolution, actor: Creature, act: Activation, plan: Plan) -> None:
    activity, area = plan.activity, "area-damage" in act.tags
    if act.squares or act.rider or not (act.targets or plan.needs_target):
        return
    named = act.targets[:1] if act.command and act.command.second_target else act.targets
    targets = [res.creature(name) if area or act.corpses else res.living(name) for name in named]
    if len(set(named)) < len(named) and not any(
        [e.target for e in plan.find(MakeStrike)] + [e.times for e in plan.find(ForEach)]
    ):
        raise invalid("A target is listed twice.")
    if not targets and not area:
        raise invalid(f"{act.label} needs a target.")
    if activity.targets is not None and len(set(named)) > activity.targets:
        res.object("invalid", f"{act.label} takes at most {activity.targets}, not {len(targets)} targets.", actor.id)
    if actor.id in named and _is_against_another(plan, act):
        res.object("invalid", f"{actor.name} cannot be the target of its own {act.label}.", actor.id)
    if chain := next((each.chain for each in plan.find(SaveRoll)), None) if targets[1:] else None:
        _check_chain(res, actor, targets, chain)
    for target in targets[:1] if chain else targets:
        if isinstance(activity.range, str):
            near = positions.in_reach(actor, target, reach_of(actor.sheet, actor.sheet.strikes.get(act.weapon or "")))
        else:
            unbounded = activity.range is None and (not activity.area or "burst" in activity.area)
            near = unbounded or positions.within(actor, target, (activity.range or 0) + sum(activity.area.values()))
        if not near:
            feet = positions.distance(actor, target)
            res.object("too-far", f"{target.name} is {feet} feet away, too far for {act.label}.", actor.id)
        elif not area and (activity.range is not None or act.rank is not None):
            check_line_of_effect(res, actor, target)


def _is_against_another(plan: Plan, act: Activation) -> bool:
    """Whether it is a contest with its target, as Trip and Demoralize are."""
    rolls = (each for each in plan.operations if isinstance(each, CheckRoll | AttackRoll) and each.to == "target")
    return any(each.against and (act.basic or isinstance(each, CheckRoll)) for each in rolls)


def _check_chain(res: Resolution, actor: Creature, targets: list[Creature], feet: int) -> None:
    for before, target in pairwise(targets):
        if not positions.within(before, target, feet):
            res.object("too-far", f"{target.name} is more than {feet} feet from {before.name}.", actor.id)
        check_line_of_effect(res, actor, target)


def check_line_of_effect(res: Resolution, actor: Creature, target: Creature) -> None:
    if not positions.line_of_effect(res.game, actor, target):
        res.object("too-far", f"{target.name} is behind a wall, with no line of effect.", actor.id)


def check_places(res: Resolution, actor: Creature, act: Activation, plan: Plan) -> None:
    """Check the square where something is summoned, or to which someone teleports."""
    operation, game = plan.places[0], res.game
    if isinstance(operation, Summon):
        if actor.sheet.master:
            raise invalid(f"{actor.name} is a minion, and cannot summon.")
        if len(game.creatures) >= MOST_CREATURES:
            raise invalid(f"A table holds at most {MOST_CREATURES} creatures.")
        if operation.level:
            fitting = summonable(res, act, operation)
            sheet = fitting.get(next(iter(act.choices), "")) or next(iter(fitting.values()))
        else:
            sheet = operation.sheet or actor.sheet.summons.get(operation.creature or "", actor.sheet)
        start, traveller, verb = actor, replace(actor, id=CreatureId(""), sheet=sheet), "brings it"
        feet = plan.activity.range if isinstance(plan.activity.range, int) else 30
    else:
        start = traveller = (
            actor if operation.to == "self" or act.squares or not act.targets else res.creature(act.targets[0])
        )
        feet, verb = (
            max(e.feet.of(context_of(game, act, start)) for e in plan.places if not isinstance(e, Summon)),
            "leads",
        )
    if start.at is None:
        return
    if act.to is None:
        raise invalid(f'Say to which square {act.label} {verb}, with "to".')
    arrived = arrived_at(game, traveller, act.to)
    if arrived.space and not game.ground.holds(arrived.space):
        raise invalid(f"{list(act.to)} is off the map.")
    if not positions.within(start, arrived, feet) or not positions.line_of_effect(game, actor, arrived):
        res.object("too-far", f"That square is not within {feet} feet and in plain reach.", actor.id)
    elif others := Footing(game, replace(traveller, side=actor.side)).known_occupants(act.to):
        raise invalid(f"{others[0].name} is in the way.")
