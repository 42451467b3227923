"""What was hidden when a table's first link was made is hidden in the entries before it too."""

from msgspec.structs import replace

from turnlog.events.records import Grant
from turnlog.projections.detection import OBSERVED, UNDETECTED, UNNOTICED, Detection
from turnlog.projections.ground import Ground
from turnlog.projections.state import Creature, Game
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.sight import Watch
from turnlog.rules.space.battle_map import place_of

_OUT_OF_ALL_RANGE = (10**5, 10**5)  # of any sense, and so of its light too


class Veil:
    """Turns an earlier state into one in which those things were hidden all along. The views do the rest."""

    def __init__(self, audience: Audience, then: Game) -> None:
        self._audience, self._then, self._sight = audience, then, Watch(audience, then).sight
        self._held_back = {name for pin in then.pins.values() for name in pin.creatures}
        self._secret_doors = {place_of(each) for each in then.ground.map.doors if each.secret and not each.open}
        self._last_ground: tuple[Ground, Ground] | None = None
        self._last_veiled: dict[tuple[str, Detection], tuple[Creature, Creature]] = {}  # so that views see no change

    def over(self, game: Game) -> Game:
        creatures = {name: self._creature(game, each) for name, each in game.creatures.items()}
        pins = {
            name: each for name, each in game.pins.items() if name in self._then.pins and self._then.pins[name].shown
        }
        return replace(game, creatures=creatures, pins=pins, ground=self._ground(game.ground))

    def _state_of(self, game: Game, creature: Creature) -> Detection:
        """One that had gone by then was only tried out, unless it is in a fight or has died."""
        later = self._then.creatures.get(creature.id)
        if later and later.name == creature.name:
            return self._sight.get(creature.id, OBSERVED)
        played = (game.encounter or creature.dead) and creature.id not in self._held_back
        return OBSERVED if played else UNNOTICED

    def _creature(self, game: Game, creature: Creature) -> Creature:
        if self._audience.knows(creature) or (state := self._state_of(game, creature)) < UNDETECTED:
            return creature
        was, veiled = self._last_veiled.get((creature.id, state), (None, creature))
        if was is not creature:
            grants = (*creature.profile.grants, Grant(0, state.word))
            veiled = replace(creature, at=_OUT_OF_ALL_RANGE, profile=replace(creature.profile, grants=grants))
            self._last_veiled[creature.id, state] = creature, veiled
        return veiled

    def _ground(self, ground: Ground) -> Ground:
        if self._last_ground is None or self._last_ground[0] is not ground:
            drawn, fog = ground.map, self._then.ground.map.fog
            doors = tuple(
                replace(e, secret=True, open=False) if place_of(e) in self._secret_doors else e for e in drawn.doors
            )
            fog = tuple(dict.fromkeys((*fog, *drawn.fog)))
            self._last_ground = ground, ground.redrawn(replace(drawn, fog=fog, doors=doors))
        return self._last_ground[1]
