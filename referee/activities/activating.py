"""The one way in which anything is activated: aim it, check it, pay for it, and put its operations on the agenda."""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import Any

from msgspec.structs import replace

from turnlog.events.steps import ActionEnd, Activation, AgendaStep, Gather, Hinder, ReactionWindow, Run, Screen
from turnlog.projections.context import AIMED_AT, Context
from turnlog.projections.positions import distance
from turnlog.projections.state import Creature, Game
from turnlog.referee.activation import base_dc, context_of
from turnlog.referee.activities.peace import keep_the_peace
from turnlog.referee.activities.targets import check_places, check_targets
from turnlog.referee.attacks.weapons import armed, weapon_named
from turnlog.referee.costs import Manner, attacks_made, pay
from turnlog.referee.edition import Price
from turnlog.referee.effects.upholding import tell_apart
from turnlog.referee.interrupts import drop_action
from turnlog.referee.map.aiming import aim
from turnlog.referee.refusal import invalid
from turnlog.referee.registry import runs
from turnlog.referee.resolution import Resolution
from turnlog.referee.rolls import flat_check
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import SUCCESSES
from turnlog.rules.language import operations as do
from turnlog.rules.language.plans import Plan
from turnlog.rules.language.vocabulary import TAGS, TriggerEvent
from turnlog.rules.powers.basic_actions import BasicAction
from turnlog.rules.space.grid import Square

PROVOKED = "set off by a move"  # bound in a reaction; the spaces keep it apart from any name in data


def activation_of(
    res: Resolution, actor: Creature, name: str, plan: Plan, price: Price, manner: Manner,
    targets: tuple[CreatureId, ...], **given: Any,
) -> Activation:  # fmt: skip
    """`given` are more of its fields. A sheet's ID is a tag, unless the engine has a tag of that name."""
    activity, basic = plan.activity, price.own is None
    traits = price.traits
    if "sanctified" in traits:
        traits += tuple(each for each in ("holy", "unholy") if each in actor.sheet.traits and each not in traits)
    tags = (*[name] * (basic or name not in TAGS), *traits, *plan.tags, *["reaction"] * manner.reaction)
    tags += ("magical",) * ("rank" in given) + ("provoked",) * (PROVOKED in given.get("bound", ()))
    indirect = plan.has_subordinates or (isinstance(activity, BasicAction) and activity.unaimed)
    aimed = not (indirect or "area-damage" in tags or (manner.reaction and not plan.is_an_attack))
    given = {"combines": activity.combine_damage, "aimed": aimed, **given}
    return Activation(
        actor.id, name, price.name, price.rule, traits, tags, targets, basic=basic, reaction=manner.reaction,
        indirect=indirect, ranged=activity.range not in ("reach", "touch", 0, 5), affects=activity.affects,
        deals_damage=plan.deals_damage, corpses=plan.takes_corpses,
        earlier_attacks=attacks_made(res.game, actor, manner), **given,
    )  # fmt: skip


def weapon_for(actor: Creature, plan: Plan, named: str | None) -> str | None:
    """An attack roll that takes a weapon has the first melee one that is not unarmed, unless the command names one."""
    if named or not any(each.weapon for each in plan.find(do.AttackRoll)):
        return named and weapon_named(actor, named)
    strikes = actor.sheet.strikes
    return weapon_named(
        actor, min(strikes, key=lambda e: (bool(strikes[e].range), "unarmed" in strikes[e].traits), default=None)
    )


def fitting_weapons(game: Game, actor: Creature, plan: Plan) -> list[str] | None:
    """Return the weapons that its Strikes allow, or None if that is not known until they are made.

    A trick attack rolls a check first, so the wrong weapon has to be refused before that.
    """
    strikes = plan.find(do.MakeStrike) if plan.activity.takes else []
    wanted = {each.fits.written: each.fits for each in strikes if each.fits}
    if len(wanted) != 1 or not all(each.fits for each in strikes) or "target" in next(iter(wanted)):
        return None
    fits, context = next(iter(wanted.values())), Context(game, actor, actor)
    uses = (Activation(actor.id, "strike", "Strike", weapon=name) for name in actor.sheet.strikes)
    return [each.weapon or "" for each in uses if fits.holds(armed(context, each))]


def activate(
    res: Resolution, act: Activation, plan: Plan, price: Price, manner: Manner, origin: Square | None = None,
    toward: Square | None = None, first: Sequence[AgendaStep] = (), last: Sequence[AgendaStep] = (),
) -> Activation:  # fmt: skip
    """`first` and `last` are steps to take around its operations. It returns the activation as it was aimed."""
    actor = res.game.creatures[act.actor]
    if plan.activity.area or origin or toward:
        laid = aim(res, context_of(res.game, act, actor), plan, act.targets, origin, toward, act.path, act.to)
        act = replace(act, **laid._asdict())
    named = act.targets
    if not act.strike:
        check_targets(res, actor, act, plan)
        act = _completed(act, actor, plan, price)
        if act.targets[1:] and not act.basic and any("spread" in each.that.numbers for each in plan.requirements):
            pairs = combinations(map(res.creature, act.targets), 2)
            act = replace(act, bound=act.bound | {"spread": max(distance(*each) or 0 for each in pairs)})
    if actor.profile.effects and manner.paid:
        keep_the_peace(res, actor, act, plan)
        if plan.rolls:
            act = replace(act, tags=(*act.tags, *(AIMED_AT + each for each in act.targets)))
    fitting = fitting_weapons(res.game, actor, plan) if plan.has_subordinates else None
    if fitting is not None and not (act.weapon in fitting if act.weapon else fitting):
        raise invalid(f"{act.label} takes a fitting weapon.")
    if plan.requirements:
        _check_requirements(res, act, plan)
    shown = () if act.strike and act.strike.square else named
    if manner.paid:
        weapon = act.weapon and (actor.sheet.strikes[act.weapon].name or act.weapon) if act.strike else act.weapon
        pay(
            res, actor, price, manner, shown if act.rank else tuple(e for e in shown if e != actor.id), weapon, act.rank
        )
    if plan.places:
        check_places(res, actor, act, plan)
    if not act.basic:
        tell_apart(res, actor, act.id)
    if actor.profile.effects and not manner.subordinate:
        act = replace(act, uses_up=tuple(each.id for each in actor.profile.effects if "acting" in each.ends_on))
    _launch(res, actor, replace(act, began=res.game.last_id) if not act.strike else act, plan, manner, first, last)
    return act


