"""What every attack has in common, before its roll and after it."""

from turnlog.projections import positions
from turnlog.projections.state import Creature
from turnlog.referee.lasting.ending import end, end_named, end_on
from turnlog.referee.play import Play
from turnlog.referee.rolls import flat_check
from turnlog.rules.degrees import SUCCESSES


def finds_target(play: Play, actor: Creature, target: Creature) -> bool:
    dc = positions.targeting_dc(play.game, actor, target)
    return not dc or flat_check(play, actor, dc, f"the flat check to target {target.name}", "targeting") in SUCCESSES


def has_attacked(play: Play, actor: Creature, target: Creature, melee: bool) -> None:
    if actor.profile.effects:
        end_on(play, actor.id, "attacking")
    for grant in actor.profile.grants:
        if grant.condition in ("hidden", "undetected", "unnoticed") and not grant.parent and not grant.clock:
            end(play, actor.id, grant, "targeting")
    for effect in target.profile.effects:
        if melee and "exploited" in effect.ends_on and effect.subject == actor.id:
            end(play, target.id, effect, "duration")
    for creature in play.game.creatures.values():
        if creature.profile.grants and creature.side == target.side:
            end_named(play, creature.id, "fascinated", "fascinated")
