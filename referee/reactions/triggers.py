"""Who could react to something, and with what."""

from turnlog.events.steps import Occasion
from turnlog.projections import positions
from turnlog.projections.detection import HIDDEN, detection
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import facts_about
from turnlog.referee.actions.costs import Price, cannot_react
from turnlog.referee.actions.weapons import usable_in_a_reaction
from turnlog.referee.magic.sources import can_pay_for
from turnlog.referee.play import Play
from turnlog.rules.data import CreatureId
from turnlog.rules.modifiers import holds
from turnlog.rules.names import title
from turnlog.rules.powers.abilities import Ability, Trigger
from turnlog.rules.rulesets import term


def price_of(game: Game, name: str, ability: Ability, rule: str) -> Price:
    label = term(ability.name or title(name), game.switches)
    reaction = ability.trigger is not None and not ability.free
    return Price(name, label, rule, ability.actions, ability.traits, reaction, ability.takes)


def is_a_spell(reactor: Creature, reaction: str) -> bool:
    spell, namesake = reactor.sheet.spells.get(reaction), reactor.sheet.abilities.get(reaction)
    return bool(spell and spell.trigger and not (namesake and namesake.trigger))


def would_react(play: Play, occasion: Occasion, subject: Creature) -> list[CreatureId]:
    """In the order of initiative, those who have not been asked and have something to answer with."""
    creatures = (play.game.creatures.get(name) for name in play.reactors if name not in occasion.asked)
    able = [each.id for each in creatures if each and reactions_to(play.game, each, occasion, subject)]
    if (encounter := play.game.encounter) and len(able) > 1:
        able.sort(key=lambda name: encounter.index_of(name) or 0)
    return able


def reactions_to(game: Game, reactor: Creature, occasion: Occasion, subject: Creature) -> list[str]:
    preference = game.preferences.get(reactor.id)
    return [
        name
        for name, ability in reactor.profile.reactions.items()
        if (trigger := ability.trigger)
        and any(event in trigger.events for event in occasion.events)
        and ("forced" not in occasion.facts or name == game.book.opportunity)
        and ("arrived" not in occasion.facts or name == "readied")
        and not (preference and preference.reactions.get(name) == "never")
        and _concerns(game, reactor, name, trigger, subject)
        and detection(game, reactor, subject) <= HIDDEN
        and _can_use(game, reactor, name, ability, occasion, subject)
    ]


def _concerns(game: Game, reactor: Creature, name: str, trigger: Trigger, subject: Creature) -> bool:
    itself, effect = reactor.id == subject.id, reactor.profile.mark(name)
    marks = [effect] if effect and effect.reaction else reactor.profile.effects
    concerns = {
        "self": itself,
        "ally": positions.allies(reactor, subject) or (itself and game.switches.is_its_own_ally),
        "self-or-ally": itself or positions.allies(reactor, subject),
        "enemy": reactor.side != subject.side,
        "marked": any(each.subject == subject.id for each in marks),
        "anyone": not itself,
    }[trigger.who]
    if not concerns or trigger.within is None:
        return concerns
    if trigger.within == "reach":
        in_reach = positions.melee_weapons_reaching(reactor, subject)
        return bool(in_reach) or positions.in_reach(reactor, subject, reactor.sheet.reach)
    return positions.within(reactor, subject, trigger.within)


def aim(game: Game, reactor: Creature, ability: Ability, occasion: Occasion, subject: Creature) -> Creature | None:
    """Whom the reaction is used on. Something hostile that answers a friend's plight goes to the other party."""
    assert ability.trigger
    friendly = subject.side == reactor.side
    meant = ability.trigger.aim or (
        "other" if friendly and ability.needs_target and ability.targets is None else "them"
    )
    if meant == "other":
        return game.creatures.get(occasion.other) if occasion.other else None
    return reactor if meant == "self" else subject


def _can_use(game: Game, reactor: Creature, name: str, ability: Ability, occasion: Occasion, subject: Creature) -> bool:
    assert ability.trigger
    price, target = price_of(game, name, ability, "reaction"), aim(game, reactor, ability, occasion, subject)
    if target is None or (target.dead and ability.needs_target) or (price.reaction and not reactor.reaction):
        return False
    if detection(game, reactor, target) > HIDDEN or not positions.line_of_effect(game, reactor, target):
        return False
    if cannot_react(game, reactor, price) or reactor.profile.mark(f"limit:{name}"):
        return False
    if is_a_spell(reactor, name) and not can_pay_for(reactor, name):
        return False
    for action in ability.does:
        if action.do == "strike" and action.kind == "melee" and not usable_in_a_reaction(reactor, target, action.with_):
            return False
    facts = {*occasion.facts, *facts_about(reactor, "self"), *facts_about(target, "target")}
    if "not:covered" in ability.trigger.when and _is_covered(game, reactor, target):
        return False
    return holds((*ability.trigger.when, *ability.requires), facts)


def _is_covered(game: Game, reactor: Creature, target: Creature) -> bool:
    return positions.cover_from(game, reactor, target) != "none" or detection(game, reactor, target) >= HIDDEN
