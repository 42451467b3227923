"""The map as an audience may see it: nothing under the fog, and a secret door as the wall that it seems."""

from hashlib import blake2s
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
        seeming = {place_of(wall) for wall in (*drawn.walls, *(door.at for door in drawn.doors if door not in shown))}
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
    """A wall along the grid, a square at a time; any other whole."""
    x1, y1, x2, y2 = wall
    if x1 == x2:
        return [(x1, y, x1, y + 1) for y in range(min(y1, y2), max(y1, y2))]
    return [(x, y1, x + 1, y1) for x in range(min(x1, x2), max(x1, x2))] if y1 == y2 else [wall]


def _joined(walls: set[Segment]) -> list[Segment]:
    """In their longest runs and in order, so that no seam shows where a secret door is."""
    pieces = {piece for wall in walls for piece in _pieces(wall)}
    runs: dict[tuple[Square, bool], Segment] = {}  # by where each ends
    slanted = []
    for x1, y1, x2, y2 in sorted(pieces):
        if x1 != x2 and y1 != y2:
            slanted.append((x1, y1, x2, y2))
            continue
        before = runs.pop(((x1, y1), x1 == x2), (x1, y1))
        runs[(x2, y2), x1 == x2] = (before[0], before[1], x2, y2)
    return sorted([*runs.values(), *slanted])


def _borders(wall: Segment, ground: Ground) -> bool:
    """Whether a square beside its middle is out of the fog."""
    across, down = wall[0] + wall[2], wall[1] + wall[3]
    return any(((across - dx) // 2, (down - dy) // 2) not in ground.fog for dx in (0, 1) for dy in (0, 1))
