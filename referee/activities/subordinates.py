"""Actions taken inside another, which has paid for them."""

from typing import Any

from msgspec.structs import replace

from turnlog.events.commands import Act, Strike
from turnlog.events.facts import Attacked
from turnlog.events.steps import Activation, Run, Subordinate
from turnlog.projections import positions
from turnlog.projections.state import Creature
from turnlog.referee.activation import context_of
from turnlog.referee.activities.acting import begin_ability, look_up
from turnlog.referee.activities.casting import begin_cast
from turnlog.referee.activities.striking import begin_strike
from turnlog.referee.attacks.weapons import armed, weapon_named
from turnlog.referee.costs import Manner
from turnlog.referee.effects.ending import end_named
from turnlog.referee.operations.delivering import AS_SAVE, ECHO, ECHOED, ECHOES, STRIKE_RESULT, harmful_spells
from turnlog.referee.operations.same_dice import SAME_DICE
from turnlog.referee.refusal import invalid
from turnlog.referee.registry import runs
from turnlog.referee.resolution import Resolution
from turnlog.referee.triggers import usable_in_a_reaction
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import SUCCESSES, Degree
from turnlog.rules.language.operations import MakeStrike, PassTimeBy
from turnlog.rules.language.templates import with_words
from turnlog.rules.names import title
from turnlog.rules.tables.gear_actions import GEAR_ACTIONS

DEEPEST = 12  # activities inside one another


@runs(Subordinate)
def _take(res: Resolution, step: Subordinate) -> None:
    act, operation = res.activation(), step.operation
    spell = operation.delivers if isinstance(operation, MakeStrike) else None
    if step.over and act.degree:
        _count(res, act, step)
        if spell and isinstance(operation, MakeStrike):
            res.go_on(act, lambda: _deliver(res, act, spell, step.target, operation))
        res.then(Run(operation.at(act.degree), (step.target,)))
    elif not step.over:
        res.update(degree=None)
        res.go_on(act, lambda: _begin(res, act, step))
        res.then(*[replace(step, over=True)] * (_counts(step) != 1 or any((spell, *map(operation.at, Degree)))))


def _deliver(res: Resolution, act: Activation, spell: str, target: CreatureId, strike: MakeStrike) -> None:
    """The Strike has counted as the attack, so the spell does not."""
    name = with_words(spell, context_of(res.game, act, None))
    if not (cast := harmful_spells(res.creature(act.actor)).get(name)):
        raise invalid(f"{act.label} cannot deliver {title(name)}.")
    cast, manner = replace(cast, targets=(target,), choose=act.choices), Manner(True, act.reaction, None)
    ways = {AS_SAVE: strike.as_save, ECHOES: strike.echoes, ECHOED: name == f"{cast.spell}-echo"}
    end_named(res, act.actor, ECHO, "cast")
    begin_cast(res, cast, manner, bound={STRIKE_RESULT: str(act.degree)} | {way: 1 for way in ways if ways[way]})


def _counts(step: Subordinate) -> int:
    counts = step.operation.counts if isinstance(step.operation, MakeStrike) else None
    return 1 if counts is None else counts


def _count(res: Resolution, act: Activation, step: Subordinate) -> None:
    """A Strike that counts as no attack is still remembered as the previous action."""
    swing = Attacked(act.actor, act.last_weapon, step.target, act.degree in SUCCESSES, act.earlier_attacks is not None)
    for event in [swing] * (_counts(step) - 1) if _counts(step) else [replace(swing, counts=False)]:
        res.emit(event)


def _begin(res: Resolution, act: Activation, step: Subordinate) -> None:
    operation, actor, target = step.operation, res.creature(act.actor), res.creature(step.target)
    if res.place_of(Activation, DEEPEST) is not None:
        raise invalid(f"{act.label} uses itself without end.")
    earlier: Any = {"usual": "counted", "unchanged": act.earlier_attacks, "none": None}[operation.penalty]
    manner = Manner(True, act.reaction, earlier)
    inherited = {"inside": act.label, "rules": operation.rules, "bound": act.bound, "combines": act.combines}
    if isinstance(operation, MakeStrike):
        weapon = _weapon(res, act, operation, target)
        res.update(last_weapon=weapon)
        if operation.type_as and (damage := actor.sheet.strikes[weapon_named(actor, weapon)].damage):
            res.update(bound=act.bound | {operation.type_as: damage.parts[0].type})
        inherited |= {"counted": operation.counts == 0}
        inherited |= {"bound": act.bound | {SAME_DICE: 1}} if operation.same_dice else {}
        begin_strike(res, Strike(actor.id, target.id, weapon, modifiers=act.modifiers), manner, **inherited)
        return
    name = with_words(operation.action, context_of(res.game, act, target))
    command = Act(
        actor.id, name, target.id, with_=operation.with_, to=act.to, modifiers=act.modifiers, choose=act.choices
    )
    command = replace(command, stat=operation.stat)
    if operation.dc:
        command = replace(command, dc=operation.dc.of(context_of(res.game, act, target)))
    if name in GEAR_ACTIONS and act.weapon:
        command = replace(command, target=None, item=act.weapon)
    basic = res.game.book.actions.get(name)
    name, ability, is_basic = (name, basic, True) if basic else look_up(actor, command)
    if "burst" in ability.area and not is_basic and actor.at:
        command = replace(command, target=None, to=None, origin=act.to or actor.at)
    if operation.any_range:
        ability = replace(ability, range=None)
    if operation.at_once:
        ability = replace(ability, operations=tuple(e for e in ability.operations if not isinstance(e, PassTimeBy)))
    if operation.gains or operation.loses:
        ability = replace(ability, traits=(*(e for e in ability.traits if e not in operation.loses), *operation.gains))
    begin_ability(res, command, name, ability, is_basic, manner._replace(any_hands=operation.any_range), **inherited)


def _weapon(res: Resolution, act: Activation, operation: MakeStrike, target: Creature) -> str:
    """The one that the operation names, else the one chosen, else the first that fits: in reach, and not a fist."""
    actor, context = res.creature(act.actor), context_of(res.game, act, target)
    strikes, reaching = actor.sheet.strikes, positions.melee_weapons_reaching(actor, target)
    reaching = usable_in_a_reaction(actor, target) if act.reaction else reaching

    def worse(name: str) -> tuple[bool, bool]:
        return name not in reaching and strikes[name].range is None, {"unarmed", "nonlethal"} <= {*strikes[name].traits}

    fitting = [
        name
        for name in sorted(strikes, key=worse)
        if operation.kind in (None, "melee" if strikes[name].range is None else "ranged")
        if not (operation.another and name == act.last_weapon)
        if not operation.fits or operation.fits.holds(armed(context, replace(act, weapon=name, ranged=False)))
    ]
    second = act.command.second_with if act.command and (operation.another or operation.target == 2) else None
    chosen = second or (None if operation.another else act.weapon)
    name = operation.with_ or chosen or next(iter(fitting), None)
    if name is None or (weapon_named(actor, name) not in fitting and not operation.with_):
        raise invalid(
            f"{act.label} takes {'another' if operation.another else 'a'} {operation.kind or 'fitting'} weapon."
        )
    return name
