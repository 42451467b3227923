"""What one audience knows around one entry, and the register of how each event is told."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from msgspec import Struct

from turnlog.events import facts
from turnlog.events.entry import Entry
from turnlog.events.records import Effect, Grant, Seat
from turnlog.projections.detection import OBSERVED, UNDETECTED, UNNOTICED, Detection
from turnlog.projections.state import Creature, Game
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.creature_view import (
    may_name,
    shows_effect,
)
from turnlog.projections.views.shapes import LogLine
from turnlog.projections.views.sight import Sight
from turnlog.rules.data import CreatureId

_E = TypeVar("_E")


class Moment(Struct, frozen=True, gc=False):
    game: Game
    sight: Sight


class Teller:
    def __init__(
        self, audience: Audience, before: Moment, after: Moment, entry: Entry, sender: Seat | None = None
    ) -> None:
        self.entry, self._sender = entry, sender
        self.audience, self.game, self.switches = audience, after.game, after.game.switches
        self.before, self.after = before, after
        # Those that it could not place, or did not know of, either before or after.
        self.lost: dict[CreatureId, Detection] = {}
        self.unnamed: list[CreatureId] = []
        for name in before.sight | after.sight if before.sight or after.sight else ():
            states = [each.sight.get(name, OBSERVED) for each in (before, after) if name in each.game.creatures]
            if min(states) >= UNDETECTED:
                self.lost[name] = min(states)
                self.unnamed += [name] * (min(states) is UNNOTICED)

    @property
    def by_a_player(self) -> bool:
        return self._sender is not None and self._sender.role == "player"

    @property
    def sees_what_mattered(self) -> bool:
        return self.switches.players_see_what_mattered or self.audience.everything

    @property
    def by(self) -> str:
        """Who sent the command. Another side's seat may be named for a creature that nobody has noticed."""
        seat = self._sender
        if seat is None:
            return "the GM"
        return seat.label if seat.role == "gm" or self.audience.hears(seat) else "another seat"

    def _find(self, creature: CreatureId) -> Creature | None:
        return self.game.creatures.get(creature) or self.before.game.creatures.get(creature)

    def name(self, creature: CreatureId) -> str:
        found = self.game.creatures.get(creature) or self._find(creature)
        return found.name if found else creature

    def weapon(self, creature: CreatureId, strike: str) -> str:
        found = self._find(creature)
        weapon = found and (found.profile.gear.get(strike) or found.profile.sheet.strikes.get(strike))
        return (weapon.name if weapon else None) or strike

    def knows(self, creature: CreatureId | None) -> bool:
        if self.audience.everything:
            return True
        found = self._find(creature) if creature else None
        return found is not None and self.audience.knows(found)

    def has_seen(self, bearer: CreatureId, lasting_id: int) -> bool:
        """Whether a condition or mark that has now ended was ever shown."""
        held, game = self.before.game.creatures.get(bearer), self.before.game
        begun = (getattr(event, "effect", None) or getattr(event, "grant", None) for event in self.entry.events)
        for each in (*(held.profile.lasting if held else ()), *begun):
            if isinstance(each, Grant) and each.id == lasting_id:
                return may_name(game, each.observer, self.unnamed)
            if isinstance(each, Effect) and each.id == lasting_id:
                return shows_effect(game, each, self.audience, self.knows(bearer), self.unnamed)
        return True

    def misses(self, event: facts.Event) -> bool:
        """What befalls a creature that it cannot place goes unseen; of the undetected it knows only the turns."""
        known_anyway = isinstance(event, facts.TurnStarted | facts.CreatureAdded | facts.CreatureRemoved)
        return facts.subject_of(event) in (self.unnamed if known_anyway else self.lost)


TOLD: dict[type, Callable[[Teller, Any], LogLine | None]] = {}


def tells(tell: Callable[[Teller, _E], LogLine | None]) -> Callable[[Teller, _E], LogLine | None]:
    TOLD[get_type_hints(tell)["event"]] = tell
    return tell
