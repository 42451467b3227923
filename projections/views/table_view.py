"""From the state to what one audience sees of it. An update is the difference between two such views."""

from collections.abc import Collection
from typing import cast

from turnlog.projections.detection import UNDETECTED, UNNOTICED
from turnlog.projections.state import Creature, Game
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.campaign_view import campaign_fields
from turnlog.projections.views.change import Change
from turnlog.projections.views.creature_view import (
    Fields,
    creature_fields,
    lasting_seen,
    statistics_seen,
    vital_changes,
)
from turnlog.projections.views.map_view import map_fields
from turnlog.projections.views.shapes import Patch, TableView
from turnlog.projections.views.sight import Sight, Watch
from turnlog.projections.views.table_fields import order_fields, table_fields, turn_fields, zones_seen
from turnlog.rules.data import CreatureId


class Viewer:
    """Follows a game for one audience, looking again only at what has changed."""

    def __init__(self, audience: Audience, game: Game) -> None:
        self.audience, self._game, self._watch = audience, Game(), Watch(audience, game)
        self._map = map_fields(self._game.ground, audience)
        self._table = turn_fields(self._game, ()) | order_fields(self._game, audience, ())
        self._table |= table_fields(self._game, audience, ())
        self._table["campaign"] = campaign_fields(self._game, audience)
        self._creatures: dict[CreatureId, Fields] = {}
        self.advance(game)

    @property
    def sight(self) -> Sight:
        return self._watch.sight

    @property
    def view(self) -> TableView:
        return cast(TableView, {**self._table, "map": self._map, "creatures": dict(self._creatures)})

    def advance(self, game: Game, change: Change | None = None) -> Patch:
        """A `change` that leads from the last game to this one saves working it out."""
        if change is None or change.old is not self._game or change.new is not game:
            change = Change(self._game, game)
        earlier_sight, self._game = self._watch.sight, game
        if change.moved or not change.is_slight:
            self._watch.advance(game)
        sight, patch = self._watch.sight, Patch()
        unnoticed = _unnoticed(sight) if sight else ()
        if change.is_slight and sight == earlier_sight:
            for creature in change.touched:
                if creature.id not in unnoticed:
                    self._look_again(creature, change, patch)
            if change.clocks:
                self._note(self._turn_after(change, unnoticed), patch)
        else:
            recast = change.recast or (sight != earlier_sight and _unnoticed(sight) != _unnoticed(earlier_sight))
            reshaped = self._look_at_all(change, recast, earlier_sight, patch) or change.reshaped
            self._look_at_the_table(change, recast, reshaped, unnoticed, patch)
        if change.clocks:
            self._look_at_the_clocks(unnoticed, patch)
        for creature in change.wavering:
            if self.audience.knows(creature):
                self._note_of(creature, statistics_seen(game, creature), patch)
        return patch

    def _look_at_all(self, change: Change, recast: bool, earlier_sight: Sight, patch: Patch) -> bool:
        """Return whether it had to look at any creature afresh."""
        game, sight = change.new, self._watch.sight
        unnoticed = _unnoticed(sight)
        stale = {
            name
            for name, each in game.creatures.items()
            if change.everyone
            or (change.redrawn and each.profile.gear)
            # A lasting effect or a master may name a creature that has come or gone.
            or (recast and (name not in self._creatures or each.profile.lasting or each.sheet.master))
        } | {name for name, _ in sight.items() ^ earlier_sight.items()}
        if recast and (gone := [name for name in self._creatures if name not in game.creatures or name in unnoticed]):
            patch["gone"] = gone
            self._creatures = {name: fields for name, fields in self._creatures.items() if name not in gone}
        for name, each in game.creatures.items():
            if name not in unnoticed and (name in stale or each is not change.old.creatures[name]):
                self._look_again(each, None if name in stale else change, patch)
        return bool(stale)

    def _look_at_the_table(
        self, change: Change, recast: bool, reshaped: bool, unnoticed: Collection[CreatureId], patch: Patch
    ) -> None:
        old, game = change.old, change.new
        table = turn_fields(game, unnoticed) | order_fields(game, self.audience, unnoticed)
        if recast or reshaped or change.redrawn or change.resettled:
            table |= table_fields(game, self.audience, unnoticed)
        if recast or old.campaign is not game.campaign or (reshaped and game.campaign.activities):
            table["campaign"] = campaign_fields(game, self.audience)
        self._note(table, patch)
        if change.redrawn:
            drawn = map_fields(game.ground, self.audience)
            patch |= {"map": layers} if (layers := _changes(self._map, drawn)) else {}
            self._map = drawn

    def _turn_after(self, change: Change, unnoticed: Collection[CreatureId]) -> Fields:
        was, game = change.old.encounter, change.new
        table = turn_fields(game, unnoticed)
        if not (was and game.encounter and was.order is game.encounter.order):
            table |= order_fields(game, self.audience, unnoticed)
        return table

    def _look_at_the_clocks(self, unnoticed: Collection[CreatureId], patch: Patch) -> None:
        game, sight = self._game, self._watch.sight
        timed = [each for each in game.creatures.values() if each.profile.timed]
        for each in timed:
            if each.id not in unnoticed and sight.get(each.id) is not UNDETECTED:
                self._note_of(each, {"lasting": lasting_seen(game, each, self.audience, unnoticed)}, patch)
        if any(effect.area for each in timed for effect in each.profile.effects):
            self._note({"zones": zones_seen(game, self.audience, unnoticed)}, patch)

    def _note(self, table: Fields, patch: Patch) -> None:
        if news := _changes(self._table, table):
            patch |= news
            self._table |= news

    def _note_of(self, creature: Creature, fields: Fields, patch: Patch) -> None:
        if news := _changes(seen := self._creatures[creature.id], fields):
            patch.setdefault("creatures", {}).setdefault(creature.id, {}).update(news)
            self._creatures[creature.id] = seen | news

    def _look_again(self, creature: Creature, change: Change | None, patch: Patch) -> None:
        """With no `change`, nothing that was seen of it can be relied on."""
        name, sight = creature.id, self._watch.sight
        if change and name in change.in_vitals:
            if sight and sight.get(name) is UNDETECTED:
                return
            seen = self._creatures[name]
            changes = vital_changes(creature, change.old.creatures[name], seen)
            fields = seen | changes if changes else seen
        else:
            seen, fields = self._creatures.get(name, {}), creature_fields(self._game, creature, self.audience, sight)
            if seen and seen.keys() != fields.keys():  # its ID has gone to a stranger
                patch.setdefault("gone", []).append(name)
                seen = {}
            changes = _changes(seen, fields)
        if changes:
            patch.setdefault("creatures", {})[name] = changes
            self._creatures[name] = fields


def _unnoticed(sight: Sight) -> set[CreatureId]:
    return {name for name, state in sight.items() if state is UNNOTICED}


def _changes(old: Fields, new: Fields) -> Fields:
    changes = {key: value for key, value in new.items() if key not in old or old[key] != value}
    if "conditions" in new and repr(old.get("conditions")) != repr(new["conditions"]):  # to Python, True is 1
        changes["conditions"] = new["conditions"]
    return changes
