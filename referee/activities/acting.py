"""The `act` command: a basic action, one of the sheet's abilities, or anything else by name."""

from typing import Any

from msgspec.structs import replace

from turnlog.events.commands import Act, SetToggle
from turnlog.events.facts import AmountRolled
from turnlog.events.steps import NamedStep
from turnlog.projections.state import Creature, toggle_mark
from turnlog.referee.activities.activating import activate, activation_of, weapon_for
from turnlog.referee.activities.preparing import PREPARERS, ActionContext
from turnlog.referee.attacks.weapons import weapon_named
from turnlog.referee.costs import BY_ITSELF, Manner, limit_of, price_of, spend
from turnlog.referee.effects.effects import mark
from turnlog.referee.effects.ending import end_named
from turnlog.referee.gear import supplies
from turnlog.referee.refusal import invalid
from turnlog.referee.registry import handles, named_step
from turnlog.referee.resolution import Resolution
from turnlog.referee.rolls import roll_part
from turnlog.referee.validation.names import statistic, vetted_modifiers, vetted_traits
from turnlog.rules.data import RuleError
from turnlog.rules.durations import Lasts
from turnlog.rules.editions import refuse_if_foreign
from turnlog.rules.language.operations import CheckRoll, UseActivity
from turnlog.rules.language.plans import Plan, plan_of
from turnlog.rules.language.rules import AddedActivity
from turnlog.rules.names import nearest, slug, title, unknown
from turnlog.rules.powers.abilities import Ability
from turnlog.rules.powers.basic_actions import BasicAction
from turnlog.rules.tables.gear_actions import GEAR_ACTIONS

_ONCE_PER = {
    "turn": Lasts("this-turn"), "round": Lasts("source-turn-start"), "minute": Lasts.parse("1 minute"),
    "10 minutes": Lasts.parse("10 minutes"), "hour": Lasts.parse("1 hour"), "day": Lasts("daily"),
}  # fmt: skip


def look_up(actor: Creature, command: Act) -> tuple[str, Ability, bool]:
    """Return the action's name and entry, and whether it is one of the rulebook's own."""
    own, reactions, typed, book = actor.sheet.abilities, actor.profile.reactions, command.action, actor.profile.book
    name = typed if typed in own else book.other_names.get(slug(typed), slug(typed))
    name = book.with_an_item.get(name, name) if command.item else name
    if name in own and not own[name].passive:
        return name, own[name], False
    if name in book.actions:
        return name, book.actions[name], True
    if name in own:
        raise invalid(f"{own[name].name or title(name)} is always on, and takes no action.")
    if name in reactions:
        return name, reactions[name], all(each.origin != "rule" for each in actor.profile.triggers if each.id == name)
    if command.actions is None:
        refuse_if_foreign(book, f"action {name}", name, lambda each: (*each.actions, *each.reactions))
        suggestion = nearest(typed, [*own, *reactions, *book.actions]).rstrip("?")
        raise RuleError(f'There is no action "{typed}" (to log it anyway, give its cost in "actions"); {suggestion}?')
    return name, Ability(name=typed, actions=command.actions, traits=vetted_traits(command.traits)), False


@handles(Act)
def begin_act(res: Resolution, command: Act, manner: Manner = BY_ITSELF) -> None:
    actor = res.creature(command.actor)
    name, ability, basic = look_up(actor, command)
    if any(each.readied and each.reaction is ability for each in actor.profile.effects):
        res.then(NamedStep("release_readied", actor.id))
    else:
        manner = manner._replace(reaction=True) if ability.trigger else manner
        begin_ability(res, command, name, ability, basic, manner, **{} if basic else _from_its_effect(actor, name))


def _from_its_effect(actor: Creature, name: str) -> dict[str, Any]:
    """An ability that an effect grants has that effect's rank, DC and choices."""
    granted = actor.profile.rules.find(AddedActivity) if actor.profile.effects else ()
    source = next((each.source for each in granted if each.rule.id == name and each.source.effect), None)
    if source is None:
        return {}
    return {"bound": dict(source.bound), "own_dc": source.bound.get("dc") or None, "subject": source.subject}


def begin_ability(
    res: Resolution, command: Act, name: str, ability: Ability, basic: bool, manner: Manner, **inherited: Any
) -> None:
    """`inherited` are the fields that it takes from a trigger, or from an activity that it is inside."""
    actor = res.creature(command.actor)
    if command.target and command.targets:
        raise invalid('Give either "target" or "targets", not both.')
    targets = (command.target,) if command.target else command.targets
    if ability.most_actions and command.actions not in (None, ability.actions):
        if command.actions not in range(ability.actions, ability.most_actions + 1):
            raise invalid(f"{ability.name or title(name)} takes {ability.actions} to {ability.most_actions} actions.")
        ability = replace(ability, actions=command.actions)
    given = _given(res, actor, command, plan_of(ability), basic)
    if isinstance(ability, BasicAction):
        given |= _prepared(ActionContext(res, command, actor, actor, ability, name, manner.any_hands), ability, targets)
        ability = given.pop("ability", ability)
        targets = _targets_of_a_basic_action(name, ability, command, targets)
    elif not basic and actor.profile.gear and name not in actor.profile.sheet.abilities:
        given["forms"] = supplies.forms_of(actor, name)
    plan, price = plan_of(ability), price_of(res.game, name, ability, basic)
    if plan.is_an_attack and not basic and "attack" not in price.traits:
        price = price._replace(traits=(*price.traits, "attack"))
    bound = {"bound": inherited.get("bound", {}) | given.get("bound", {})}
    act = activation_of(res, actor, name, plan, price, manner, targets, **given | inherited | bound)
    if ability.recharge:
        res.then(NamedStep("roll_recharge", actor.id, [*actor.sheet.abilities].index(name)))
    activate(res, act, plan, price, manner, command.origin, command.toward)
    _use_up(res, actor, name, ability, price.name, "forms" in given)


