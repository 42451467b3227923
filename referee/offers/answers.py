"""The choices of an open prompt that leave more to be said: a weapon, or a square."""

from collections.abc import Iterator

from turnlog.events.facts import Prompted
from turnlog.events.steps import Run
from turnlog.projections.state import Creature, Game
from turnlog.referee.activities.preparing import weapons_for
from turnlog.referee.offers.offer import Input, Offer, weapon_choice
from turnlog.rules.language.operations import GrantActions, MakeStrike, Move, UseActivity
from turnlog.rules.language.plans import Plan, plan_of
from turnlog.rules.names import title
from turnlog.rules.powers.abilities import Ability


def answer_offers(game: Game, actor: Creature) -> Iterator[Offer]:
    prompt = game.prompt
    for choice in prompt.choices if prompt and prompt.actor == actor.id else ():
        ability = actor.profile.reactions.get(choice) or (prompt and choice != "pass" and _granted(prompt))
        if ability and (inputs := [*_inputs(actor, plan_of(ability))]):
            yield Offer("answer", title(choice), {"do": "answer", "choice": choice}, inputs=inputs)


def _granted(prompt: Prompted) -> Ability | None:
    """Return what an ally is letting it do, if that is the question."""
    step = next(iter(prompt.steps), None)
    first = step.operations[0] if isinstance(step, Run) and step.operations else None
    return Ability(operations=first.operations) if isinstance(first, GrantActions) else None


def _inputs(actor: Creature, plan: Plan) -> Iterator[Input]:
    strike = next(iter(plan.find(MakeStrike)), None)
    if strike and not strike.with_ and len(weapons := weapons_for(actor, strike.kind or "any")) > 1:
        yield weapon_choice(actor, weapons)
    used = (actor.sheet.abilities.get(each.action) for each in plan.find(UseActivity))
    lays_a_burst = any(each and "burst" in each.area for each in used)
    if actor.at and (lays_a_burst or plan.places or any(not each.way for each in plan.find(Move))):
        yield Input("to", "To", "square")
