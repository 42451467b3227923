"""Persistent damage: all of it at once, then a flat check for each type, oldest first."""

from turnlog.events.facts import AmountRolled
from turnlog.events.records import Grant
from turnlog.events.steps import Blow, Chore, Land
from turnlog.projections.state import Creature
from turnlog.referee.lasting.ending import end
from turnlog.referee.play import Play, chore
from turnlog.referee.rolls import flat_check, roll_part
from turnlog.rules.damage import Instance, shared
from turnlog.rules.degrees import SUCCESSES

_RULE = "persistent-damage"


def take(play: Play, creature: Creature, grants: list[Grant]) -> None:
    instances: list[Instance] = []
    for damage in (grant.damage for grant in grants if grant.damage):
        part = roll_part(play, creature.id, "persistent damage", damage.formula, damage.type)
        remarks = {"double": ("doubled",), "half": ("halved",)}.get(damage.share, ())
        play.emit(AmountRolled(creature.id, "persistent damage", (part,), part.total, _RULE, remarks))
        whole = (Instance(damage.type, max(1, part.total)),)
        instances += shared(whole, damage.share, play.game.switches.halved_damage_minimum)
    play.then(Land(Blow(creature.id, tuple(instances), rule=_RULE)))


@chore
def persistent_damage(play: Play, creature: Creature, _: int) -> None:
    if grants := [grant for grant in creature.profile.grants if grant.damage]:
        take(play, creature, grants)
        play.then(*(Chore("recover_from_persistent", creature.id, grant.id) for grant in grants))


def try_to_recover(play: Play, creature: Creature, grant: Grant, dc: int) -> None:
    assert grant.damage
    if flat_check(play, creature, dc, f"the flat check against persistent {grant.damage.type}", _RULE) in SUCCESSES:
        end(play, creature.id, grant, _RULE)


@chore
def recover_from_persistent(play: Play, creature: Creature, grant_id: int) -> None:
    for grant in creature.profile.grants:
        if grant.id == grant_id:
            try_to_recover(play, creature, grant, 15)
