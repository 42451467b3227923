"""The GM sets and draws the map, and creatures work its doors."""

from msgspec.structs import replace

from turnlog.events.commands import DrawMap, SetMap
from turnlog.events.facts import MapDrawn, MapSet, Moved
from turnlog.events.records import Effect
from turnlog.events.steps import Chore, Use
from turnlog.projections.ground import Ground
from turnlog.projections.state import Creature, Game
from turnlog.referee.actions.procedures import procedure
from turnlog.referee.lasting.effects import begin
from turnlog.referee.lasting.ending import end_named
from turnlog.referee.play import Play, chore, handles
from turnlog.referee.refusal import invalid
from turnlog.rules.space import battle_map
from turnlog.rules.space.battle_map import RIVAL_LAYERS, BattleMap, Door, Layers
from turnlog.rules.space.grid import Space, Square


@handles
def _set_map(play: Play, command: SetMap) -> None:
    before = play.game.ground
    _check(command.map)
    play.emit(MapSet(command.map))
    _settle(play, before)


@handles
def _draw(play: Play, command: DrawMap) -> None:
    before, erase = play.game.ground, command.erase
    for rivals in RIVAL_LAYERS:
        for name in rivals:
            painted_over = tuple(square for other in rivals if other != name for square in getattr(command.add, other))
            erase = (
                replace(erase, **{name: getattr(erase, name) + painted_over}) if getattr(before.map, name) else erase
            )
    play.emit(MapDrawn(command.add, erase, command.size, command.light, command.zero_gravity, command.picture))
    _check(play.game.ground.map)
    _settle(play, before)


def _check(drawn: BattleMap) -> None:
    segments = (*drawn.walls, *(door.at for door in drawn.doors))
    lengths = [max(abs(x2 - x1), abs(y2 - y1)) for x1, y1, x2, y2 in segments]
    if 0 in lengths:
        raise invalid("A wall or a door runs between two different corners.")
    if len(segments) > battle_map.MOST_WALLS or sum(lengths) > battle_map.MOST_WALL_LENGTH:
        most = f"{battle_map.MOST_WALLS:,} walls and doors, {battle_map.MOST_WALL_LENGTH:,} squares long in all"
        raise invalid(f"A map has at most {most}.")
    if len(drawn.lamps) > battle_map.MOST_LIGHTS:
        raise invalid(f"A map has at most {battle_map.MOST_LIGHTS} lamps.")
    if any(len(getattr(drawn, name)) > battle_map.MOST_IN_A_LAYER for name in Layers.__struct_fields__):
        raise invalid(f"A layer of the map has at most {battle_map.MOST_IN_A_LAYER:,} squares.")
    if any(each.damage is None for each in drawn.hazardous):
        raise invalid('Hazardous terrain needs its "damage".')
    if drawn.picture and not drawn.size:
        raise invalid('A map with a picture needs its "size" in squares.')


def _settle(play: Play, before: Ground) -> None:
    """Creatures keep their footing when the ground changes under them."""
    ground = play.game.ground
    for creature in play.game.creatures.values():
        if (space := creature.space) and creature.at:
            level = ground.level_under(space)
            if creature.height != level and (creature.height < level or creature.height == before.level_under(space)):
                play.emit(Moved(creature.id, (creature.at,), rule="terrain", height=level))
        if ground.map.zero_gravity != before.map.zero_gravity:
            play.then(Chore("feel_gravity", creature.id))


@chore
def feel_gravity(play: Play, creature: Creature, _: int) -> None:
    if not play.game.ground.map.zero_gravity:
        end_named(play, creature.id, "zero-gravity", "untethered")
        play.then(*([Chore("drop_to_the_ground", creature.id)] if "fly" not in creature.sheet.speeds else []))
    elif "fly" not in creature.sheet.speeds and not creature.sheet.hazard:
        begin(play, creature.id, Effect(0, "zero-gravity", "Zero gravity", True), "untethered", play.game.book.adrift)


def door_beside(game: Game, actor: Creature, nearest_to: Square | None) -> Door | None:
    """A secret door is not found by trying it."""
    space = actor.space
    if space is None:
        return None
    x, y = nearest_to or (space.x, space.y)
    doors = [door for door in game.ground.map.doors if (door.open or not door.secret) and _touches(door, space)]
    return min(
        doors, key=lambda d: abs(d.at[0] + d.at[2] - 2 * x - 1) + abs(d.at[1] + d.at[3] - 2 * y - 1), default=None
    )


def _touches(door: Door, space: Space) -> bool:
    x1, y1, x2, y2 = door.at
    across = min(x1, x2) <= space.x + space.width and max(x1, x2) >= space.x
    return across and min(y1, y2) <= space.y + space.width and max(y1, y2) >= space.y


@procedure
def _work_door(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    if door := door_beside(play.game, actor, use.to):
        play.emit(MapDrawn(Layers(doors=(Door(door.at, not door.open),))))
