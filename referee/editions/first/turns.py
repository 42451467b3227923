"""A standard, a move and a swift action; trading down; and the surprise round."""

from turnlog.events.commands import Start
from turnlog.events.facts import ActionsSet
from turnlog.events.records import Clock, Effect
from turnlog.events.steps import NamedStep
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import A_TURN, action_types
from turnlog.referee.edition import Paid, Price, Routine
from turnlog.referee.editions.first import ordeals
from turnlog.referee.effects.effects import begin, mark
from turnlog.referee.effects.ending import end_named
from turnlog.referee.order import takes_turns
from turnlog.referee.registry import named_step
from turnlog.referee.resolution import Resolution
from turnlog.rules.durations import Lasts
from turnlog.rules.powers.abilities import ActionType
from turnlog.rules.rulesets import term

_EACH_START: Routine = (
    ("fast_healing", lambda creature: creature.sheet.fast_healing or creature.sheet.regeneration),
    ("bleed", lambda creature: "bleeding" in creature.profile.conditions),
    ("burn", lambda creature: "burning" in creature.profile.conditions),
    ("go_without_air", lambda creature: "suffocating" in creature.profile.conditions),
)
HARMS_AT_THE_END: Routine = (
    ("fight_the_flames", lambda creature: "burning" in creature.profile.conditions),
    ("run_afflictions", lambda creature: creature.profile.timed),
    ("ebb", lambda creature: "dying" in creature.profile.conditions),
)
AT_THE_START: Routine = (
    *_EACH_START,
    ("start_in_zones", lambda creature: creature.at),
    ("act_confused", lambda creature: "confused" in creature.profile.conditions),
    ("wander", lambda creature: ordeals.reached(creature, "befuddled")),
    ("run_by_itself", lambda creature: _is_a_drone(creature)),
)
RELIEF_AT_THE_END: Routine = ()
EACH_IDLE_ROUND: Routine = (*_EACH_START, *HARMS_AT_THE_END)
_HALF_A_TURN: tuple[ActionType, ...] = ("standard", "swift")


def is_restless(game: Game, creature: Creature) -> object:
    return creature.profile.conditions.keys() & {"bleeding", "burning", "dying", "suffocating"}


def _is_a_drone(creature: Creature) -> bool:
    return bool(creature.sheet.master) and "drone" in creature.sheet.traits


@named_step("run_by_itself")
def run_by_itself(res: Resolution, drone: Creature, _: int) -> None:
    """Uncommanded, it has a standard or a move action, for as long as its master is awake."""
    if drone.sheet.master and "unconscious" not in res.creature(drone.sheet.master).profile.conditions:
        res.emit(ActionsSet(drone.id, 1, False, rule="actions", types=("standard",)))


def cost(price: Price) -> ActionType:
    """An entry that gives only a count of actions is a standard action, or with 3 a full one."""
    return "free" if not price.actions else price.takes or ("full" if price.actions == 3 else "standard")


def spend(res: Resolution, actor: Creature, price: Price) -> Paid:
    """The smallest action that will do."""
    left, wanted = list(action_types(actor)), cost(price)
    if wanted == "free":
        return Paid()
    if wanted in ("standard", "full") and ordeals.finds_it_hard(actor):
        res.then(NamedStep("exert", actor.id))
    if wanted == "full" and len(left) == len(A_TURN):
        return Paid(actor.actions)
    large_enough = A_TURN[A_TURN.index(wanted) :: -1] if wanted != "full" else ()
    if spent := next((each for each in large_enough if each in left), None):
        left.remove(spent)
        return Paid(1, left=tuple(left))
    has = f"has only a {' and a '.join(left)} action left" if left else "has no actions left"
    res.object(
        "no-actions", f"{actor.name} {has}, and {term(price.name, res.game.switches)} is a {wanted} action.", actor.id
    )
    return Paid(actor.actions)


def give_actions(res: Resolution, creature: Creature, usual: int, reaction: bool, rule: str) -> None:
    if creature.profile.mark("surprised") and res.game.turn == creature.id:
        end_named(res, creature.id, "surprised", "surprise")
        res.note(creature.id, "sits out the surprise round", "surprise")
        res.then(NamedStep("finish_turn", creature.id))
        return
    types = A_TURN[:usual]
    if _is_a_drone(creature) and creature.tally.used:  # it has had one of the two already
        types = ("move",) if creature.tally.attacks else ("standard",)
    if "nauseated" in creature.profile.conditions:
        types, rule = ("move",), "nauseated"
    elif usual > 1 and "staggered" in creature.profile.conditions:
        types, rule = _HALF_A_TURN, "staggered"
    elif usual > 1 and creature.profile.mark("surprise-round"):
        types, rule = _HALF_A_TURN, "surprise"
    if creature.profile.mark("lashed-out"):
        types, rule = tuple(each for each in types if each != "standard"), "confused"
    res.emit(ActionsSet(creature.id, len(types), reaction, rule=rule, types=types))


def cut_short(res: Resolution, creature: Creature, condition: str) -> None:
    """Staggered or nauseated in its own turn, it has had its one action if it has used either large one."""
    left = action_types(creature)
    large: tuple[ActionType, ...] = ("move",) if condition == "nauseated" else ("standard",)
    halved = creature.profile.mark("surprise-round") or {"staggered", "nauseated"} <= creature.profile.conditions.keys()
    types = large if "standard" in left and ("move" in left or halved) else ()
    types += ("swift",) if "swift" in left and condition == "staggered" else ()
    if types != left:
        res.emit(ActionsSet(creature.id, len(types), creature.reaction, rule=condition, types=types))


def surprise(res: Resolution, start: Start) -> None:
    """There is a surprise round only if some are aware and some are not."""
    aware = [each.id for each in res.game.creatures.values() if takes_turns(each) and each.id not in start.surprised]
    if not (aware and start.surprised):
        return
    for name in aware:
        mark(
            res, name, "surprise-round", "Surprise round", Lasts("target-turn-end"), "surprise", ends_on=("encounter",)
        )
    for name in dict.fromkeys(start.surprised):
        if takes_turns(res.creature(name)):
            mark(res, name, "surprised", "Surprised", None, "surprise", ends_on=("encounter",))
            first_real_turn = Clock(name, "start", res.game.beat(name) + 2)
            unready = Effect(0, "unready", "Yet to act", True, clock=first_real_turn, ends_on=("encounter",))
            begin(res, name, unready, "surprise", {"flat-footed": True})
