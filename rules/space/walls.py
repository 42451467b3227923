"""Walls, and whether a straight line gets past them. Points are in eighths of a square, so all of it is exact."""

from collections.abc import Iterable, Iterator

from turnlog.rules.space.grid import Coordinate, Space, Square

Segment = tuple[Coordinate, Coordinate, Coordinate, Coordinate]  # between two corners
Point = tuple[int, int]
_Line = tuple[int, int, int, int]
FINE = 8
_CELL = 4 * FINE
_MOST_REMEMBERED = 20_000


def centre(space: Space) -> Point:
    return FINE * space.x + FINE * space.width // 2, FINE * space.y + FINE * space.width // 2


def _touches(wall: _Line, a: Point, b: Point) -> bool:
    x1, y1, x2, y2 = wall
    ax, ay, bx, by = *a, *b
    wx, wy = x2 - x1, y2 - y1
    first, second = wx * (ay - y1) - wy * (ax - x1), wx * (by - y1) - wy * (bx - x1)
    if first * second > 0:
        return False
    if first or second:
        lx, ly = bx - ax, by - ay
        return (lx * (y1 - ay) - ly * (x1 - ax)) * (lx * (y2 - ay) - ly * (x2 - ax)) <= 0
    return max(min(ax, bx), min(x1, x2)) <= min(max(ax, bx), max(x1, x2)) and (
        max(min(ay, by), min(y1, y2)) <= min(max(ay, by), max(y1, y2))
    )


def _cells(a: Point, b: Point) -> Iterator[Square]:
    """Every cell of the index that the line may touch."""
    (ax, ay), (bx, by) = (a, b) if a <= b else (b, a)
    for column in range(ax // _CELL, bx // _CELL + 1):
        low, high = ay, by
        if ax != bx:
            left, right = max(ax, column * _CELL), min(bx, (column + 1) * _CELL)
            low, high = ay + (by - ay) * (left - ax) // (bx - ax), ay + (by - ay) * (right - ax) // (bx - ax)
        for row in range(min(low, high) // _CELL, max(low, high) // _CELL + 1):
            yield column, row


def crosses_space(a: Point, b: Point, space: Space) -> bool:
    """Through its inside: a line that only grazes a corner or an edge does not."""
    left, top, size = FINE * space.x, FINE * space.y, FINE * space.width
    if (
        max(a[0], b[0]) <= left
        or min(a[0], b[0]) >= left + size
        or max(a[1], b[1]) <= top
        or min(a[1], b[1]) >= top + size
    ):
        return False
    sides = [
        (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) for x in (left, left + size) for y in (top, top + size)
    ]
    return min(sides) < 0 < max(sides)


class Walls:
    def __init__(self, segments: Iterable[Segment]) -> None:
        self._index: dict[Square, list[_Line]] = {}
        self._effect: dict[tuple[Space, Space], bool] = {}
        self._corners: dict[Space, list[Point]] = {}
        for x1, y1, x2, y2 in segments:
            wall = (FINE * x1, FINE * y1, FINE * x2, FINE * y2)
            for cell in _cells(wall[:2], wall[2:]):
                self._index.setdefault(cell, []).append(wall)

    def __bool__(self) -> bool:
        return bool(self._index)

    def blocker(self, a: Point, b: Point) -> _Line | None:
        for cell in _cells(a, b):
            for wall in self._index.get(cell, ()):
                if _touches(wall, a, b):
                    return wall
        return None

    def bar_step(self, start: Square, end: Square, width: int) -> bool:
        """A diagonal cannot cut a wall's corner, and a large creature cannot straddle one."""
        dx, dy = FINE * (end[0] - start[0]), FINE * (end[1] - start[1])
        for square in Space(*start, width).squares():
            x, y = centre(Space(*square, 1))
            if self.blocker((x, y), (x + dx, y + dy)):
                return True
        return width > 1 and self._divide(Space(*end, width))

    def _divide(self, space: Space) -> bool:
        x, y = centre(Space(space.x, space.y, 1))
        span, rows = FINE * (space.width - 1), range(0, FINE * space.width, FINE)
        return any(
            self.blocker((x, y + n), (x + span, y + n)) or self.blocker((x + n, y), (x + n, y + span)) for n in rows
        )

    def corners(self, space: Space) -> list[Point]:
        """One that lies on a wall is taken from just inside the space, or nobody could see along a corridor."""
        if space not in self._corners:
            if len(self._corners) > _MOST_REMEMBERED:
                self._corners.clear()
            edges = ((0, 1), (FINE * space.width, -1))
            points = [(FINE * space.x + x, FINE * space.y + y, dx, dy) for x, dx in edges for y, dy in edges]
            self._corners[space] = [
                (x + dx, y + dy) if self.blocker((x, y), (x, y)) else (x, y) for x, y, dx, dy in points
            ]
        return self._corners[space]

    def any_line_clear(self, starts: Iterable[Point], ends: list[Point], known: list[_Line] | None = None) -> bool:
        """`known` gathers the walls that were met, as what stops one line mostly stops its neighbours."""
        known = [] if known is None else known
        for a in starts:
            for b in ends:
                for wall in known:
                    if _touches(wall, a, b):
                        break
                else:
                    if (found := self.blocker(a, b)) is None:
                        return True
                    known.insert(0, found)
                    del known[8:]
        return False

    def line_of_effect(self, a: Space, b: Space) -> bool:
        """Some line from a corner of one to a corner of the other, or between their centres, touches no wall."""
        if not self._index:
            return True
        pair = (a, b) if a <= b else (b, a)
        if pair not in self._effect:
            if len(self._effect) > _MOST_REMEMBERED:
                self._effect.clear()
            wall = self.blocker(centre(a), centre(b))
            self._effect[pair] = wall is None or self.any_line_clear(self.corners(a), self.corners(b), [wall])
        return self._effect[pair]
