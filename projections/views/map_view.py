"""The map as an audience may see it: nothing under the fog, and a secret door as the wall that it seems."""

from hashlib import blake2s
from math import gcd
from typing import Any

import msgspec

from turnlog.projections.ground import Ground
from turnlog.projections.views.audience import Audience
from turnlog.rules.notation import write
from turnlog.rules.space.battle_map import Layers, place_of
from turnlog.rules.space.grid import Square
from turnlog.rules.space.walls import Segment


def map_fields(ground: Ground, audience: Audience) -> dict[str, Any]:
    drawn = ground.map
    layers = {name: getattr(drawn, name) for name in Layers.__struct_fields__}
    if not audience.everything:
        shown = [door for door in drawn.doors if door.open or not door.secret]
        disguised = (door.at for door in drawn.doors if door.secret and not door.open)
        seeming = {place_of(wall) for wall in (*drawn.walls, *disguised)}
        layers["doors"] = [msgspec.structs.replace(door, secret=False) for door in shown]
        layers["walls"] = _joined(seeming) if len(shown) < len(drawn.doors) or drawn.walls else []  # type: ignore[arg-type]
        layers["hazardous"] = [msgspec.structs.replace(each, damage=None) for each in drawn.hazardous]
        if ground.fog:
            layers["walls"] = _joined(
                {piece for wall in layers["walls"] for piece in _pieces(wall) if _borders(piece, ground)}
            )
            layers["doors"] = [door for door in layers["doors"] if _borders(door.at, ground)]
            for name in layers.keys() - {"walls", "doors", "fog"}:
                layers[name] = [item for item in layers[name] if place_of(item) not in ground.fog]
    return {
        **msgspec.to_builtins(layers, enc_hook=write),
        "size": drawn.size,
        "light": drawn.light,
        "zero_gravity": drawn.zero_gravity,
        "picture": background_name(ground, audience),
    }


def background_name(ground: Ground, audience: Audience) -> str | None:
    """It changes with the fog, as the server blacks out what is under that."""
    picture = ground.map.picture
    if picture is None or audience.everything or not ground.fog:
        return picture
    return f"{picture}-{blake2s(repr((ground.map.size, sorted(ground.fog))).encode(), digest_size=6).hexdigest()}"


def _pieces(wall: Segment) -> list[Segment]:
    """Cut at every corner of the grid that it passes through."""
    (x1, y1), (x2, y2) = sorted((wall[:2], wall[2:]))
    count = gcd(x2 - x1, y2 - y1) or 1
    dx, dy = (x2 - x1) // count, (y2 - y1) // count
    return [(x1 + n * dx, y1 + n * dy, x1 + (n + 1) * dx, y1 + (n + 1) * dy) for n in range(count)]


def _joined(walls: set[Segment]) -> list[Segment]:
    """In their longest runs and in order, so that no seam shows where a secret door is."""
    runs: dict[tuple[Square, Square], Segment] = {}  # by where each ends, and its direction
    for x1, y1, x2, y2 in sorted({piece for wall in walls for piece in _pieces(wall)}):
        direction = x2 - x1, y2 - y1
        before = runs.pop(((x1, y1), direction), (x1, y1))
        runs[(x2, y2), direction] = (before[0], before[1], x2, y2)
    return sorted(runs.values())


def _borders(wall: Segment, ground: Ground) -> bool:
    """Whether a square beside its middle is out of the fog."""
    across, down = wall[0] + wall[2], wall[1] + wall[3]
    return any(((across - dx) // 2, (down - dy) // 2) not in ground.fog for dx in (0, 1) for dy in (0, 1))
