"""The map, indexed for the questions that moving and seeing ask of it."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from turnlog.rules.dice import Damage
from turnlog.rules.space.battle_map import BattleMap, Layers, Light, place_of
from turnlog.rules.space.grid import Space, Square
from turnlog.rules.space.walls import Walls

_LIGHTS: tuple[Light, ...] = ("bright", "dim", "dark")
_INDEXES = {
    "walls": ("walls", "doors"), "extra_feet": ("difficult", "greater_difficult", "water"), "water": ("water",),
    "hazards": ("hazardous",), "levels": ("raised",), "painted_light": _LIGHTS, "fog": ("fog",),
}  # fmt: skip


class Ground(Struct, frozen=True, dict=True):
    map: BattleMap = BattleMap()

    def redrawn(self, new: BattleMap) -> "Ground":
        """Indexes of the layers that did not change are kept, with what they have remembered."""
        ground = Ground(new)
        for index, layers in _INDEXES.items():
            if index in self.__dict__ and all(getattr(self.map, name) is getattr(new, name) for name in layers):
                ground.__dict__[index] = self.__dict__[index]
        return ground

    @cached_property
    def walls(self) -> Walls:
        return Walls((*self.map.walls, *(door.at for door in self.map.doors if not door.open)))

    @cached_property
    def extra_feet(self) -> dict[Square, int]:
        return dict.fromkeys(self.map.difficult, 5) | dict.fromkeys((*self.map.greater_difficult, *self.map.water), 10)

    @cached_property
    def water(self) -> frozenset[Square]:
        return frozenset(self.map.water)

    @cached_property
    def hazards(self) -> dict[Square, Damage]:
        return {each.at: each.damage for each in self.map.hazardous if each.damage}

    @cached_property
    def levels(self) -> dict[Square, int]:
        return {each.at: each.feet for each in self.map.raised}

    @cached_property
    def painted_light(self) -> dict[Square, Light]:
        return {square: light for light in _LIGHTS for square in getattr(self.map, light)}

    @cached_property
    def fog(self) -> frozenset[Square]:
        return frozenset(self.map.fog)

    @cached_property
    def hides_things(self) -> bool:
        return bool(self.walls or self.map.fog or self.map.light != "bright" or self.map.dim or self.map.dark)

    def level_under(self, space: Space) -> int:
        return max([self.levels.get(square, 0) for square in space.squares()]) if self.levels else 0

    def holds(self, space: Space) -> bool:
        size = self.map.size
        return size is None or (0 <= space.x <= size[0] - space.width and 0 <= space.y <= size[1] - space.width)


def drawn_on(old: BattleMap, add: Layers, erase: Layers) -> BattleMap:
    changes = {}
    for name in Layers.__struct_fields__:
        added, erased = {place_of(item): item for item in getattr(add, name)}, getattr(erase, name)
        if added or erased:
            gone = added.keys() | set(map(place_of, erased))
            changes[name] = (*(item for item in getattr(old, name) if place_of(item) not in gone), *added.values())
    return replace(old, **changes)
