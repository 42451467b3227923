"""A lasting area as the map knows it: who is inside, and what lies across it."""

from functools import cached_property

from msgspec import Struct

from turnlog.events.records import Area
from turnlog.rules.data import CreatureId
from turnlog.rules.language.operations import MakeZone
from turnlog.rules.space.areas import outline
from turnlog.rules.space.grid import Space, Square
from turnlog.rules.space.walls import Walls, centre


class LaidZone(Struct, frozen=True, dict=True):
    maker: CreatureId
    id: int  # of the effect that holds it
    name: str
    area: Area

    @cached_property
    def terms(self) -> MakeZone:
        return self.area.terms

    @cached_property
    def squares(self) -> frozenset[Square]:
        return frozenset(self.area.squares)

    @cached_property
    def _edges(self) -> Walls:
        return Walls(outline(self.squares))

    def concerns(self, friend: bool) -> bool:
        return self.area.activity.affects in (None, "all", "allies" if friend else "enemies")

    def holds(self, space: Space | None) -> bool:
        return space is not None and not self.squares.isdisjoint(space.squares())

    def divides(self, a: Space, b: Space) -> bool:
        """Neither is inside, and the line between their centres meets it."""
        return not (self.holds(a) or self.holds(b)) and self._edges.blocker(centre(a), centre(b)) is not None

    def meets(self, a: Space, b: Space) -> bool:
        return self.holds(a) or self.holds(b) or self.divides(a, b)

    def conceals(self, a: Space, b: Space) -> bool:
        if self.terms.conceals == "inside":
            return self.holds(a) or self.holds(b)
        return self.terms.conceals == "across" and self.divides(a, b)
