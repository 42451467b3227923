"""Tries an action on each likely target, so that one which cannot work on any of them is not shown as possible."""

import re
from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from turnlog.events.commands import Act, Strike
from turnlog.events.records import Seat
from turnlog.projections import positions
from turnlog.projections.context import Context
from turnlog.projections.detection import UNNOTICED, detection, is_fogged
from turnlog.projections.state import Creature, Game
from turnlog.projections.timeline import Timeline
from turnlog.referee.activities.acting import begin_act
from turnlog.referee.costs import BY_ITSELF
from turnlog.referee.offers.offer import Offer, scratch
from turnlog.referee.previews import preview
from turnlog.referee.refusal import Refusal, invalid
from turnlog.rules.data import CreatureId, RuleError
from turnlog.rules.language.plans import Plan
from turnlog.rules.tables.traits import trait_values

MOST_TRIED = 9  # targets
_IS_A_STATE = re.compile("(self|target|after):")


def why_it_cannot_work(game: Game, actor: Creature, offer: Offer, plan: Plan) -> str | None:
    """Where it is unsure, it gives no reason: barring what would work is the worse mistake."""
    if offer.aim or offer.doors or any(each.kind == "square" or each.field == "actions" for each in offer.inputs):
        return None
    if offer.pick == "none" and offer.group != "action" and not plan.requirements:
        return None
    targets, refusals = _likeliest_first(game, actor, offer), list[Refusal]()
    too_long = game.encounter and "exploration" in plan.activity.traits
    asks_of_a_foe = offer.meant_for == "foes" and any("target" in each.that.written for each in plan.requirements)
    if (asks_of_a_foe or "attack" in plan.activity.traits) and targets[1:]:  # a trial on itself would pass
        targets = [each for each in targets if each != actor.id]
    if meeting := _meeting_the_requirements(game, actor, plan, targets):
        targets = meeting
    unanswered = not too_long and any(each.field != "with" for each in offer.inputs)
    for command in _ways(actor, offer, targets[:MOST_TRIED]):
        refusal = _refusal(game, command)
        if refusal is None or (unanswered and refusal.code == "invalid"):
            return None
        refusals.append(refusal)
    if targets[MOST_TRIED:] and (plan.requirements or len({each.message for each in refusals}) > 1):
        return None
    return min(refusals, key=lambda each: each.code == "invalid").message


def _meeting_the_requirements(
    game: Game, actor: Creature, plan: Plan, targets: list[CreatureId | None]
) -> list[CreatureId | None]:
    """Spares the trial of those whose plain state rules them out. If that is all, one is kept to give the reason."""
    plain = [
        each.that
        for each in plan.requirements
        if "target:" in each.that.written and not each.that.numbers and all(map(_IS_A_STATE.match, each.that.tags))
    ]
    if not plain or None in targets:
        return []
    others = [game.creatures[each] for each in targets if each and each != actor.id]
    meeting = [each for each in (*others, actor) if all(that.holds(Context(game, actor, each)) for that in plain)]
    return [each.id for each in meeting if each.id in targets] or [each.id for each in others[:1]]


def why_no_strike_can_land(timeline: Timeline, game: Game, actor: Creature, name: str, seat: Seat) -> str | None:
    """A creature that is known to be somewhere can still be struck at, by guessing its square."""
    lost = (each for each in timeline.game.creatures.values() if each.id not in game.creatures)
    if any(not is_fogged(game, e) and detection(timeline.game, actor, e) is not UNNOTICED for e in lost):
        return None
    others = positions.nearest_first(actor, (e for e in game.creatures.values() if e.id != actor.id and not e.dead))
    weapon, reasons = actor.sheet.strikes[name], list[str]()
    thrown = bool(trait_values(weapon.traits).get("thrown"))
    for target in islice((each for each in others if positions.line_of_effect(game, actor, each)), MOST_TRIED):
        found = preview(timeline, game, Strike(actor.id, target.id, name, thrown=thrown), seat)
        if not found.why_not or (
            thrown and not preview(timeline, game, Strike(actor.id, target.id, name), seat).why_not
        ):
            return None
        if found.code == "too-far" or found.why_not in reasons:  # so it is for the rest
            return found.why_not
        reasons.append(found.why_not)
    return next(iter(reasons), None)


def _likeliest_first(game: Game, actor: Creature, offer: Offer) -> list[CreatureId | None]:
    if offer.pick == "none":
        return [None]
    hostile = offer.meant_for == "foes"
    everyone = sorted(positions.nearest_first(actor, game.creatures.values()), key=attrgetter("dead"))
    everyone[:MOST_TRIED] = sorted(everyone[:MOST_TRIED], key=lambda each: (each.side == actor.side) == hostile)
    named: list[CreatureId | None] = [each.id for each in everyone]
    return named if offer.pick == "one" else [*named[: MOST_TRIED - 1], None, *named[MOST_TRIED - 1 :]]


def _ways(actor: Creature, offer: Offer, targets: list[CreatureId | None]) -> Iterator[Act]:
    weapons: list[str | None] = [
        str(choice) for each in offer.inputs if each.field == "with" for choice in each.choices
    ]
    for target in targets:
        for weapon in weapons or [None]:
            yield Act(actor.id, offer.command["action"], target=target, with_=weapon)


def _refusal(game: Game, command: Act) -> Refusal | None:
    res = scratch(game)
    res.previewing = True
    try:
        begin_act(res, command, BY_ITSELF)
        res.uphold_objections()
    except Refusal as refusal:
        return refusal
    except RuleError as error:
        return invalid(str(error))
    return None
