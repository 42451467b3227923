"""Whether a creature may take an action now, and paying for it."""

from typing import Literal, NamedTuple

from turnlog.events.facts import ActionTaken
from turnlog.events.steps import NamedStep
from turnlog.projections.context import Context
from turnlog.projections.restraints import forbidden_by
from turnlog.projections.state import Creature, Game
from turnlog.referee.edition import Paid, Price, edition_of
from turnlog.referee.effects.effects import mark
from turnlog.referee.eidolons import charge_the_summoner, partner_of
from turnlog.referee.resolution import Resolution
from turnlog.rules.data import CreatureId
from turnlog.rules.durations import Lasts
from turnlog.rules.language.rules import ModifierRule
from turnlog.rules.names import title
from turnlog.rules.powers.abilities import Ability
from turnlog.rules.rulesets import term


class Manner(NamedTuple):
    """How an action is being taken: by itself, or inside another that has paid for it."""

    subordinate: bool = False
    reaction: bool = False
    earlier_attacks: int | Literal["counted"] | None = "counted"  # None: no multiple attack penalty at all
    paid: bool = True  # a compulsory trigger is no action at all
    any_hands: bool = False


BY_ITSELF = Manner()
_EXTRA = ("extra-reactions",)
_NARRATED = ("strike", "stride", "step", "cast")
_TALLIED = ("flourish", "spell", "fly", "stabilize")  # the engine looks for these among a turn's actions


_NOTHING = Paid()


def price_of(game: Game, name: str, ability: Ability, basic: bool) -> Price:
    label, reaction = term(ability.name or title(name), game.switches), ability.trigger is not None and not ability.free
    quiet, rule = ability.quiet, name if basic else "ability"
    return Price(
        name, label, rule, ability.actions, ability.traits, reaction, ability.takes, quiet, None if basic else name
    )


def limit_of(creature: Creature, ability: str) -> str:
    """Name the mark of a spent ability, apart from those of a stance and of an unwieldy weapon."""
    return f"limit:own:{ability}" if ability == "stance" or ability in creature.sheet.strikes else f"limit:{ability}"


def may_act_now(game: Game, creature: Creature) -> bool:
    return game.has_turn(creature.id) or (
        bool(creature.profile.effects) and creature.profile.mark("commanded") is not None
    )


def not_its_turn(creature: Creature) -> str:
    return f"It is not {creature.name}'s turn."


def attacks_made(game: Game, creature: Creature, manner: Manner = BY_ITSELF) -> int | None:
    """The penalty counts only in a creature's own turn. Rider and mount share theirs, as do summoner and eidolon."""
    if manner.earlier_attacks != "counted":
        return manner.earlier_attacks
    if not may_act_now(game, creature):
        return None
    if not game.switches.multiple_attack_penalty:
        return 0
    made = len(creature.tally.attacks)
    if bound := partner_of(game, creature):
        made += len(bound.tally.attacks)
    for effect in creature.profile.effects:
        partner = (
            game.creatures.get(effect.subject)
            if effect.subject and effect.mark and effect.name in ("mount", "ridden")
            else None
        )
        if partner and may_act_now(game, partner):
            made += len(partner.tally.attacks)
    return made


def spare_reaction(game: Game, creature: Creature, price: Price) -> str | None:
    """Name the mark of an unused extra reaction that fits. It first comes as the creature's first turn starts."""
    if not creature.profile.rules.find(ModifierRule, _EXTRA):
        return None
    context = Context(game, creature, creature, (price.action, *price.traits))
    names = (f"limit:extra-reaction:{own.source.id}" for _, own in context.rules(ModifierRule, _EXTRA))
    return (
        next((each for each in names if not creature.profile.mark(each)), None) if context.has("self:acted") else None
    )


def cannot_react(game: Game, creature: Creature, price: Price) -> str | None:
    if reason := forbidden_by(creature, price.action, (*price.traits, *["reacting"] * price.reaction)):
        return f"{creature.name} cannot react while {reason}."
    delaying = game.encounter and game.encounter.status_of(creature.id) in ("delaying", "returning")
    if delaying and game.switches.waiting_costs_the_reaction:
        return f"{creature.name} has no reactions while it Delays."
    return None


