"""The `act` command: a basic action, one of the sheet's abilities, or anything else by name."""

from msgspec.structs import replace

from turnlog.events.commands import Act
from turnlog.events.facts import AmountRolled
from turnlog.events.steps import Chore, Use
from turnlog.projections.detection import located_by_side
from turnlog.projections.state import Creature
from turnlog.projections.statistics import size_difference
from turnlog.referee.actions.costs import BY_ITSELF, Manner, attacks_made, pay, spend
from turnlog.referee.actions.particulars.case import PARTICULARS, Case, Filled
from turnlog.referee.actions.resolver import check_targets, has_a_procedure, launch
from turnlog.referee.actions.strike import weapon_named
from turnlog.referee.actions.weapons import facts_between, is_in_danger
from turnlog.referee.gear.supplies import activate, check_tools, spend_ammunition
from turnlog.referee.lasting.effects import mark
from turnlog.referee.magic.summoning import check_arrival
from turnlog.referee.map.aiming import aim
from turnlog.referee.map.teleporting import check_teleport
from turnlog.referee.play import Play, chore, handles
from turnlog.referee.reactions.triggers import price_of
from turnlog.referee.refusal import invalid
from turnlog.referee.rolls import roll_part
from turnlog.referee.vetting.names import statistic, vetted_modifiers, vetted_traits
from turnlog.rules.data import RuleError
from turnlog.rules.durations import Lasts
from turnlog.rules.editions import refuse_if_foreign
from turnlog.rules.modifiers import holds
from turnlog.rules.names import nearest, slug, title
from turnlog.rules.powers.abilities import Ability
from turnlog.rules.tables.gear_actions import GEAR_ACTIONS

_ONCE_PER = {
    "turn": Lasts("this-turn"), "round": Lasts("source-turn-start"), "minute": Lasts.parse("1 minute"),
    "10 minutes": Lasts.parse("10 minutes"), "hour": Lasts.parse("1 hour"), "day": Lasts("daily"),
}  # fmt: skip


@handles
def _act(play: Play, command: Act) -> None:
    begin_act(play, command, BY_ITSELF)


def look_up(actor: Creature, command: Act) -> tuple[str, Ability, bool]:
    """The action's name and entry, and whether it is one of the rulebook's own."""
    own, reactions, typed, book = actor.sheet.abilities, actor.profile.reactions, command.action, actor.profile.book
    name = typed if typed in own else book.other_names.get(slug(typed), slug(typed))
    name = "drop" if name == "release" and command.item else name
    if name in own:
        if own[name].passive:
            raise invalid(f"{own[name].name or title(name)} is always on, and takes no action.")
        return name, own[name], False
    if name in book.actions:
        return name, book.actions[name], True
    if name in reactions:
        return name, reactions[name], True
    if command.actions is None:
        refuse_if_foreign(book, f"action {name}", name, lambda each: (*each.actions, *each.reactions))
        suggestion = nearest(typed, [*own, *reactions, *book.actions]).rstrip("?")
        raise RuleError(f'There is no action "{typed}" (to log it anyway, give its cost in "actions"); {suggestion}?')
    return name, Ability(name=typed, actions=command.actions, traits=vetted_traits(command.traits)), False


def begin_act(play: Play, command: Act, manner: Manner) -> None:
    name, ability, basic = look_up(play.creature(command.actor), command)
    if ability.procedure == "shield-block":
        raise invalid("Shield Block answers a blow, and is offered when one lands.")
    if name == "readied" and basic:
        play.then(Chore("release_readied", command.actor))
        return
    begin_ability(play, command, name, ability, basic, manner._replace(reaction=True) if ability.trigger else manner)


def begin_ability(play: Play, command: Act, name: str, ability: Ability, basic: bool, manner: Manner) -> None:
    actor = play.creature(command.actor)
    use, ability = use_of(play, command, name, ability, basic, manner)
    target = play.creature(use.targets[0]) if use.targets and not use.squares else actor
    check_targets(play, actor, use)
    price = price_of(play.game, name, ability, name if basic else "ability")
    pay(play, actor, price, manner, tuple(each for each in use.targets if each != actor.id), use.weapon)
    facts = facts_between(actor, target, ["target:too-large"] if size_difference(target, actor) > 1 else [])
    if ability.requires and is_in_danger(play.game, actor):
        facts.add("self:in-danger")
    if ability.resolve:
        lacking = f"{price.name} takes {ability.resolve} Resolve, and {actor.name} has {actor.resources.get('rp', 0)}."
        spend(play, actor, "rp", ability.resolve, "resolve", lacking)
    for clause in ability.requires:
        if not holds((clause,), facts):
            play.object("cannot-act", f"{price.name} requires that {_in_words(clause, actor, target)}.", actor.id)
    if limit := actor.profile.mark(f"limit:{name}"):
        play.object("no-resource", f"{actor.name} cannot use {price.name} again yet.", actor.id)
    if ability.once_per and not limit and (play.game.encounter or ability.once_per not in ("turn", "round")):
        mark(play, actor.id, f"limit:{name}", f"{price.name} used", _ONCE_PER[ability.once_per], "frequency")
    if basic:
        check_tools(play, actor, name)
    elif actor.profile.gear and name not in actor.profile.sheet.abilities:
        use = replace(use, forms=activate(play, actor, name))
    if ability.summons:
        check_arrival(play, actor, use)
    check_teleport(play, actor, use)
    if ability.recharge:
        play.then(Chore("roll_recharge", actor.id, list(actor.sheet.abilities).index(name)))
    launch(play, use, manner)


