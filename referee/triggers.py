"""Whose triggers an event sets off. Compulsory ones come first, and then offers, each in the order of initiative."""

from msgspec.structs import replace

from turnlog.events.steps import Activation, ReactionWindow
from turnlog.projections import positions
from turnlog.projections.active_rules import Triggered
from turnlog.projections.context import Context
from turnlog.projections.detection import HIDDEN, detection
from turnlog.projections.state import Creature, Game
from turnlog.referee.costs import cannot_react, limit_of, price_of, spare_reaction
from turnlog.referee.resolution import Pause, Resolution
from turnlog.referee.spell_slots import can_pay_for
from turnlog.rules.data import CreatureId
from turnlog.rules.language.operations import MakeStrike, RollAgain
from turnlog.rules.language.plans import plan_of

COMPULSORY = "!"  # before a creature's ID in a window's `asked`


def pause_for(res: Resolution, window: ReactionWindow) -> None:
    """Raise an event in the middle of a step. Only a roll does, since its step must see what the triggers change."""
    if not res.reactors or res.passed is None:
        return
    before_the_roll = window.events[0] not in ("has-rolled", "is-hit")
    moment = f"{window.events[0]}:{window.subject}:{'' if before_the_roll else res.checks}"
    if moment in res.passed or (before_the_roll and "*" in res.passed):
        return
    if would_react(res, window, res.game.creatures[window.subject]):
        raise Pause(window, moment)


def would_react(res: Resolution, window: ReactionWindow, subject: Creature) -> list[str]:
    """List, as `asked` does, those who have yet to respond."""
    able = []
    for reactor in map(res.game.creatures.get, res.reactors):
        heeds = reactor and not reactor.profile.heeds.isdisjoint(window.events)
        if reactor and heeds and (found := responses(res, reactor, window, subject)):
            keys = {COMPULSORY * each.compulsory + reactor.id for each in found}
            place = res.game.encounter.index_of(reactor.id) or 0 if res.game.encounter else 0
            able += [(key == reactor.id, place, key) for key in keys]
    return [key for _, _, key in sorted(able, key=lambda each: each[:2])] if able else []


def responses(res: Resolution, reactor: Creature, window: ReactionWindow, subject: Creature) -> list[Triggered]:
    game, preference, events = res.game, res.game.preferences.get(reactor.id), set(window.events)
    return [
        each
        for each in reactor.profile.triggers
        if not events.isdisjoint(each.trigger.events)
        and COMPULSORY * each.compulsory + reactor.id not in window.asked
        and ("forced" not in window.facts or each.id == game.book.opportunity)
        and ("arrived" not in window.facts or is_readied(reactor, each))
        and (each.compulsory or not (preference and preference.reactions.get(each.id) == "never"))
        and _concerns(game, reactor, each, window, subject)
        and not _is_running(res, reactor, each)
        and _can_use(game, reactor, each, window, subject)
    ]


def is_readied(reactor: Creature, triggered: Triggered) -> bool:
    return any(each.readied and each.id == triggered.source.effect for each in reactor.profile.effects)


def _is_running(res: Resolution, reactor: Creature, triggered: Triggered) -> bool:
    """No trigger is set off by what it has itself set off, so two of them cannot loop."""
    mine = (each for each in res.agenda if type(each) is Activation and each.actor == reactor.id and each.them)
    return any(each.id == triggered.id and each.effect == triggered.source.effect for each in mine)


def _concerns(game: Game, reactor: Creature, triggered: Triggered, window: ReactionWindow, subject: Creature) -> bool:
    itself, trigger, source = reactor.id == subject.id, triggered.trigger, triggered.source
    if window.events == ("sustains",):
        return source.effect == window.amount
    match trigger.who:
        case "self":
            concerns = itself
        case "enemy":
            concerns = reactor.side != subject.side
        case "ally":
            concerns = positions.allies(reactor, subject) or (itself and game.switches.is_its_own_ally)
        case "self-or-ally":
            concerns = itself or positions.allies(reactor, subject)
        case "marked":
            concerns = subject.id in (
                [source.subject] if source.subject else [e.subject for e in reactor.profile.effects]
            )
        case "anyone":
            concerns = not itself
    if (
        concerns
        and window.events == ("enters",)
        and window.origin
        and is_near(reactor, triggered, replace(subject, at=window.origin))
    ):
        return False
    return concerns and is_near(reactor, triggered, subject)


def is_near(reactor: Creature, triggered: Triggered, subject: Creature) -> bool:
    if (within := triggered.trigger.within) == "reach":
        return positions.threatens(reactor, subject)
    return within is None or positions.within(reactor, subject, within)


def aim(
    game: Game, reactor: Creature, triggered: Triggered, window: ReactionWindow, subject: Creature
) -> Creature | None:
    """Whom it is used on. Something hostile that answers a friend's plight goes to the other party."""
    ability = triggered.ability
    hostile = subject.side == reactor.side and plan_of(ability).needs_target and ability.targets is None
    meant = triggered.trigger.aim or ("other" if hostile else "them")
    if meant == "other":
        return game.creatures.get(window.other or CreatureId(""))
    return reactor if meant == "self" else subject


def usable_in_a_reaction(actor: Creature, target: Creature, only: str | None = None) -> list[str]:
    reaching = positions.melee_weapons_reaching(actor, target)
    return [name for name in reaching if only in (None, name) and "unwieldy" not in actor.sheet.strikes[name].traits]


def _can_use(game: Game, reactor: Creature, triggered: Triggered, window: ReactionWindow, subject: Creature) -> bool:
    plan, target = plan_of(triggered.ability), aim(game, reactor, triggered, window, subject)
    # An effect's trigger has the name of the ability that made it, but not that ability's limit.
    limited = triggered.ability.once_per or not triggered.source.effect
    if target is None or (limited and reactor.profile.mark(limit_of(reactor, triggered.id))):
        return False
    if triggered.compulsory:
        dying_gasp = subject.id == reactor.id and window.events == ("drops",)
        blocked = triggered.trigger.within is not None and not positions.line_of_effect(game, reactor, subject)
        if (reactor.dead and not dying_gasp) or blocked:
            return False
    elif not _may_be_offered(game, reactor, triggered, subject, target):
        return False
    if window.events == ("has-acted",) and subject.id == reactor.id and triggered.id in window.facts:
        return False  # its own use, which has left the agenda by now
    if "rerolled" in window.facts and plan.find(RollAgain):
        return False
    context = Context(
        game, reactor, target, window.facts, window.facts, {"amount": window.amount}, source=triggered.source
    )
    return all(each.holds(context) for each in (triggered.when, *(one.that for one in plan.requirements)) if each)


def _may_be_offered(game: Game, reactor: Creature, triggered: Triggered, subject: Creature, target: Creature) -> bool:
    plan = plan_of(triggered.ability)
    price = price_of(game, triggered.id, triggered.ability, triggered.origin == "basic")
    if (target.dead and plan.needs_target) or (
        price.reaction and not (reactor.reaction or spare_reaction(game, reactor, price))
    ):
        return False
    if max(detection(game, reactor, each) for each in (subject, target)) > HIDDEN:
        return False
    if not positions.line_of_effect(game, reactor, target) or cannot_react(game, reactor, price):
        return False
    if triggered.origin == "spell" and not can_pay_for(reactor, triggered.id):
        return False
    melee = (each for each in plan.operations[:1] if isinstance(each, MakeStrike) and each.kind == "melee")
    return all(usable_in_a_reaction(reactor, target, each.with_) for each in melee)
