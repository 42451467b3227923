"""The 10-minute rest, and the night's."""

from turnlog.events.steps import Chore, Elapse, Use
from turnlog.projections.state import Creature
from turnlog.projections.statistics import maximum_hp, maximum_sp
from turnlog.referee.actions.particulars.case import Case, Filled
from turnlog.referee.actions.procedures import procedure
from turnlog.referee.editions.first.afflictions import sleep_off
from turnlog.referee.editions.first.particulars import fills
from turnlog.referee.health.healing import heal
from turnlog.referee.lasting.conditions import change
from turnlog.referee.lasting.ending import end
from turnlog.referee.play import Play, chore
from turnlog.referee.refusal import invalid
from turnlog.rules.durations import ROUNDS_IN
from turnlog.rules.editions.first.conditions import DAMAGED


@fills("recover-stamina")
def _may_rest(case: Case) -> Filled:
    if case.play.game.encounter:
        raise invalid("Recovering Stamina takes 10 minutes, so it cannot be done in an encounter.")
    if case.actor.resources["sp"] >= maximum_sp(case.actor):
        raise invalid(f"{case.actor.name} has all its Stamina.")
    return Filled(case.ability)


@procedure
def _recover_stamina(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    play.then(Elapse(10 * ROUNDS_IN["minute"]), Chore("regain_stamina", actor.id))


@chore
def regain_stamina(play: Play, creature: Creature, _: int) -> None:
    play.set_resource(creature.id, "sp", maximum_sp(creature), "stamina")


def rest(play: Play, creature: Creature) -> None:
    for name in DAMAGED:
        change(play, creature.id, name, -1, "rest")
    for grant in creature.profile.grants:
        if grant.condition in ("fatigued", "exhausted") and not (grant.parent or grant.clock):
            end(play, creature.id, grant, "rest")
    sleep_off(play, creature)
    creature = play.creature(creature.id)
    if creature.hp < maximum_hp(creature):
        heal(play, creature.id, max(1, creature.sheet.level), "rest", wakes=False)
    for pool, full in (("sp", maximum_sp(creature)), ("rp", creature.sheet.rp), ("rerolls", creature.sheet.rerolls)):
        play.set_resource(creature.id, pool, full, "rest")
