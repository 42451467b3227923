"""What each step costs one creature, as far as its side knows: walls, terrain, heights and others in the way."""

from collections.abc import Iterator

from turnlog.projections.context import Context
from turnlog.projections.detection import located_by_side
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import size_difference
from turnlog.rules.data import CreatureId
from turnlog.rules.language.operations import Gait
from turnlog.rules.language.rules import Terrain
from turnlog.rules.space import grid
from turnlog.rules.space.grid import Space, Square
from turnlog.rules.space.routes import Route, cheapest_routes


def shares_spaces(creature: Creature) -> bool:
    return creature.dead or creature.profile.shares_spaces


def _rides(rider: Creature, mount: Creature) -> bool:
    return any(each.mark and each.name == "mount" and each.subject == mount.id for each in rider.profile.effects)


class Footing:
    def __init__(
        self, game: Game, mover: Creature, mode: Gait | None = None, height: int | None = None,
        through: CreatureId | None = None, over: bool = False,
    ) -> None:  # fmt: skip
        """`height` is where a flier means to end; `through` is a foe that is being tumbled past.

        With `over`, no creature bars the way.
        """
        own = Context(game, mover) if mover.profile.rules else None
        spared = own and (10 if own.ignores("greater-difficult-terrain") else 5 * own.ignores("difficult-terrain"))
        self._over, self._nimble = over, spared or 0  # the extra feet of terrain that it ignores
        self.game, self.mover, self.mode, self.through = game, mover, mode, through
        self._ground, self._width = game.ground, grid.SQUARES_WIDE[mover.sheet.size]
        self._flying = mover.height if height is None else height
        self._groping = 5 if "blinded" in mover.profile.conditions else 0
        self._located: dict[CreatureId, bool] = {}
        self._others: dict[Square, list[Creature]] = {}
        self._thickets = game.ground.thickets
        self._auras: set[Square] = set()  # that are difficult for this way of moving, even in the air
        alone = shares_spaces(mover) or mode == "burrow"
        for other in game.creatures.values():
            profile, at = other.profile, other.at
            if at is None or other.dead or other.id == mover.id:
                continue
            if profile.rules and profile.rules.find(Terrain):
                self._auras.update(self._hindered_by(other))
            if alone or profile.shares_spaces or (profile.effects and _rides(other, mover)):
                continue
            wide = grid.SQUARES_WIDE[other.sheet.size]
            for square in Space(*at, wide).squares() if wide > 1 else (at,):
                self._others.setdefault(square, []).append(other)

    def _hindered_by(self, other: Creature) -> Iterator[Square]:
        if not (space := other.space):
            return
        for rule, _ in Context(self.game, other, self.mover).rules(Terrain):
            if (self.mode or "land") in rule.modes:
                more = min(rule.feet, 120) // 5
                around = Space(space.x - more, space.y - more, space.width + 2 * more).squares()
                yield from (each for each in around if grid.distance(space, Space(*each, 1, space.z)) <= rule.feet)

    def squares(self, at: Square) -> tuple[Square, ...]:
        return (at,) if self._width == 1 else tuple(Space(*at, self._width).squares())

    def level(self, at: Square) -> int:
        return self._ground.level_under(Space(*at, self._width)) if self._ground.levels else 0

    def height_at(self, at: Square) -> int:
        floating = self.mode in ("fly", "jump") or self._ground.map.zero_gravity
        return max(self._flying, self.level(at)) if floating else self.level(at)

    def occupants(self, at: Square) -> list[Creature]:
        if self._width == 1 and at not in self._others:
            return []
        found = {other.id: other for square in self.squares(at) for other in self._others.get(square, ())}
        space = Space(*at, self._width, self.height_at(at) // 5) if found else None
        return [other for other in found.values() if space and other.space and grid.overlap(space, other.space)]

    def is_located(self, other: Creature) -> bool:
        if other.id not in self._located:
            self._located[other.id] = located_by_side(self.game, self.mover.side, other)
        return self._located[other.id]

    def known_occupants(self, at: Square) -> list[Creature]:
        found = self.occupants(at)
        return found and [other for other in found if self.is_located(other)]

    def _bars(self, other: Creature) -> bool:
        helpless = self._over or "unconscious" in other.profile.conditions
        return other.side != self.mover.side and abs(size_difference(self.mover, other)) < 3 and not helpless

    def obstacle(self, here: Square, there: Square) -> str | None:
        """What on the map bars this step."""
        ground = self._ground
        if ground.map.size and not ground.holds(Space(*there, self._width)) and ground.holds(Space(*here, self._width)):
            return "is off the map"  # one that has grown over the edge may work its way back
        if ground.walls and ground.walls.bar_step(here, there, self._width):
            return "is behind a wall or a shut door"
        if not ground.levels or self.mode == "climb" or ground.map.zero_gravity:
            return None
        if self.mode == "fly":
            return "is higher than it flies" if self.level(there) > max(self._flying, self.mover.height) else None
        if self.mode == "jump":
            return "is higher than it jumps" if self.level(there) > self.mover.height + 5 else None
        return "takes a climb" if abs(self.level(there) - self.level(here)) > 5 else None

    def terrain(self, here: Square, there: Square) -> int:
        hindered = 5 if self._auras and not self._auras.isdisjoint(self.squares(there)) else 0
        if self.mode in ("fly", "burrow", "jump"):
            return max(self._groping, 0 if self._nimble else hindered)
        ground, extra = self._ground, max(self._groping, hindered)
        for square in self.squares(there) if ground.extra_feet or self._thickets else ():
            swimming = self.mode == "swim" and square in ground.water
            extra = max(extra, 0 if swimming else ground.extra_feet.get(square, 0), self._thickets.get(square, 0))
        extra = max(self._groping, extra - self._nimble)
        return extra + (abs(self.level(there) - self.level(here)) if self.mode == "climb" else 0)

    def extra_cost(self, here: Square, there: Square) -> int | None:
        if self.obstacle(here, there):
            return None
        others = self.known_occupants(there)
        foes = [other.id for other in others if self._bars(other)] if others else ()
        if foes and foes != [self.through]:
            return None
        return max(self.terrain(here, there), 5 if foes else 0)

    @property
    def vertical_feet(self) -> int:
        """Flying up is difficult, and down costs half. With no gravity there is no difference."""
        rise = self._flying - self.mover.height
        return abs(rise) if self._ground.map.zero_gravity else 2 * rise if rise > 0 else -rise // 10 * 5

    def routes(self, feet: int, goal: Square | None = None) -> Iterator[Route]:
        """The cheapest way to each square where the move could end."""
        assert self.mover.at
        for route in cheapest_routes(
            self.mover.at, self.mover.tally.diagonals, feet, self.extra_cost, goal, self._width
        ):
            if goal in (None, route.path[-1]) and not self.known_occupants(route.path[-1]):
                yield route

    def measure(self, path: tuple[Square, ...]) -> tuple[int, int]:
        """The feet that a path costs, and the turn's count of diagonals after it."""
        assert self.mover.at
        here, diagonals, feet = self.mover.at, self.mover.tally.diagonals, 0
        for square in path:
            cost, diagonals = grid.step_cost(here, square, diagonals)
            tumbling = self.through is not None and any(each.id == self.through for each in self.occupants(square))
            here, feet = square, feet + cost + max(self.terrain(here, square), 5 * tumbling)
        return feet, diagonals

    def stops(self, path: tuple[Square, ...], feet: int, after: int = 0) -> Iterator[int]:
        """Yield how far along a path one move of so many feet could end, when it begins `after` that many squares."""
        spent = self.measure(path[:after])[0]
        for end in range(after + 1, len(path) + 1):
            if self.measure(path[:end])[0] - spent > feet:
                return
            if not self.known_occupants(path[end - 1]):
                yield end
