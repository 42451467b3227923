"""Poisons and diseases: a step down the track for each failed save, and back up after the cure."""

from msgspec.structs import replace

from turnlog.events.facts import HitPointsChanged
from turnlog.events.records import Course, Effect
from turnlog.events.steps import Chore
from turnlog.projections.state import Creature
from turnlog.referee.lasting.afflictions import enter_stage, hold, save_against, worsen
from turnlog.referee.lasting.ending import end
from turnlog.referee.play import Play
from turnlog.rules.degrees import SUCCESSES
from turnlog.rules.powers.afflictions import Affliction

NIGHTS_FOR_A_STEP = 2


def _is_a_poison(affliction: Affliction) -> bool:
    return "poison" in affliction.traits


def _is_at_its_end(course: Course) -> bool:
    return course.affliction.track is not None and course.stage == len(course.affliction.stages) and not course.onset


def _lose_hit_points(play: Play, victim: Creature, affliction: Affliction) -> None:
    """It is no damage, so neither Stamina nor a defence stands in its way."""
    if (lost := min(victim.hp, affliction.dc - 10)) > 0:
        play.emit(HitPointsChanged(victim.id, -lost, victim.hp - lost, "affliction"))
        if lost == victim.hp:
            play.then(Chore("drop", victim.id))


def contract(play: Play, victim: Creature, affliction: Affliction) -> None:
    saved = save_against(play, victim, affliction) in SUCCESSES
    if _is_a_poison(affliction):
        _lose_hit_points(play, victim, affliction)
    if not saved:
        worsen(play, play.creature(victim.id), affliction, 1)


def progress(play: Play, victim: Creature, held: Effect, course: Course) -> None:
    affliction, now = course.affliction, play.game.beat(victim.id)
    if course.ends is not None and course.ends <= now:
        _leave_the_body(play, victim, held, course)
        return
    if course.onset:
        enter_stage(play, victim.id, course)
        return
    saved = save_against(play, victim, affliction) in SUCCESSES
    if affliction.track == "constitution":
        _lose_hit_points(play, victim, affliction)
    if not saved:
        enter_stage(play, victim.id, replace(course, stage=min(len(affliction.stages), course.stage + 1), successes=0))
    elif course.successes + 1 != affliction.cure:
        interval = affliction.stages[course.stage - 1].lasts
        hold(
            play,
            victim.id,
            replace(course, successes=course.successes + 1),
            now + interval.rounds if interval else None,
        )
    elif _is_a_poison(affliction):
        _leave_the_body(play, victim, held, course)
    elif course.stage > 1:
        enter_stage(play, victim.id, replace(course, stage=course.stage - 1, successes=0))
    else:
        end(play, victim.id, held, "affliction")


def _leave_the_body(play: Play, victim: Creature, held: Effect, course: Course) -> None:
    """There are no more saves, but the harm stays until it is slept off; at the track's end, for good."""
    if course.affliction.track is None:
        end(play, victim.id, held, "affliction")
    else:
        play.note(victim.id, "needs no more saves, and has yet to recover", "affliction", private=True)
        hold(play, victim.id, replace(course, ends=None, nights=None if _is_at_its_end(course) else 0), None)


def sleep_off(play: Play, creature: Creature) -> None:
    for held in creature.profile.effects:
        if (course := held.course) is None or course.nights is None:
            continue
        steps, nights = divmod(course.nights + 1, NIGHTS_FOR_A_STEP)
        if course.stage == steps:
            end(play, creature.id, held, "rest")
        else:
            hold(play, creature.id, replace(course, stage=course.stage - steps, nights=nights), None)
