"""Actions taken inside another, which has paid for them."""

from turnlog.events.commands import Act, Strike
from turnlog.events.steps import Attack, Perform
from turnlog.projections import positions
from turnlog.projections.state import Creature
from turnlog.projections.statistics import forbidden_by, speed
from turnlog.referee.actions.acting import begin_ability
from turnlog.referee.actions.costs import Manner
from turnlog.referee.actions.strike import begin_strike, weapon_named
from turnlog.referee.actions.weapons import usable_in_a_reaction
from turnlog.referee.map.movement import Course, move
from turnlog.referee.play import Play, runs
from turnlog.referee.refusal import invalid


@runs
def _perform(play: Play, step: Perform) -> None:
    """Once dice have fallen or a seat has answered, a part that has become impossible is skipped, not refused."""
    if not (play.resumed or play.dice.draws or step.use.reaction):
        _begin(play, step)
    elif reason := play.attempt(lambda: _begin(play, step)):
        play.note(step.use.actor, f"cannot go on: {reason}", "disrupted", private=True)


def _begin(play: Play, step: Perform) -> None:
    use, action = step.use, step.action
    actor, target = play.creature(use.actor), play.creature(step.target)
    earlier = {"usual": "counted", "unchanged": use.earlier_attacks, "none": None}[action.penalty]
    manner = Manner(True, use.reaction, earlier)  # type: ignore[arg-type]
    modifiers = (*action.modifiers, *use.modifiers)
    if action.do == "strike":
        strike = Strike(actor.id, target.id, _weapon(step, actor, target), modifiers=modifiers)
        begin_strike(
            play, Attack(strike, None, action.extra_damage, action.disrupts, use.activity.combine_damage), manner
        )
    elif action.do == "act":
        assert action.action
        command = Act(actor.id, action.action, target.id, with_=action.with_, to=use.to, modifiers=modifiers)
        begin_ability(play, command, action.action, play.game.book.actions[action.action], True, manner)
    elif use.path or use.to or actor.at is None or (use.basic and not action.through_target):
        if not use.basic and (reason := forbidden_by(actor, action.do, ("move",))):
            play.object("cannot-act", f"{actor.name} cannot move while {reason}.", actor.id)
        feet = 5 if action.do == "step" else speed(actor) * action.speeds if action.feet is None else action.feet
        through = target.id if action.through_target else None
        move(
            play,
            actor,
            Course(use.path, use.to, min(feet, 600), through, action.do == "stride", action.mode, use.height),
        )


def _weapon(step: Perform, actor: Creature, target: Creature) -> str:
    """The one that the ability names, else the one chosen, else the first that fits."""
    action, strikes = step.action, actor.sheet.strikes
    if action.kind == "melee":
        fitting = (
            usable_in_a_reaction(actor, target)
            if step.use.reaction
            else positions.melee_weapons_reaching(actor, target)
        )
        fitting = fitting or [name for name, weapon in strikes.items() if weapon.range is None]
    else:
        fitting = [name for name, weapon in strikes.items() if action.kind is None or weapon.range]
    name = weapon_named(actor, action.with_ or step.use.weapon or next(iter(fitting), None))
    if action.kind and (strikes[name].range is None) != (action.kind == "melee"):
        raise invalid(f"{step.use.activity.name} takes a {action.kind} weapon.")
    return name