def _given(res: Resolution, actor: Creature, command: Act, plan: Plan, basic: bool) -> dict[str, Any]:
    named = command.with_
    if not basic and any(each.action in GEAR_ACTIONS for each in plan.find(UseActivity)):
        weapon = named or command.item  # it may not be in hand yet
    else:
        weapon = named and weapon_named(actor, named) if basic else weapon_for(actor, plan, named)
    return {
        "weapon": weapon,
        "dc": command.dc,
        "stat": statistic(command.stat, actor.sheet) if command.stat and plan.find(CheckRoll) else None,
        "modifiers": vetted_modifiers(command.modifiers, actor.sheet), "path": command.path, "to": command.to,
        "height": command.height, "willing": tuple(res.creature(each).id for each in command.willing),
        "choices": command.choose, "command": replace(command, dice={}, totals=(), override=None),
    }  # fmt: skip


def _prepared(action: ActionContext, entry: BasicAction, targets: tuple[Any, ...]) -> dict[str, Any]:
    label, plan = entry.name or title(action.name), plan_of(entry)
    if plan.needs_target and not targets and "area-damage" not in plan.tags and not entry.trigger:
        raise invalid(f"{label} needs a target.")
    target = action.res.creature(targets[0]) if targets else action.actor
    action = action._replace(target=target, ability=entry if entry.name else replace(entry, name=label))
    given: dict[str, Any] = {"weapon": action.weapon(entry.weapons)} if entry.needs_weapon and entry.weapons else {}
    prepare = PREPARERS.get(f"{action.res.game.switches.edition}:{action.name}") or PREPARERS.get(action.name)
    return given | {"open_dc": entry.open_dc} | ((prepare and prepare(action)) or {})


def _targets_of_a_basic_action(name: str, entry: Ability, command: Act, targets: tuple[Any, ...]) -> tuple[Any, ...]:
    """Stand, Raise a Shield and their like befall the actor, whoever else is named."""
    plan, label = plan_of(entry), entry.name or title(name)
    if name in GEAR_ACTIONS and command.targets:
        raise invalid(f'{label} takes one "target".')
    if not (plan.needs_target or entry.range is not None or getattr(entry, "optional_target", False) or entry.area):
        return ()
    if len(targets) > 1 and "area-damage" not in plan.tags:
        raise invalid(f"{label} takes one target.")
    return (*targets, command.second_target) if command.second_target else targets


def _use_up(res: Resolution, actor: Creature, name: str, ability: Ability, label: str, of_an_item: bool) -> None:
    if ability.resolve:
        lacking = f"{label} takes {ability.resolve} Resolve, and {actor.name} has {actor.resources.get('rp', 0)}."
        spend(res, actor, "rp", ability.resolve, "resolve", lacking)
    limit = limit_of(actor, name)
    if (ability.once_per or ability.recharge) and actor.profile.mark(limit):
        res.object("no-resource", f"{actor.name} cannot use {label} again yet.", actor.id)
    elif ability.once_per and (res.game.encounter or ability.once_per not in ("turn", "round")):
        used = next((count for count in range(1, ability.times) if not actor.profile.mark(f"{limit}:{count}")), 0)
        name_of_use, tally = (f"{limit}:{used}", f" ({used} of {ability.times})") if used else (limit, "")
        mark(res, actor.id, name_of_use, f"{label} used{tally}", _ONCE_PER[ability.once_per], "frequency")
    if isinstance(ability, BasicAction) and ability.tools:
        supplies.check_tools(res, actor, ability.tools)
    elif of_an_item:
        supplies.activate(res, actor, name)


@handles(SetToggle)
def _toggle(res: Resolution, command: SetToggle) -> None:
    actor = res.creature(command.actor)
    if command.name not in actor.profile.toggles:
        raise unknown(f"toggle of {actor.name}'s named", command.name, actor.profile.toggles)
    if actor.profile.toggles[command.name] != command.on and actor.profile.mark(toggle_mark(command.name)):
        end_named(res, actor.id, toggle_mark(command.name), "toggle")
    elif actor.profile.toggles[command.name] != command.on:
        label = f"{title(command.name)}: {'on' if command.on else 'off'}"
        mark(res, actor.id, toggle_mark(command.name), label, None, "toggle")


@named_step("roll_recharge")
def roll_recharge(res: Resolution, creature: Creature, index: int) -> None:
    name, ability = list(creature.sheet.abilities.items())[index]
    assert ability.recharge
    label = ability.name or title(name)
    part = roll_part(res, creature.id, label, ability.recharge, "rounds")
    res.emit(AmountRolled(creature.id, "rounds to recharge", (part,), part.total, "frequency"))
    if part.total > 0:
        lasts = Lasts.parse(f"{min(part.total, 999_999)} rounds")
        mark(res, creature.id, limit_of(creature, name), f"{label} recharging", lasts, "frequency")
