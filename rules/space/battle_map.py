"""A map as it is written down. Square [x, y] has the corners (x, y) and (x + 1, y + 1)."""

from typing import Annotated, Literal

from msgspec import Meta

from turnlog.rules.data import Data, Name
from turnlog.rules.dice import Damage
from turnlog.rules.space.grid import Square
from turnlog.rules.space.walls import Segment

Light = Literal["bright", "dim", "dark"]
Feet = Annotated[int, Meta(ge=0, le=10_000)]
Extent = tuple[Annotated[int, Meta(ge=1, le=200)], Annotated[int, Meta(ge=1, le=200)]]
MOST_IN_A_LAYER = 40_000
MOST_WALLS = 10_000
MOST_WALL_LENGTH = 50_000  # squares, all together
MOST_LIGHTS = 200
_Layer = Meta(max_length=MOST_IN_A_LAYER)
Squares = Annotated[tuple[Square, ...], _Layer]


class Door(Data, frozen=True):
    at: Segment
    open: bool = False
    secret: bool = False  # while it is shut, players see a wall


class Hazardous(Data, frozen=True):
    at: Square
    damage: Damage | None = None


class Raised(Data, frozen=True):
    at: Square
    feet: Feet = 0


class Lamp(Data, frozen=True):
    at: Square
    feet: Annotated[int, Meta(ge=0, le=500)] = 20  # bright; dim as far again


class Layers(Data, frozen=True, kw_only=True):
    walls: Annotated[tuple[Segment, ...], _Layer] = ()
    doors: Annotated[tuple[Door, ...], _Layer] = ()
    difficult: Squares = ()
    greater_difficult: Squares = ()
    hazardous: Annotated[tuple[Hazardous, ...], _Layer] = ()
    water: Squares = ()
    raised: Annotated[tuple[Raised, ...], _Layer] = ()
    bright: Squares = ()
    dim: Squares = ()
    dark: Squares = ()
    lamps: Annotated[tuple[Lamp, ...], _Layer] = ()
    fog: Squares = ()


class BattleMap(Layers, frozen=True, kw_only=True):
    size: Extent | None = None  # with none, it has no edge
    light: Light = "bright"
    zero_gravity: bool = False
    picture: Name | None = None


# A square is in at most one layer of each group.
RIVAL_LAYERS = (("difficult", "greater_difficult"), ("bright", "dim", "dark"))


def place_of(item: tuple[int, ...] | Door | Hazardous | Raised | Lamp) -> tuple[int, ...]:
    """What a layer's item is told apart by. A wall is the same from either end."""
    at: tuple[int, ...] = item if isinstance(item, tuple) else item.at
    return min(at, (*at[2:], *at[:2])) if len(at) == 4 else at
