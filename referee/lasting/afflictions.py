"""An affliction runs on its victim's turns, so it is never cut short by where the poisoner stands in the order."""

from msgspec.structs import replace

from turnlog.events.commands import Expose
from turnlog.events.records import Clock, Course, Effect, Grant
from turnlog.events.steps import Chore, Contract, Land
from turnlog.projections.state import Creature
from turnlog.projections.statistics import check_terms, facts_about
from turnlog.referee.health.damage import immune_trait
from turnlog.referee.health.damage_rolls import blow_from, pieces_of, roll_damage
from turnlog.referee.health.dying import die
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.lasting.effects import begin, make_room
from turnlog.referee.play import Play, chore, handles, runs
from turnlog.referee.rolls import Difficulty, degree_of, roll_check
from turnlog.referee.vetting.activities import vetted_affliction
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import Degree
from turnlog.rules.powers.afflictions import Affliction


@handles
def _expose(play: Play, command: Expose) -> None:
    target = play.living(command.target)
    make_room(play, target.id)
    play.then(Contract(target.id, vetted_affliction(command.affliction, target.sheet)))


def mark_name(affliction: str) -> str:
    return f"affliction:{affliction}"


def _label(affliction: Affliction) -> str:
    return affliction.name if affliction.identified else "an affliction"


def save_against(play: Play, victim: Creature, affliction: Affliction) -> Degree:
    facts = {*(f"against:{trait}" for trait in affliction.traits), *facts_about(victim, "self")}
    terms, label = (
        check_terms(victim, affliction.save, facts),
        f"{affliction.save.title()} against {_label(affliction)}",
    )
    return degree_of(
        roll_check(play, victim, affliction.save, label, "affliction", terms, Difficulty.fixed(affliction.dc))
    )


@runs
def _contract(play: Play, step: Contract) -> None:
    """Only a poison gets worse with another dose."""
    victim, affliction = play.game.creatures[step.target], step.affliction
    held = victim.profile.mark(mark_name(affliction.name))
    if victim.dead or (held and "poison" not in affliction.traits):
        return
    if trait := immune_trait(victim, affliction.traits):
        play.note(victim.id, f"is immune to {trait} effects", "immunity")
        return
    play.edition.health.contract(play, victim, affliction)


def worsen(play: Play, victim: Creature, affliction: Affliction, stages: int) -> None:
    """Another dose changes neither the onset nor the maximum duration."""
    held = victim.profile.mark(mark_name(affliction.name))
    course = held.course if held and held.course else Course(affliction, 0, onset=affliction.onset is not None)
    course = replace(course, stage=min(len(course.affliction.stages), course.stage + stages))
    if course.onset and affliction.onset:
        hold(
            play,
            victim.id,
            course,
            held.clock.due if held and held.clock else play.game.beat(victim.id) + affliction.onset.rounds,
        )
    else:
        enter_stage(play, victim.id, replace(course, after_a_success=False, successes=0, nights=None))


def hold(play: Play, victim: CreatureId, course: Course, due: int | None) -> int | None:
    affliction = course.affliction
    stage = None if course.onset else affliction.stages[course.stage - 1]
    due = min((beat for beat in (due, course.ends) if beat is not None), default=None)
    clock = None if due is None else Clock(victim, "end", due)
    effect = Effect(
        0, mark_name(affliction.name), _label(affliction), True, clock=clock,
        modifiers=stage.modifiers if stage else (), forbids=affliction.forbids if stage else (), course=course,
    )  # fmt: skip
    passing = (
        {name: value for name, value in stage.conditions.items() if name not in play.game.book.outlasting}
        if stage
        else {}
    )
    return begin(play, victim, effect, "affliction", passing, affliction.dc)


def enter_stage(play: Play, victim: CreatureId, course: Course) -> None:
    """The maximum duration starts when the onset ends."""
    affliction, now = course.affliction, play.game.beat(victim)
    stage = affliction.stages[course.stage - 1]
    if course.ends is None and affliction.max_duration:
        course = replace(course, ends=now + affliction.max_duration.rounds)
    hold(play, victim, replace(course, onset=False), now + stage.lasts.rounds if stage.lasts else None)
    for name, value in stage.conditions.items():
        if name in play.game.book.outlasting:
            gain(
                play, victim, name, value, "affliction", Grant(0, "", dc=affliction.dc if name == "sickened" else None)
            )
    if stage.name and not stage.kills:
        play.note(victim, f"is {stage.name}" + (f": {stage.note}" if stage.note else ""), "affliction", private=True)
    if stage.kills:
        die(play, victim, "affliction")
    elif stage.damage:
        rolled = roll_damage(play, None, pieces_of(_label(affliction), stage.damage.parts))
        play.then(Land(blow_from(play, rolled, victim, "full", affliction.traits, rule="affliction")))


@chore
def run_afflictions(play: Play, creature: Creature, _: int) -> None:
    now = play.game.beat(creature.id)
    due = [effect for effect in creature.profile.effects if effect.course and effect.clock and effect.clock.due <= now]
    play.then(*(Chore("end_interval", creature.id, effect.id) for effect in due))


@chore
def end_interval(play: Play, creature: Creature, effect_id: int) -> None:
    held = next((effect for effect in creature.profile.effects if effect.id == effect_id), None)
    if held and held.course:
        play.edition.health.progress(play, creature, held, held.course)
