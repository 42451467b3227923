""" "We patch up until we are ready": ten minutes at a time, everyone does the most useful thing that they can."""

from collections.abc import Iterator

from msgspec.structs import replace

from turnlog.events.commands import Act
from turnlog.events.commands.campaign import PatchUp
from turnlog.events.facts import Announced
from turnlog.events.steps import Chore, Elapse, Recover
from turnlog.projections import statistics
from turnlog.projections.belongings import shield_hp
from turnlog.projections.campaign import party, rank_in
from turnlog.projections.state import Creature, Game
from turnlog.referee.actions.acting import begin_ability
from turnlog.referee.actions.costs import BY_ITSELF
from turnlog.referee.actions.particulars.recovery import TREATMENT
from turnlog.referee.play import Play, handles, runs
from turnlog.referee.refusal import invalid
from turnlog.referee.turns.order import between_encounters
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    FAILURE,
    PROFICIENCY_STEP,
    SUCCESS,
    degree_of_success,
)
from turnlog.rules.durations import ROUNDS_IN, span_in_words
from turnlog.rules.gear.grades import hp_of, most_hp
from turnlog.rules.modifiers import total_of

_TEN_MINUTES = 10 * ROUNDS_IN["minute"]
_USUAL_LIMIT, _LONGEST = 8 * ROUNDS_IN["hour"], ROUNDS_IN["day"]
_TREATED = "immune:treat-wounds"


@handles
def _patch_up(play: Play, command: PatchUp) -> None:
    between_encounters(play, "Patching up takes minutes, and")
    most = command.most.rounds if command.most else _USUAL_LIMIT
    if not _TEN_MINUTES <= most <= _LONGEST:
        raise invalid("The most time to spend patching up is from 10 minutes to 1 day.")
    if not any(_wants(play.game)):
        raise invalid("The party is ready as it is.")
    play.then(Recover(play.game.rounds_passed, play.game.rounds_passed + most))


@runs
def _recover(play: Play, step: Recover) -> None:
    left = step.until - play.game.rounds_passed
    if left >= _TEN_MINUTES:
        busy, refocusing = _set_to_work(play)
        wait = _TEN_MINUTES if busy else _worth_waiting(play)
        if wait and wait + (0 if busy or wait == _TEN_MINUTES else _TEN_MINUTES) <= left:
            play.then(Elapse(wait), *(Chore("regain_focus", each) for each in refocusing), step)
            return
    spent, wants = play.game.rounds_passed - step.began, "; ".join(_wants(play.game))
    how_long = f"after {span_in_words(spent)}" if spent else "at once"
    text = f"The party stops {how_long}, with no more that it can do in the time: {wants}"
    play.emit(Announced(text if wants else f"The party is ready {how_long}", "patch-up"))


def _wants(game: Game) -> Iterator[str]:
    for each in party(game):
        if _missing_hp(each) or "wounded" in each.profile.conditions:
            yield f"{each.name} is {'hurt' if _missing_hp(each) else 'wounded'}"
        if _may_refocus(game, each):
            yield f"{each.name} lacks focus"
        if any(_damaged(each)):
            yield f"{each.name} has damaged gear"


def _missing_hp(creature: Creature) -> int:
    return statistics.maximum_hp(creature) - creature.hp


def _may_refocus(game: Game, creature: Creature) -> bool:
    spent = creature.resources.get("focus", 0) < creature.sheet.focus
    return spent and (game.switches.refocus_repeats or not creature.profile.mark("refocused"))


def _damaged(creature: Creature) -> Iterator[str]:
    shield = creature.profile.sheet.shield
    if shield and "shield" not in creature.profile.gear and 0 < (shield_hp(creature) or 0) < shield.hp:
        yield "shield"
    for name, item in creature.profile.gear.items():
        if item.carried != "dropped" and hp_of(item) not in (0, most_hp(item)):
            yield name


def _best_at(game: Game, skill: str) -> list[Creature]:
    able = [each for each in party(game) if not statistics.forbidden_by(each) and rank_in(each, skill) != "untrained"]
    return sorted(able, key=lambda each: -total_of(statistics.check_terms(each, skill)))


def _set_to_work(play: Play) -> tuple[set[CreatureId], list[CreatureId]]:
    """The best medic takes the worst hurt. Then the rest Refocus, or else Repair."""
    game, busy = play.game, set[CreatureId]()
    patients = [each for each in party(game) if _missing_hp(each) and not each.profile.mark(_TREATED)]
    patients.sort(key=lambda each: (each.hp > 0, -_missing_hp(each)))
    for medic in _best_at(game, "medicine"):
        if patients and _begin(play, Act(medic.id, "treat-wounds", patients[0].id, dc=_best_dc(medic, patients[0]))):
            busy.add(medic.id)
            del patients[0]
    awake = (each for each in party(game) if each.id not in busy and not statistics.forbidden_by(each))
    refocusing = [each.id for each in awake if _may_refocus(game, each)]
    for name in refocusing:
        play.note(name, "Refocuses", "refocus")
    busy.update(refocusing)
    broken = [(owner.id, name) for owner in party(game) for name in _damaged(owner)]
    for smith in [each for each in _best_at(game, "crafting") if each.id not in busy]:
        if broken and _begin(play, Act(smith.id, "repair", broken[0][0], item=broken[0][1])):
            busy.add(smith.id)
            del broken[0]
    return busy, refocusing


def _begin(play: Play, command: Act) -> bool:
    """Without its own ten minutes, which all share; and there is time to walk over."""
    ability = replace(play.game.book.actions[command.action], actor=None, range=None, targets=1)
    return play.attempt(lambda: begin_ability(play, command, command.action, ability, True, BY_ITSELF)) is None


def _best_dc(medic: Creature, patient: Creature) -> int:
    """The one that heals this patient most on average."""
    modifier, missing = total_of(statistics.check_terms(medic, "medicine")), _missing_hp(patient)

    def healing(dc: int) -> float:
        bonus = TREATMENT[dc][0]
        mean = {CRITICAL_SUCCESS: 18 + bonus, SUCCESS: 9 + bonus, FAILURE: 0, CRITICAL_FAILURE: -4.5}
        return sum(min(missing, mean[degree_of_success(die, die + modifier, dc)]) for die in range(1, 21))

    rank = PROFICIENCY_STEP[rank_in(medic, "medicine")]
    return max((dc for dc, (_, needed) in TREATMENT.items() if PROFICIENCY_STEP[needed] <= rank), key=healing)


def _worth_waiting(play: Play) -> int | None:
    """For wounded to pass, for someone to wake, or until a patient can be treated again."""
    game, waits = play.game, []
    for each in party(game):
        treated = each.profile.mark(_TREATED)
        if not each.hp or (not _missing_hp(each) and "wounded" in each.profile.conditions):
            waits.append(_TEN_MINUTES)
        elif _missing_hp(each) and treated and treated.clock and _best_at(game, "medicine"):
            waits.append(max(1, treated.clock.due - game.beat(treated.clock.anchor)))
    return min(waits, default=None)
