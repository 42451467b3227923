"""What takes a creature's turn out of its hands: confusion, the want of air, and the later steps of a track."""

from turnlog.events.facts import HitPointsChanged
from turnlog.events.records import Grant
from turnlog.events.steps import NamedStep
from turnlog.projections import positions
from turnlog.projections.detection import HIDDEN, detection
from turnlog.projections.state import Creature
from turnlog.referee.effects.conditions import gain
from turnlog.referee.effects.effects import mark, timing
from turnlog.referee.health.afflictions import save_against
from turnlog.referee.health.damage_rolls import hurt
from turnlog.referee.health.dying import die
from turnlog.referee.interrupts import drop_action
from turnlog.referee.registry import named_step
from turnlog.referee.resolution import Resolution
from turnlog.referee.rolls import Difficulty, degree_of, roll_part, roll_stat
from turnlog.rules.degrees import SUCCESSES
from turnlog.rules.dice import Damage, DamagePart, Formula
from turnlog.rules.durations import Lasts
from turnlog.rules.editions.first.arithmetic import score_of
from turnlog.rules.powers.afflictions import Affliction

# Counts of rounds, which no view shows.
_AIRLESS, _GASPS, _CHOKING = BREATH = "count:airless", "count:gasps", "count:choking"
_D100 = Formula(1, 100)


def reached(creature: Creature, step: str) -> list[Affliction]:
    """Return the afflictions that have brought it to that step of their track, or beyond."""
    courses = (each.course for each in creature.profile.effects if each.course and not each.course.onset)
    return [e.affliction for e in courses if any(one.name == step for one in e.affliction.stages[: e.stage])]


def _lose_the_turn(res: Resolution, creature: Creature, label: str, rule: str) -> None:
    mark(res, creature.id, "lost-turn", label, Lasts("this-turn"), rule, forbids=("acting",))


def _attack(res: Resolution, creature: Creature, target: Creature) -> None:
    res.then(NamedStep("attack_in_confusion", creature.id, [*res.game.creatures].index(target.id)))


@named_step("act_confused")
def act_confused(res: Resolution, creature: Creature, _: int) -> None:
    if creature.dead or not res.game.encounter or "helpless" in creature.profile.conditions:
        return
    seen = [
        each
        for each in res.game.creatures.values()
        if each.id != creature.id and not each.dead and detection(res.game, creature, each) < HIDDEN
    ]
    grudge = creature.profile.mark("grudge")
    if foe := next((each for each in seen if grudge and each.id == grudge.subject), None):
        res.note(creature.id, f"is confused, and must attack {foe.name}, who last attacked it", "confused")
        _attack(res, creature, foe)
        return
    face = roll_part(res, creature.id, "confusion", _D100, "percent").total
    nearest = min(seen, key=lambda each: positions.distance(creature, each) or 0, default=None)
    if face <= 25:
        res.note(creature.id, f"rolls {face} for confusion, and acts normally", "confused")
    elif face > 75 and nearest:
        res.note(creature.id, f"rolls {face} for confusion, and must attack the nearest creature", "confused")
        _attack(res, creature, nearest)
    elif 50 < face <= 75:
        res.note(creature.id, f"rolls {face} for confusion, and hurts itself", "confused")
        _lose_the_turn(res, creature, "Confusion", "confused")
        blow = DamagePart(Formula(1, 8, creature.sheet.attributes.get("str", 0)), "bludgeoning")
        hurt(res, creature.id, "confusion", Damage(blow), "confused")
    else:
        res.note(creature.id, f"rolls {face} for confusion, and babbles", "confused")
        _lose_the_turn(res, creature, "Confusion", "confused")


@named_step("wander")
def wander(res: Resolution, creature: Creature, _: int) -> None:
    if res.game.encounter and not creature.dead:
        face = roll_part(res, creature.id, "befuddlement", _D100, "percent").total
        res.note(creature.id, f"rolls {face} against a 50% chance to lose its turn", "affliction")
        if face <= 50:
            _lose_the_turn(res, creature, "Befuddled", "affliction")


@named_step("go_without_air")
def go_without_air(res: Resolution, creature: Creature, _: int) -> None:
    """After a failed check it is at 0 Hit Points, then dying, then dead. The unconscious hold no breath."""
    held, gasps, choking = (creature.resources.get(each, 0) for each in BREATH)
    if creature.dead:
        return
    awake = "unconscious" not in creature.profile.conditions
    if awake and not choking and held < 2 * score_of(creature.sheet, "con"):
        res.set_resource(creature.id, _AIRLESS, held + 1, "suffocating")
        return
    if not choking:
        dc = Difficulty.fixed(10 + gasps, True)
        res.set_resource(creature.id, _GASPS, gasps + 1, "suffocating")
        rolled = roll_stat(res, creature, "constitution", "Constitution to hold its breath", "suffocating", dc)
        if degree_of(rolled) in SUCCESSES:
            return
        choking = 0 if awake else 1  # which is dying at once
    res.set_resource(creature.id, _CHOKING, choking + 1, "suffocating")
    if choking > 1:
        die(res, creature.id, "suffocating")
        return
    if creature.hp:
        res.emit(HitPointsChanged(creature.id, -creature.hp, 0, "suffocating"))
    gain(res, creature.id, "dying" if choking else "stable", True, "suffocating")


def finds_it_hard(creature: Creature) -> bool:
    return "suffocating" in creature.profile.conditions or any(each.course for each in creature.profile.effects)


@named_step("exert")
def exert(res: Resolution, creature: Creature, _: int) -> None:
    """It has paid for a standard or a full action, which has yet to happen."""
    if "suffocating" in creature.profile.conditions:
        res.set_resource(creature.id, _AIRLESS, creature.resources.get(_AIRLESS, 0) + 1, "suffocating")
    for disease in [each for each in reached(creature, "impaired") if each.track == "physical"]:
        if save_against(res, creature, disease) not in SUCCESSES:
            drop_action(res, creature.id, len(res.agenda))
            res.note(creature.id, "loses the action", "affliction")
            a_minute = timing(res, Lasts.parse("1 minute"), creature.id, creature.id)
            gain(res, creature.id, "nauseated", True, "affliction", Grant(0, "", **a_minute))
            return
    if creature.hp and reached(creature, "debilitated"):
        res.emit(HitPointsChanged(creature.id, -1, creature.hp - 1, "affliction"))
        res.then(*[NamedStep("drop", creature.id)] * (creature.hp == 1))
