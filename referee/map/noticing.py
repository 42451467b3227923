"""Changing how well one creature has hidden itself from another."""

from turnlog.events.records import Clock, Grant
from turnlog.projections.detection import BY_STEALTH, OBSERVED, UNNOTICED, Detection, by_stealth
from turnlog.projections.state import Creature
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.lasting.ending import end
from turnlog.referee.play import Play, chore
from turnlog.rules.data import CreatureId


def set_stealth(
    play: Play, target: CreatureId, observer: CreatureId, state: Detection, clock: Clock | None = None
) -> None:
    """What it held toward everyone becomes a hold toward each, so that this one can differ."""
    hider = play.game.creatures[target]
    for grant in hider.profile.grants:
        if grant.condition in BY_STEALTH and grant.observer in (None, observer):
            end(play, target, grant, "detection")
            others = [
                each.id for each in play.game.creatures.values() if each.side != hider.side and each.id != observer
            ]
            for other in others if grant.observer is None else ():
                gain(play, target, grant.condition, True, "detection", Grant(0, "", observer=other, clock=grant.clock))
    if state is not OBSERVED:
        gain(play, target, state.word, True, "detection", Grant(0, "", observer=observer, clock=clock))


def make_at_most(play: Play, target: CreatureId, observer: Creature, state: Detection) -> None:
    if by_stealth(observer, play.game.creatures[target]) > state:
        set_stealth(play, target, observer.id, state)


@chore
def act_openly(play: Play, creature: Creature, _: int) -> None:
    give_away(play, creature.id, hostile=False)


def give_away(play: Play, creature: CreatureId, hostile: bool) -> None:
    """Acting openly ends hiding. Only a hostile act gives away a creature that nobody knew of."""
    for grant in play.game.creatures[creature].profile.grants:
        state = BY_STEALTH.get(grant.condition)
        if state and not grant.parent and (hostile or state is not UNNOTICED):
            end(play, creature, grant, "detection")