def use_of(play: Play, command: Act, name: str, ability: Ability, basic: bool, manner: Manner) -> tuple[Use, Ability]:
    actor, game = play.creature(command.actor), play.game
    if command.target and command.targets:
        raise invalid('Give either "target" or "targets", not both.')
    targets = (command.target,) if command.target else command.targets
    ability = replace(ability, name=ability.name or title(name))
    if command.dc is not None:
        ability = replace(ability, dc=command.dc)
    if command.stat and ability.check:
        ability = replace(ability, check=statistic(command.stat, actor.sheet))
    if basic and name in GEAR_ACTIONS and command.targets:
        raise invalid(f'{ability.name} takes one "target".')
    fill = play.edition.turns.particulars.get(name) or PARTICULARS.get(name)
    if basic and ability.trigger is None and fill:
        if ability.needs_target and not targets and not ability.save:
            raise invalid(f"{ability.name} needs a target.")
        filled = fill(Case(play, command, actor, play.creature(targets[0]) if targets else actor, ability, name))
    else:
        filled = Filled(ability, command.with_ and weapon_named(actor, command.with_), open_dc=basic and name == "aid")
    ability = filled.ability
    if basic and not _takes_targets(name, ability):
        targets = ()
    elif basic and len(targets) > 1 and not (ability.save or ability.area):
        raise invalid(f"{ability.name} takes one target.")
    traits = ability.traits + (("attack",) if ability.attack is not False and name != "aid" else ())
    activity = replace(ability.bare_activity(), text="", traits=tuple(dict.fromkeys(traits)))
    is_handled = basic and (has_a_procedure(ability) or name in GEAR_ACTIONS)
    use = Use(
        actor.id, name, activity, targets, None, basic, filled.weapon,
        (*vetted_modifiers(command.modifiers, actor.sheet), *filled.modifiers), attacks_made(game, actor, manner),
        command.path, command.to, manner.reaction, filled.open_dc, detail=filled.detail,
        handling=replace(command, dice={}, totals=(), override=None) if is_handled else None,
        willing=tuple(play.creature(each).id for each in command.willing),
    )  # fmt: skip
    aimed = aim(play, actor, activity, use.targets, command.origin, command.toward)
    if name == "auto-fire" and use.weapon:  # 2 for each target, of those that it knows to be there
        seen = [each for each in aimed.targets if located_by_side(game, actor.side, game.creatures.get(each, actor))]
        spend_ammunition(play, actor, use.weapon, 2 * max(1, len(seen)))
    return replace(use, height=command.height, **aimed._asdict()), ability


def _takes_targets(name: str, ability: Ability) -> bool:
    """Stand, Raise a Shield and their like befall the actor, whoever else is named."""
    optional = (
        ability.range is not None
        or bool(ability.note)
        or name in ("release", "point-out", "shield-block", "seek", "create-a-diversion")
    )
    return ability.needs_target or optional


def _in_words(clause: str, actor: Creature, target: Creature) -> str:
    def say(fact: str) -> str:
        negated = fact.startswith("not:")
        whose, _, what = fact.removeprefix("not:").rpartition(":")
        state = {"mount": "riding", "raise-a-shield": "behind a raised shield"}.get(what, what.replace("-", " "))
        return f"{target.name if whose == 'target' else actor.name} is {'not ' if negated else ''}{state}"

    return " or ".join(map(say, clause.split("|")))


@chore
def roll_recharge(play: Play, creature: Creature, index: int) -> None:
    name, ability = list(creature.sheet.abilities.items())[index]
    assert ability.recharge
    label = ability.name or title(name)
    part = roll_part(play, creature.id, label, ability.recharge, "rounds")
    play.emit(AmountRolled(creature.id, "rounds to recharge", (part,), part.total, "frequency"))
    if part.total > 0:
        mark(
            play,
            creature.id,
            f"limit:{name}",
            f"{label} recharging",
            Lasts.parse(f"{min(part.total, 999_999)} rounds"),
            "frequency",
        )