def check_price(res: Resolution, actor: Creature, price: Price, manner: Manner) -> tuple[Paid, tuple[str, ...], bool]:
    """Return what it takes, how it is tallied, and whether it spends the reaction.

    Outside an encounter any creature may act, and nothing is counted.
    """
    game = res.game
    counted = game.encounter is not None and not manner.subordinate
    profile, action, traits = actor.profile, price.action, price.traits
    if (profile.bans or actor.dead) and (
        reason := forbidden_by(actor, action, (*traits, price.own) if price.own else traits)
    ):
        name = term(price.name, game.switches)
        res.object("cannot-act", f"{actor.name} cannot use {name} while {reason}.", actor.id)
    if profile.effects and "move" in traits and action != "dismount" and profile.mark("mount"):
        res.object("cannot-act", f"{actor.name} is riding: it is the mount that moves.", actor.id)
    if profile.veiled and not price.quiet and not {"attack", "spell"}.intersection(traits):
        res.then(NamedStep("act_openly", actor.id))
    if "stance" in traits:
        _change_stance(res, actor)
    paid = _NOTHING
    tallied: tuple[str, ...] = ()
    if counted and manner.reaction:
        if price.reaction and (spare := spare_reaction(game, actor, price)):
            mark(res, actor.id, spare, "Has used an extra reaction", Lasts("source-turn-start"), "frequency")
            price = price._replace(reaction=False)
        _check_reaction(res, actor, price)
    elif counted:
        paid = _check_turn(res, actor, price)
        tallied = (f"own:{action}" if price.own == action and action in _TALLIED else action,)
        if "flourish" in traits or "spell" in traits:
            tallied += tuple(each for each in traits if each in _TALLIED[:2])
    return paid, tallied, counted and manner.reaction and price.reaction


def pay(
    res: Resolution, actor: Creature, price: Price, manner: Manner, targets: tuple[CreatureId, ...] = (),
    weapon: str | None = None, rank: int | None = None,
) -> None:  # fmt: skip
    paid, tallied, spends_reaction = check_price(res, actor, price, manner)
    # The log has sentences of its own for these, which a sheet's ability must not get by its name.
    action = (
        f"own:{price.action}"
        if price.own == price.action and price.rule == "ability" and price.action in _NARRATED
        else price.action
    )
    res.emit(
        ActionTaken(
            actor.id, action, price.name, price.rule, paid.actions, targets, weapon, rank, spends_reaction,
            tallied, paid.spare, paid.left,
        )
    )  # fmt: skip
    charge_the_summoner(res, actor, paid.actions, spends_reaction)


def _change_stance(res: Resolution, actor: Creature) -> None:
    if not res.game.encounter:
        res.object("cannot-act", "A stance can be taken only in an encounter.", actor.id)
    elif actor.profile.mark("limit:stance"):
        res.object("cannot-act", f"{actor.name} has already taken a stance this round.", actor.id)
    else:
        mark(res, actor.id, "limit:stance", "Took a stance", Lasts("source-turn-start"), "frequency")


def _check_reaction(res: Resolution, actor: Creature, price: Price) -> None:
    if reason := cannot_react(res.game, actor, price):
        res.object("cannot-act", reason, actor.id)
    if price.reaction and not actor.reaction:
        res.object("no-actions", f"{actor.name} has no reaction left.", actor.id)


def _check_turn(res: Resolution, actor: Creature, price: Price) -> Paid:
    game, tally, name, traits = res.game, actor.tally, actor.name, price.traits
    if not may_act_now(game, actor):
        res.object("not-your-turn", not_its_turn(actor), actor.id)
        return _NOTHING
    if "flourish" in traits and "flourish" in tally.used:
        res.object("cannot-act", f"{name} has already used a flourish this turn.", actor.id)
    if "press" in traits and not tally.attacks:
        res.object("cannot-act", f"{price.name} is a press, so it must follow an attack this turn.", actor.id)
    if "open" in traits and tally.attacks:
        res.object("cannot-act", f"{price.name} must come before any attack this turn.", actor.id)
    return edition_of(game).turns.spend(res, actor, price)


def spend(res: Resolution, actor: Creature, resource: str, amount: int, rule: str, lacking: str) -> None:
    left = res.game.creatures[actor.id].resources.get(resource, 0)
    if left < amount:
        res.object("no-resource", lacking, actor.id)
    if left:
        res.set_resource(actor.id, resource, max(0, left - amount), rule)
