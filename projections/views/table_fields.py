"""What an audience sees of the table as a whole: the turn, the order, the prompt, pins and zones."""

from collections.abc import Collection

from turnlog.events.facts import Prompted
from turnlog.events.records import Pin
from turnlog.events.steps import Worsen
from turnlog.projections.clocks import time_left
from turnlog.projections.detection import is_fogged, lurks
from turnlog.projections.mortality import would_die
from turnlog.projections.state import Game
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.card_view import card_views
from turnlog.projections.views.creature_view import Fields
from turnlog.projections.views.shapes import PinView, PromptView
from turnlog.rules.data import CreatureId
from turnlog.rules.durations import span_in_words
from turnlog.rules.names import title
from turnlog.rules.rulesets import term
from turnlog.rules.space.grid import Square

_CHOICE_LABELS = {
    "pass": "No",
    "hero-point": "Spend a Hero Point",
    "roll": "Enter my roll",
    "server": "Let the server roll",
    "readied": "Readied action",
}


def turn_fields(game: Game, unnoticed: Collection[CreatureId]) -> Fields:
    turn = game.turn
    return {
        "round": game.encounter.round if game.encounter else None,
        "turn": None if turn in unnoticed else turn,
        "waiting": game.prompt is not None or turn in unnoticed,
        "seconds": 6 * game.rounds_passed,
    }


def order_fields(game: Game, audience: Audience, unnoticed: Collection[CreatureId]) -> Fields:
    order = game.encounter.order if game.encounter else ()
    places = [each for each in order if each.status != "gone" and each.creature not in unnoticed]
    return {
        "order": [place.creature for place in places],
        "initiative": {e.creature: e.initiative for e in places if audience.knows(game.creatures[e.creature])},
        "delaying": [place.creature for place in places if place.status == "delaying"],
    }


def table_fields(game: Game, audience: Audience, unnoticed: Collection[CreatureId]) -> Fields:
    prompt = game.prompt
    return {
        "title": game.title,
        "ruleset": game.ruleset,
        "edition": game.switches.edition,
        "house_rules": game.house_rules,
        "prompts": [_prompt(game, prompt)] if prompt and audience.knows(game.creatures[prompt.actor]) else [],
        "cards": card_views(game) if audience.everything else [],
        "pins": [
            _pin(game, name, pin, audience) for name, pin in game.pins.items() if pin.shown or audience.everything
        ],
        "zones": zones_seen(game, audience, unnoticed),
    }


def zones_seen(game: Game, audience: Audience, unnoticed: Collection[CreatureId]) -> list[Fields]:
    return [
        {"label": effect.label, "squares": squares, "left": time_left(game, effect, unnoticed)}
        for maker in game.creatures.values()
        for effect in maker.profile.effects
        if effect.area and (squares := _out_of_the_fog(game, audience, effect.area.squares))
        if maker.id not in unnoticed or is_fogged(game, maker)
        if not _would_give_away(game, audience, effect.area.bearer)
    ]


def _would_give_away(game: Game, audience: Audience, bearer: CreatureId | None) -> bool:
    """A zone that follows a creature would show where that is."""
    creature = game.creatures.get(bearer) if bearer else None
    return creature is not None and lurks(creature) and not (audience.everything or audience.knows(creature))


def _pin(game: Game, name: str, pin: Pin, audience: Audience) -> PinView:
    left = None if pin.due is None else span_in_words(max(0, pin.due - game.rounds_passed))
    waiting = [sheet.name or title(key) for key, sheet in pin.creatures.items()] if audience.everything else []
    return {
        "name": name, "text": pin.text, "count": pin.count, "left": left, "rung": pin.rung, "shown": pin.shown,
        "creatures": waiting,
    }  # fmt: skip


def _out_of_the_fog(game: Game, audience: Audience, squares: tuple[Square, ...]) -> tuple[Square, ...]:
    fog = game.ground.fog
    return tuple(each for each in squares if each not in fog) if fog and not audience.everything else squares


def _prompt(game: Game, prompt: Prompted) -> PromptView:
    reactions, roll = game.creatures[prompt.actor].profile.reactions, prompt.roll
    names = {name: term(each.name, game.switches) for name, each in reactions.items() if each.name}
    step = next(iter(prompt.steps), None)
    fatal = isinstance(step, Worsen) and would_die(game.creatures[step.target], step.by)
    labels = _CHOICE_LABELS | {"pass": "No, and die"} if fatal else _CHOICE_LABELS
    return {
        "actor": prompt.actor,
        "choices": list(prompt.choices),
        "labels": [labels.get(choice) or names.get(choice) or title(choice) for choice in prompt.choices],
        "text": prompt.text,
        "roll": {"count": roll.count, "sides": roll.sides, "bonus": roll.bonus, "check": prompt.check}
        if roll
        else None,
    }
