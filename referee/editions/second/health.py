"""What follows damage, healing, a condition or a night, and how an affliction's stages go."""

from msgspec.structs import replace

from turnlog.events.facts import ActionsSet, HitPointsChanged
from turnlog.events.records import Course, Effect
from turnlog.events.steps import Blow, Chore, Worsen
from turnlog.projections.state import Creature
from turnlog.projections.statistics import maximum_hp
from turnlog.referee.editions.edition import Health
from turnlog.referee.health.damage import jolt
from turnlog.referee.health.dying import die, reach_zero, stop_dying
from turnlog.referee.health.healing import heal, nights_healing
from turnlog.referee.lasting.afflictions import enter_stage, save_against, worsen
from turnlog.referee.lasting.conditions import change, gain_persistent, pay_for_stunned
from turnlog.referee.lasting.ending import end
from turnlog.referee.play import Play
from turnlog.referee.turns.time import mend
from turnlog.rules.degrees import CRITICAL_FAILURE, SUCCESS, SUCCESSES
from turnlog.rules.modifiers import Term
from turnlog.rules.powers.afflictions import Affliction, stages_moved
from turnlog.rules.tables.conditions import CONDITIONS


def _after_damage(play: Play, before: Creature, blow: Blow, amount: int, past_temp_hp: int) -> None:
    if blow.critical and before.resources.get("air"):
        play.set_resource(before.id, "air", before.resources["air"] - 1, "suffocation")
    creature = play.game.creatures[before.id]
    if amount >= 2 * maximum_hp(creature):
        die(play, creature.id, "massive-damage")
    elif not creature.hp and past_temp_hp and "death" in blow.traits:
        die(play, creature.id, "death-effect")
    elif not creature.hp and past_temp_hp:
        reach_zero(play, creature, before.hp > 0, blow.critical, "nonlethal" in blow.traits)
    elif creature.hp and (creature.profile.grants or creature.sheet.hazard):
        jolt(play, before, blow)
        if "confused" in creature.profile.conditions:
            play.then(Chore("shake_off_confusion", creature.id))


def _begin_dying(play: Play, target: Creature, value: int) -> None:
    now = target.profile.value_of("dying")
    by = value - now + (0 if now else target.profile.value_of("wounded"))
    if by > 0:
        play.then(Worsen(target.id, by, "dying"))


def _after_healing(play: Play, before: Creature) -> None:
    for grant in before.profile.grants:
        if grant.damage and grant.damage.type == "bleed" and play.creature(before.id).hp == maximum_hp(before):
            end(play, before.id, grant, "healing")


def _after_a_condition(play: Play, before: Creature, name: str, worse: bool) -> None:
    creature = play.game.creatures[before.id]
    if not worse:
        return
    if name == "drained":
        lost = maximum_hp(before) - maximum_hp(creature) if play.game.switches.drained_costs_hp else 0
        hp = max(0, min(creature.hp - lost, maximum_hp(creature)))
        if hp != creature.hp:
            play.emit(HitPointsChanged(creature.id, hp - creature.hp, hp, "drained"))
            if not hp:
                play.then(Chore("drop", creature.id))
    elif name in ("doomed", "dying"):
        play.then(Chore("face_death", creature.id))
    elif name == "stunned" and creature.actions and play.game.has_turn(creature.id):
        paid = pay_for_stunned(play, creature, creature.actions)
        terms = (Term("actions left", creature.actions), Term("stunned", -paid))
        play.emit(ActionsSet(creature.id, creature.actions - paid, creature.reaction, terms, (), "stunned"))


def _rest(play: Play, creature: Creature) -> None:
    switches = play.game.switches
    for name in creature.profile.conditions:
        drops = CONDITIONS[name].drops_overnight
        if drops and drops(switches):
            change(play, creature.id, name, -1, "rest")
    if creature.hp < maximum_hp(play.creature(creature.id)):
        heal(play, creature.id, nights_healing(creature), "rest", wakes=False)
    mend(play, play.creature(creature.id), 0)


def _contract(play: Play, victim: Creature, affliction: Affliction) -> None:
    degree = save_against(play, victim, affliction)
    if degree not in SUCCESSES:
        worsen(play, victim, affliction, 1 + (degree is CRITICAL_FAILURE))


def _progress(play: Play, creature: Creature, held: Effect, course: Course) -> None:
    if course.ends is not None and course.ends <= play.game.beat(creature.id):
        end(play, creature.id, held, "affliction")
    elif course.onset:
        enter_stage(play, creature.id, course)
    else:
        degree = save_against(play, creature, course.affliction)
        moved = stages_moved(degree, "virulent" in course.affliction.traits, course.after_a_success)
        stage = min(len(course.affliction.stages), course.stage + moved)
        if stage < 1:
            end(play, creature.id, held, "affliction")
        else:
            enter_stage(
                play, creature.id, replace(course, stage=stage, after_a_success=degree is SUCCESS and not moved)
            )


HEALTH = Health(
    after_damage=_after_damage,
    reach_zero=reach_zero,
    begin_dying=_begin_dying,
    stop_dying=stop_dying,
    after_healing=_after_healing,
    after_a_condition=_after_a_condition,
    ongoing_damage=gain_persistent,
    rest=_rest,
    contract=_contract,
    progress=_progress,
)
