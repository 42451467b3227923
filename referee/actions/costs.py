"""Whether a creature may take an action now, and paying for it."""

from typing import Literal, NamedTuple

from msgspec import Struct

from turnlog.events.facts import ActionTaken
from turnlog.events.steps import Chore
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import forbidden_by
from turnlog.referee.lasting.effects import mark
from turnlog.referee.play import Play
from turnlog.rules.data import CreatureId
from turnlog.rules.durations import Lasts
from turnlog.rules.powers.abilities import ActionType
from turnlog.rules.rulesets import term


class Manner(NamedTuple):
    """How an action is being taken: by itself, or inside another that has paid for it."""

    subordinate: bool = False
    reaction: bool = False
    earlier_attacks: int | Literal["counted"] | None = "counted"  # None: no multiple attack penalty at all


BY_ITSELF = Manner()
_QUIET = (
    "hide",
    "sneak",
    "step",
    "seek",
    "recall-knowledge",
    "sense-motive",
    "take-cover",
    "ready",
    "readied",
    "reactive-strike",
)


class Price(NamedTuple):
    action: str
    name: str
    rule: str
    actions: int = 1
    traits: tuple[str, ...] = ()
    reaction: bool = False
    takes: ActionType | None = None


class Paid(Struct, frozen=True, gc=False):
    actions: int = 0
    spare: bool = False  # a restricted extra action is among them
    left: tuple[ActionType, ...] = ()


_NOTHING = Paid()


def may_act_now(game: Game, creature: Creature) -> bool:
    return game.has_turn(creature.id) or creature.profile.mark("commanded") is not None


def attacks_made(game: Game, creature: Creature, manner: Manner = BY_ITSELF) -> int | None:
    """The penalty counts only in a creature's own turn. Rider and mount share theirs."""
    if manner.earlier_attacks != "counted":
        return manner.earlier_attacks
    if not may_act_now(game, creature):
        return None
    if not game.switches.multiple_attack_penalty:
        return 0
    made = len(creature.tally.attacks)
    for effect in creature.profile.effects:
        partner = (
            game.creatures.get(effect.subject)
            if effect.subject and effect.mark and effect.name in ("mount", "ridden")
            else None
        )
        if partner and may_act_now(game, partner):
            made += len(partner.tally.attacks)
    return made


def cannot_react(game: Game, creature: Creature, price: Price) -> str | None:
    if reason := forbidden_by(creature, price.action, (*price.traits, "reacting")):
        return f"{creature.name} cannot react while {reason}."
    delaying = game.encounter and game.encounter.status_of(creature.id) in ("delaying", "returning")
    if delaying and game.switches.waiting_costs_the_reaction:
        return f"{creature.name} has no reactions while it Delays."
    return None


def pay(
    play: Play, actor: Creature, price: Price, manner: Manner, targets: tuple[CreatureId, ...] = (),
    weapon: str | None = None, rank: int | None = None,
) -> None:  # fmt: skip
    """Outside an encounter any creature may act, and nothing is counted."""
    game, name = play.game, term(price.name, play.game.switches)
    counted = game.encounter is not None and not manner.subordinate
    if reason := forbidden_by(actor, price.action, price.traits):
        play.object("cannot-act", f"{actor.name} cannot use {name} while {reason}.", actor.id)
    if "move" in price.traits and price.action != "dismount" and actor.profile.mark("mount"):
        play.object("cannot-act", f"{actor.name} is riding: it is the mount that moves.", actor.id)
    if actor.profile.veiled and price.action not in _QUIET and not {"attack", "spell"}.intersection(price.traits):
        play.then(Chore("act_openly", actor.id))
    if "stance" in price.traits:
        _change_stance(play, actor)
    paid, tallied = _NOTHING, ()
    if counted and manner.reaction:
        _check_reaction(play, actor, price)
    elif counted:
        paid = _check_turn(play, actor, price)
        tallied = (price.action, *[trait for trait in price.traits if trait in ("flourish", "spell")])  # type: ignore[assignment]
    spends_reaction = counted and manner.reaction and price.reaction
    play.emit(
        ActionTaken(
            actor.id, price.action, price.name, price.rule, paid.actions, targets, weapon, rank, spends_reaction,
            tallied, paid.spare, paid.left,
        )
    )  # fmt: skip


def _change_stance(play: Play, actor: Creature) -> None:
    if not play.game.encounter:
        play.object("cannot-act", "A stance can be taken only in an encounter.", actor.id)
    elif actor.profile.mark("limit:stance"):
        play.object("cannot-act", f"{actor.name} has already taken a stance this round.", actor.id)
    else:
        mark(play, actor.id, "limit:stance", "Took a stance", Lasts("source-turn-start"), "frequency")


def _check_reaction(play: Play, actor: Creature, price: Price) -> None:
    if reason := cannot_react(play.game, actor, price):
        play.object("cannot-act", reason, actor.id)
    if price.reaction and not actor.reaction:
        play.object("no-actions", f"{actor.name} has no reaction left.", actor.id)


def _check_turn(play: Play, actor: Creature, price: Price) -> Paid:
    game, tally, name = play.game, actor.tally, actor.name
    if not may_act_now(game, actor):
        play.object("not-your-turn", f"It is not {name}'s turn.", actor.id)
        return _NOTHING
    if "flourish" in price.traits and "flourish" in tally.used:
        play.object("cannot-act", f"{name} has already used a flourish this turn.", actor.id)
    if "press" in price.traits and not tally.attacks:
        play.object("cannot-act", f"{price.name} is a press, so it must follow an attack this turn.", actor.id)
    if "open" in price.traits and tally.attacks:
        play.object("cannot-act", f"{price.name} must come before any attack this turn.", actor.id)
    return play.edition.turns.spend(play, actor, price)


def spend(play: Play, actor: Creature, resource: str, amount: int, rule: str, lacking: str) -> None:
    left = play.game.creatures[actor.id].resources.get(resource, 0)
    if left < amount:
        play.object("no-resource", lacking, actor.id)
    if left:
        play.set_resource(actor.id, resource, max(0, left - amount), rule)
