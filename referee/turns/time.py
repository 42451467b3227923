"""Time between encounters. It jumps from one thing that falls due to the next, so a quiet year is one step."""

from turnlog.events.commands import PassTime, Rest
from turnlog.events.facts import TempHpSet, TimePassed
from turnlog.events.steps import Chore, Elapse
from turnlog.projections.clocks import due, rounds_to_next_due
from turnlog.projections.state import Creature
from turnlog.projections.statistics import maximum_hp
from turnlog.referee.gear.supplies import prepare_gear
from turnlog.referee.health.healing import heals_itself
from turnlog.referee.lasting.effects import mark
from turnlog.referee.lasting.ending import end, end_named, expire
from turnlog.referee.magic.sources import daily_castings, pay_to_extend
from turnlog.referee.play import Play, chore, handles, runs
from turnlog.referee.refusal import invalid
from turnlog.referee.turns.edges import chores
from turnlog.rules.durations import NIGHT, Lasts

_TEN_MINUTES = Lasts.parse("10 minutes")
TRAVELLED, HUSTLED = "count:travelled", "count:hustled"  # rounds of each since the last night's rest


def _between_encounters(play: Play) -> None:
    if play.game.encounter:
        raise invalid("In an encounter, time passes by ending turns; end the encounter first.")


@handles
def _pass_time(play: Play, command: PassTime) -> None:
    _between_encounters(play)
    if not command.time.rounds:
        raise invalid("The time to pass is a span, such as 10 minutes.")
    play.then(Elapse(command.time.rounds))


@runs
def _elapse(play: Play, step: Elapse) -> None:
    for creature in play.game.creatures.values():
        rested_enough = "wounded" in creature.profile.conditions and creature.hp == maximum_hp(creature)
        if rested_enough and not creature.profile.mark("mending"):
            mark(
                play,
                creature.id,
                "mending",
                "Mending",
                _TEN_MINUTES,
                "wounded",
                then="mend",
                ends_on=("damage", "encounter"),
            )
    turns, living = play.edition.turns, [each for each in play.game.creatures.values() if not each.dead]
    busy = [each.id for each in living if heals_itself(each) or turns.is_restless(play.game, each)]
    next_due = rounds_to_next_due(play.game)
    span = 1 if busy else step.rounds if next_due is None else max(1, min(step.rounds, next_due))
    play.emit(TimePassed(span))
    expire(play, due(play.game, None, None))
    play.then(*chores(play.game, turns.each_idle_round, busy))
    others = (each for each in play.game.creatures.values() if each.profile.timed and each.id not in busy)
    play.then(*(Chore("run_afflictions", each.id) for each in others))
    if step.rounds > span:
        play.then(Elapse(step.rounds - span))


@chore
def mend(play: Play, creature: Creature, _: int) -> None:
    if creature.hp == maximum_hp(creature):
        end_named(play, creature.id, "wounded", "wounded")


@handles
def _rest(play: Play, command: Rest) -> None:
    _between_encounters(play)
    everyone = [creature.id for creature in play.game.creatures.values() if creature.sheet.pc]
    sleepers = dict.fromkeys(play.creature(name).id for name in command.targets or everyone)
    play.then(Elapse(NIGHT), *(Chore("wake_rested", name) for name in sleepers))


@chore
def wake_rested(play: Play, creature: Creature, one_of_many: int) -> None:
    sheet, switches = creature.sheet, play.game.switches
    if not one_of_many:
        play.note(creature.id, "has rested and prepared for the day", "rest")
    play.edition.health.rest(play, creature)
    for count in (TRAVELLED, HUSTLED):
        play.set_resource(creature.id, count, None, "rest")
    if creature.temp_hp and switches.newest_temp_hp_wins:
        play.emit(TempHpSet(creature.id, 0))
    for resource, full in daily_castings(sheet, creature.resources).items():
        play.set_resource(creature.id, resource, full, "rest")
    if creature.profile.gear:
        prepare_gear(play, play.creature(creature.id))
    extended = pay_to_extend(play, play.creature(creature.id))
    for bearer in play.game.creatures.values():
        for lasting in bearer.profile.lasting:
            source = play.game.creatures.get(lasting.source or bearer.id, bearer)
            if lasting.daily and (bearer if source.dead else source).id == creature.id and lasting.id not in extended:
                end(play, bearer.id, lasting, "rest")