def _completed(act: Activation, actor: Creature, plan: Plan, price: Price) -> Activation:
    targets = act.targets or (() if plan.needs_target or act.squares else (actor.id,))
    if act.basic and not (act.weapon or act.detail):
        return act if targets is act.targets else replace(act, targets=targets)
    bound: dict[str, int | str] = {"weapon": act.weapon or "", "detail": act.detail or ""} if act.basic else {
        "rank": act.rank or 0, "dc": base_dc(act, actor), "actions": price.actions, "targets": len(targets),
    }  # fmt: skip
    return replace(act, targets=targets, bound=bound | act.bound)


def _check_requirements(res: Resolution, act: Activation, plan: Plan) -> None:
    actor = res.game.creatures[act.actor]
    for target in [res.creature(name) for name in act.targets if not act.squares] or [actor]:
        for each in plan.requirements:
            if res.previewing and target is actor and "target" in each.that.written:
                continue  # an offer has no target yet
            if not each.that.holds(context_of(res.game, act, target)):
                why = each.otherwise or f"{act.label} requires that {in_words(each.that.written)}."
                res.object("cannot-act", why.replace("$self", actor.name).replace("$target", target.name), actor.id)


def in_words(predicate: str) -> str:
    """`not self:prone` becomes `$self is not prone`."""
    states = {"mount": "riding", "raise-a-shield": "behind a raised shield", "just-hit": "just hit by a Strike"}

    def say(found: re.Match[str]) -> str:
        return f"${found[2]} is {found[1] or ''}{states.get(found[3], found[3].replace('-', ' '))}"

    return re.sub(r"(not )?(self|target):([\w-]+)", say, predicate)


def _window(event: TriggerEvent, act: Activation) -> ReactionWindow:
    return ReactionWindow((event,), act.actor, next(iter(act.targets), None), act.tags, amount=act.rank or 0)


def _launch(
    res: Resolution, actor: Creature, act: Activation, plan: Plan, manner: Manner, first: Sequence[AgendaStep],
    last: Sequence[AgendaStep],
) -> None:  # fmt: skip
    heeded = not res.previewing and bool(res.reactors)
    if heeded and manner.paid:
        shoots = "shooting" in act.traits or (act.ranged and plan.is_an_attack and not act.weapon)
        if shoots and act.strike and actor.profile.rules:
            shoots = not armed(context_of(res.game, act, None), act).ignores("provoking")
        doing: dict[TriggerEvent, bool] = {
            "manipulates": "manipulate" in act.traits, "casts": act.rank is not None, "shoots": shoots,
        }  # fmt: skip
        if events := tuple(event for event, happens in doing.items() if happens):
            res.announce(ReactionWindow(events, actor.id, facts=act.tags, amount=act.rank or 0))
        res.announce(_window("acts", act))
    hindrances = _hindrances(actor, act) if actor.profile.grants and manner.paid else ()
    if hindrances:
        res.then(Hinder(actor.id, *max(hindrances)))
    if not plan.rolls and not (act.basic and plan.has_subordinates):
        first = (*first, Screen())
    present = act.targets[:1] if act.command and act.command.second_target else tuple(dict.fromkeys(act.targets))
    res.then(*first, Run(plan.operations, present), *[Gather()] * plan.activity.combine_damage, act, *last)
    if heeded and "move" in act.traits and not (plan.find(do.Move) or getattr(plan.activity, "walks", False)):
        res.announce(ReactionWindow(("moves",), actor.id))  # with no square to leave, it provokes once it is done
    if heeded and manner.paid:
        res.then(_window("has-acted", act))  # an effect that begins during the action may wait for its end
    if not manner.subordinate or hindrances:
        res.then(ActionEnd(actor.id))


def _hindrances(actor: Creature, act: Activation) -> list[tuple[int, str]]:
    """The DC of each flat check that a condition asks of the action."""
    return [
        (5 + int(value is not True and value), name)
        for name, value in actor.profile.conditions.items()
        if actor.profile.book.conditions[name].hinders in act.traits
    ]


@runs(Hinder)
def _hinder(res: Resolution, step: Hinder) -> None:
    actor = res.game.creatures[step.actor]
    if flat_check(res, actor, step.dc, f"the flat check for being {step.condition}", step.condition) not in SUCCESSES:
        drop_action(res, actor.id, len(res.agenda))
        res.note(actor.id, "loses the action", "disrupted")
