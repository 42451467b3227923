"""What every attack has in common, before its roll and after it."""

from msgspec.structs import replace

from turnlog.projections.detection import UNDETECTED, detection, targeting_dc
from turnlog.projections.state import Creature, Game
from turnlog.referee.lasting.ending import end, end_named, end_on
from turnlog.referee.map.noticing import give_away
from turnlog.referee.play import Play
from turnlog.referee.rolls import flat_check
from turnlog.rules.degrees import SUCCESSES


def secrecy(game: Game, actor: Creature, target: Creature) -> tuple[str, ...]:
    """Rolls against a creature whose place is only guessed are the GM's."""
    return ("secret",) if detection(game, actor, target) >= UNDETECTED else ()


def without_walls(game: Game) -> Game:
    return replace(game, ground=game.ground.redrawn(replace(game.ground.map, walls=(), doors=())))


def finds_target(play: Play, game: Game, actor: Creature, target: Creature) -> bool:
    dc = targeting_dc(game, actor, target)
    label = f"the flat check to target {target.name}"
    return not dc or flat_check(play, actor, dc, label, "targeting", secrecy(game, actor, target)) in SUCCESSES


def has_attacked(play: Play, actor: Creature, target: Creature, melee: bool) -> None:
    if actor.profile.effects:
        end_on(play, actor.id, "attacking")
    for effect in target.profile.effects:
        if melee and "exploited" in effect.ends_on and effect.subject == actor.id:
            end(play, target.id, effect, "duration")
    has_acted_against(play, actor, target)


def has_acted_against(play: Play, actor: Creature, target: Creature) -> None:
    end_on(play, actor.id, "hostile")
    if actor.profile.veiled:
        give_away(play, actor.id, hostile=True)
    for creature in play.game.creatures.values():
        if creature.profile.grants and creature.side == target.side:
            end_named(play, creature.id, "fascinated", "fascinated")
