"""Distances on a grid of 5-foot squares, where every second diagonal costs 10 feet."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

Coordinate = Annotated[int, Meta(ge=-10_000, le=10_000)]
Square = tuple[Coordinate, Coordinate]
Path = Annotated[tuple[Square, ...], Meta(max_length=200)]

Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
SIZES: tuple[Size, ...] = ("tiny", "small", "medium", "large", "huge", "gargantuan")
SQUARES_WIDE: dict[Size, int] = {"tiny": 1, "small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}


class Space(NamedTuple):
    """The squares that a creature fills, from its top-left one."""

    x: int
    y: int
    width: int
    z: int = 0  # squares above the lowest ground

    def squares(self) -> Iterator[Square]:
        return ((self.x + dx, self.y + dy) for dx in range(self.width) for dy in range(self.width))


def _squares_apart(a: Space, b: Space) -> tuple[int, int]:
    """Along the two axes on which they are furthest apart, height being one of the three."""
    (ax, ay, a_width, az), (bx, by, b_width, bz) = a, b
    across = ax - bx - b_width + 1 if ax >= bx + b_width else bx - ax - a_width + 1 if bx >= ax + a_width else 0
    down = ay - by - b_width + 1 if ay >= by + b_width else by - ay - a_width + 1 if by >= ay + a_width else 0
    if az == bz:
        return across, down
    _, second, first = sorted((across, down, max(0, az - bz - b_width + 1, bz - az - a_width + 1)))
    return first, second


def overlap(a: Space, b: Space) -> bool:
    return _squares_apart(a, b) == (0, 0)


def distance(a: Space, b: Space) -> int:
    """Feet between the nearest squares."""
    across, down = _squares_apart(a, b)
    return 5 * (across + down // 2 if across > down else down + across // 2)


def reaches(a: Space, b: Space, reach: int) -> bool:
    """A 10-foot reach takes in two diagonals; any other is measured as usual."""
    return max(_squares_apart(a, b)) <= 2 if reach == 10 else distance(a, b) <= reach


def on_opposite_sides(a: Space, b: Space, foe: Space) -> bool:
    """Whether the line between two centres crosses opposite sides, or corners, of the foe's space."""
    ax, ay, bx, by = 2 * a.x + a.width, 2 * a.y + a.width, 2 * b.x + b.width, 2 * b.y + b.width
    left, top, width = 2 * foe.x, 2 * foe.y, 2 * foe.width

    def crosses(u1: int, v1: int, u2: int, v2: int, low_u: int, low_v: int) -> bool:
        if min(u1, u2) > low_u or max(u1, u2) < low_u + width:
            return False
        slope = Fraction(v2 - v1, u2 - u1)
        return all(low_v <= v1 + slope * (u - u1) <= low_v + width for u in (low_u, low_u + width))

    return crosses(ax, ay, bx, by, left, top) or crosses(ay, ax, by, bx, top, left)


def step_cost(start: Square, end: Square, diagonals: int) -> tuple[int, int]:
    """Feet for one square, and the turn's count of diagonals after it."""
    if start[0] == end[0] or start[1] == end[1]:
        return 5, diagonals
    return (10 if diagonals % 2 else 5), diagonals + 1


def adjacent(a: Square, b: Square) -> bool:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def away_from(source: Space, target: Space) -> Square:
    """The direction, one square long, that leads straight away from the source."""
    across = 2 * target.x + target.width - 2 * source.x - source.width
    down = 2 * target.y + target.width - 2 * source.y - source.width
    if not overlap(source, target):  # beside a wide source, away is square to its edge
        across *= abs(across) >= source.width + target.width
        down *= abs(down) >= source.width + target.width
    longest = max(abs(across), abs(down), 1)
    return round(across / longest), round(down / longest)


def straight_line(start: Square, goal: Square) -> Iterator[Square]:
    x, y = start
    while (x, y) != goal:
        x, y = x + (goal[0] > x) - (goal[0] < x), y + (goal[1] > y) - (goal[1] < y)
        yield x, y
