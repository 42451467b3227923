"""From the state to what one audience sees of it. An update is the difference between two such views."""

from collections.abc import Collection
from operator import attrgetter
from typing import cast

from turnlog.events.facts import Prompted
from turnlog.events.records import Pin
from turnlog.events.steps import Worsen
from turnlog.projections.clocks import time_left
from turnlog.projections.detection import UNDETECTED, UNNOTICED, is_fogged, lurks
from turnlog.projections.mortality import would_die
from turnlog.projections.state import Creature, Game
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.campaign_view import campaign_fields
from turnlog.projections.views.card_view import card_views
from turnlog.projections.views.creature_view import Fields, creature_fields, vital_changes
from turnlog.projections.views.map_view import map_fields
from turnlog.projections.views.shapes import Patch, PinView, PromptView, TableView
from turnlog.projections.views.sight import Sight, Watch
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
_ID = attrgetter("id")


class Viewer:
    """Follows a game for one audience, looking again only at what has changed."""

    def __init__(self, audience: Audience, game: Game) -> None:
        self.audience, self._game, self._watch = audience, Game(), Watch(audience, game)
        self._map = map_fields(self._game.ground, audience)
        self._table = {**_turn_fields(self._game, audience, ()), **_table_fields(self._game, audience, ())}
        self._table["campaign"] = campaign_fields(self._game, audience)
        self._creatures: dict[CreatureId, Fields] = {}
        self.advance(game)

    @property
    def sight(self) -> Sight:
        return self._watch.sight

    @property
    def view(self) -> TableView:
        return cast(TableView, {**self._table, "map": self._map, "creatures": dict(self._creatures)})

    def advance(self, game: Game) -> Patch:
        old, earlier_sight, self._game = self._game, self._watch.sight, game
        touched, patch = game.changed_since(old), Patch()
        self._watch.advance(game, touched)
        sight = self._watch.sight
        unnoticed = _unnoticed(sight) if sight else ()
        everyone = old.switches is not game.switches or old.preferences is not game.preferences
        recast = (
            everyone
            or len(old.creatures) != len(game.creatures)
            or not all(map(old.creatures.__contains__, map(_ID, touched)))
            or (sight != earlier_sight and _unnoticed(sight) != _unnoticed(earlier_sight))
        )
        clocks = (
            old.beats is not game.beats or old.encounter is not game.encounter or old.idle_rounds != game.idle_rounds
        )
        redrawn = old.ground is not game.ground
        stale: Collection[CreatureId] = game.creatures if everyone else ()
        if not everyone and (recast or clocks or redrawn or sight != earlier_sight):
            stale = {
                name
                for name, each in game.creatures.items()
                if (clocks and each.profile.timed)
                or (redrawn and each.profile.gear)
                # A lasting effect or a master may name a creature that has come or gone.
                or (recast and (name not in self._creatures or each.profile.lasting or each.sheet.master))
            } | {name for name, _ in sight.items() ^ earlier_sight.items()}
        if stale or recast:
            touched = [
                each for each in game.creatures.values() if each.id in stale or each is not old.creatures[each.id]
            ]
        if recast and (gone := [name for name in self._creatures if name not in game.creatures or name in unnoticed]):
            patch["gone"] = gone
            self._creatures = {name: fields for name, fields in self._creatures.items() if name not in gone}
        reshaped = False
        for creature in touched:
            before = None if creature.id in stale else old.creatures[creature.id]
            reshaped |= before is None or before.profile is not creature.profile or before.dead != creature.dead
            if creature.id not in unnoticed:
                self._look_again(creature, before, patch)
        turned = recast or clocks or old.prompt is not game.prompt
        table = _turn_fields(game, self.audience, unnoticed) if turned else {}
        if recast or reshaped or redrawn or _settings_differ(old, game):
            table |= _table_fields(game, self.audience, unnoticed)
        if recast or old.campaign is not game.campaign or (reshaped and game.campaign.activities):
            table["campaign"] = campaign_fields(game, self.audience)
        if table and (news := _changes(self._table, table)):
            patch |= news
            self._table |= news
        if redrawn:
            drawn = map_fields(game.ground, self.audience)
            patch |= {"map": layers} if (layers := _changes(self._map, drawn)) else {}
            self._map = drawn
        return patch

    def _look_again(self, creature: Creature, before: Creature | None, patch: Patch) -> None:
        """With no `before`, nothing that was seen of it can be relied on."""
        name, sight = creature.id, self._watch.sight
        seen = self._creatures.get(name, {})
        if before and before.profile is creature.profile and _differs_only_in_vitals(before, creature):
            if sight.get(name) is UNDETECTED:
                return
            changes = vital_changes(creature, before, seen)
            fields = seen | changes if changes else seen
        else:
            fields = creature_fields(self._game, creature, self.audience, sight)
            if seen and seen.keys() != fields.keys():  # its ID has gone to a stranger
                patch.setdefault("gone", []).append(name)
                seen = {}
            changes = _changes(seen, fields)
        if changes:
            patch.setdefault("creatures", {})[name] = changes
            self._creatures[name] = fields


def _differs_only_in_vitals(before: Creature, now: Creature) -> bool:
    if now.revealed or before.revealed or before.dead != now.dead:
        return False
    if before.resources is now.resources:
        return True
    changed = (key for key, count in now.resources.items() if before.resources.get(key) != count)
    counted = any(key.startswith("counter:") for key in changed)  # a rule may work a statistic out from a counter
    return not counted and before.resources.get("money") == now.resources.get("money")


def _unnoticed(sight: Sight) -> set[CreatureId]:
    return {name for name, state in sight.items() if state is UNNOTICED}


def _settings_differ(old: Game, new: Game) -> bool:
    return (
        old.prompt is not new.prompt
        or (bool(new.pins) and old.rounds_passed != new.rounds_passed)
        or old.house_rules is not new.house_rules
        or old.ruleset != new.ruleset
        or old.title != new.title
        or old.pins is not new.pins
        or old.cards is not new.cards
    )


def _changes(old: Fields, new: Fields) -> Fields:
    changes = {key: value for key, value in new.items() if key not in old or old[key] != value}
    if "conditions" in new and repr(old.get("conditions")) != repr(new["conditions"]):  # to Python, True is 1
        changes["conditions"] = new["conditions"]
    return changes


def _turn_fields(game: Game, audience: Audience, unnoticed: Collection[CreatureId]) -> Fields:
    encounter, turn = game.encounter, game.turn
    places = [e for e in encounter.order if e.status != "gone" and e.creature not in unnoticed] if encounter else ()
    return {
        "round": encounter.round if encounter else None,
        "turn": None if turn in unnoticed else turn,
        "order": [place.creature for place in places],
        "initiative": {e.creature: e.initiative for e in places if audience.knows(game.creatures[e.creature])},
        "delaying": [place.creature for place in places if place.status == "delaying"],
        "waiting": game.prompt is not None or turn in unnoticed,
        "seconds": 6 * game.rounds_passed,
    }


def _table_fields(game: Game, audience: Audience, unnoticed: Collection[CreatureId]) -> Fields:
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
        "zones": [
            {"label": effect.label, "squares": squares, "left": time_left(game, effect, unnoticed)}
            for maker in game.creatures.values()
            for effect in maker.profile.effects
            if effect.area and (squares := _out_of_the_fog(game, audience, effect.area.squares))
            if maker.id not in unnoticed or is_fogged(game, maker)
            if not _would_give_away(game, audience, effect.area.bearer)
        ],
    }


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
