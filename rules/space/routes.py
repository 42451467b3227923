"""The cheapest way across the grid."""

import heapq
from collections.abc import Callable, Iterator
from typing import NamedTuple

from turnlog.rules.space.grid import Square

_NEIGHBOURS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
MOST_SQUARES_SEARCHED = 2500  # so that no search holds up other tables

ExtraCost = Callable[[Square, Square], int | None]  # of one step, beyond its length; None bars it


class Route(NamedTuple):
    feet: int
    path: tuple[Square, ...]


def _least_feet(a: Square, b: Square, diagonals: int) -> int:
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return 5 * (max(across, down) + (min(across, down) + diagonals % 2) // 2)


def cheapest_routes(
    start: Square, diagonals: int, most_feet: int, extra_cost: ExtraCost, goal: Square | None = None, width: int = 1
) -> Iterator[Route]:
    """The cheapest way to each square within `most_feet`. With a goal (A*), only squares on the way there."""
    # A step is priced when it leaves the queue, as most that enter it never do.
    queue: list[tuple[int, int, int, int, Square, tuple[Square, ...], bool]] = [(0, 0, 0, diagonals, start, (), True)]
    seen: set[tuple[Square, int]] = set()
    found = {start: 5 * (diagonals % 2)}  # the feet from which another way there is of no more use
    while queue and len(seen) * width < MOST_SQUARES_SEARCHED:
        estimate, left, feet, count, here, path, priced = heapq.heappop(queue)
        if (here, count % 2) in seen:
            continue
        if not priced:
            extra = extra_cost(path[-2] if len(path) > 1 else start, here)
            if extra is None or estimate + extra > most_feet:
                continue
            if extra:
                heapq.heappush(queue, (estimate + extra, left, feet + extra, count, here, path, True))
                continue
        seen.add((here, count % 2))
        if here not in found:
            found[here] = feet + 5 * (count % 2)  # an odd count makes the rest at most 5 feet dearer
            yield Route(feet, path)
        elif path and not goal and feet >= found[here]:
            continue
        (x, y), across = here, 10 if count % 2 else 5
        for dx, dy in _NEIGHBOURS if feet + 5 <= most_feet else ():
            there = x + dx, y + dy
            spent, after = (feet + across, count + 1) if dx and dy else (feet + 5, count)
            if not goal and there in found and spent >= found[there]:
                continue
            left = _least_feet(there, goal, after) if goal else 0
            if spent + left <= most_feet and (there, after % 2) not in seen:
                heapq.heappush(queue, (spent + left, left, spent, after, there, (*path, there), False))
