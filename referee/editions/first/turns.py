"""A standard, a move and a swift action; trading down; and the surprise round."""

from turnlog.events.commands import Start
from turnlog.events.facts import ActionsSet
from turnlog.events.records import Clock, Effect
from turnlog.events.steps import Chore
from turnlog.projections.state import Creature
from turnlog.projections.statistics import A_TURN, action_types
from turnlog.referee.actions.costs import Paid, Price
from turnlog.referee.editions.edition import Routine
from turnlog.referee.lasting.effects import begin, mark
from turnlog.referee.lasting.ending import end_named
from turnlog.referee.play import Play
from turnlog.referee.turns.order import takes_turns
from turnlog.rules.durations import Lasts
from turnlog.rules.powers.abilities import ActionType
from turnlog.rules.rulesets import term

AT_THE_START: Routine = (
    ("fast_healing", lambda creature: creature.sheet.fast_healing or creature.sheet.regeneration),
    ("bleed", lambda creature: "bleeding" in creature.profile.conditions),
    ("burn", lambda creature: "burning" in creature.profile.conditions),
)
AT_THE_END: Routine = (
    ("fight_the_flames", lambda creature: "burning" in creature.profile.conditions),
    ("run_afflictions", lambda creature: creature.profile.timed),
    ("ebb", lambda creature: "dying" in creature.profile.conditions),
)
_HALF_A_TURN: tuple[ActionType, ...] = ("standard", "swift")


def cost(price: Price) -> ActionType:
    """An entry that gives only a count of actions is a standard action, or with 3 a full one."""
    return "free" if not price.actions else price.takes or ("full" if price.actions == 3 else "standard")


def spend(play: Play, actor: Creature, price: Price) -> Paid:
    """The smallest action that will do."""
    left, wanted = list(action_types(actor)), cost(price)
    if wanted == "free":
        return Paid()
    if wanted == "full" and len(left) == len(A_TURN):
        return Paid(actor.actions)
    large_enough = A_TURN[A_TURN.index(wanted) :: -1] if wanted != "full" else ()
    if spent := next((each for each in large_enough if each in left), None):
        left.remove(spent)
        return Paid(1, left=tuple(left))
    has = f"has only a {' and a '.join(left)} action left" if left else "has no actions left"
    play.object(
        "no-actions", f"{actor.name} {has}, and {term(price.name, play.game.switches)} is a {wanted} action.", actor.id
    )
    return Paid(actor.actions)


def give_actions(play: Play, creature: Creature, usual: int, reaction: bool, rule: str) -> None:
    if creature.profile.mark("surprised") and play.game.turn == creature.id:
        end_named(play, creature.id, "surprised", "surprise")
        play.note(creature.id, "sits out the surprise round", "surprise")
        play.then(Chore("finish_turn", creature.id))
        return
    types = A_TURN[:usual]
    if "nauseated" in creature.profile.conditions:
        types, rule = ("move",), "nauseated"
    elif usual > 1 and "staggered" in creature.profile.conditions:
        types, rule = _HALF_A_TURN, "staggered"
    elif usual > 1 and creature.profile.mark("surprise-round"):
        types, rule = _HALF_A_TURN, "surprise"
    play.emit(ActionsSet(creature.id, len(types), reaction, rule=rule, types=types))


def cut_short(play: Play, creature: Creature, condition: str) -> None:
    """Staggered or nauseated in its own turn, it has had its one action if it has used either large one."""
    left = action_types(creature)
    large: tuple[ActionType, ...] = ("move",) if condition == "nauseated" else ("standard",)
    halved = creature.profile.mark("surprise-round") or {"staggered", "nauseated"} <= creature.profile.conditions.keys()
    types = large if "standard" in left and ("move" in left or halved) else ()
    types += ("swift",) if "swift" in left and condition == "staggered" else ()
    if types != left:
        play.emit(ActionsSet(creature.id, len(types), creature.reaction, rule=condition, types=types))


def surprise(play: Play, start: Start) -> None:
    """There is a surprise round only if some are aware and some are not."""
    aware = [each.id for each in play.game.creatures.values() if takes_turns(each) and each.id not in start.surprised]
    if not (aware and start.surprised):
        return
    for name in aware:
        mark(
            play, name, "surprise-round", "Surprise round", Lasts("target-turn-end"), "surprise", ends_on=("encounter",)
        )
    for name in dict.fromkeys(start.surprised):
        if takes_turns(play.creature(name)):
            mark(play, name, "surprised", "Surprised", None, "surprise", ends_on=("encounter",))
            first_real_turn = Clock(name, "start", play.game.beat(name) + 2)
            unready = Effect(0, "unready", "Yet to act", True, clock=first_real_turn, ends_on=("encounter",))
            begin(play, name, unready, "surprise", {"flat-footed": True})
