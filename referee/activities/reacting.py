"""Offering reactions, one creature at a time, and taking up a held command when its answer comes."""

from functools import partial
from itertools import count
from typing import Any

from msgspec.structs import replace

from turnlog.events.commands import Act, Answer, Cast, Prefer
from turnlog.events.facts import Answered, FactRevealed, PreferenceSet
from turnlog.events.records import Preference
from turnlog.events.steps import ApplyDamage, ReactionWindow, Walk
from turnlog.events.upgrading import upgraded
from turnlog.projections.active_rules import Triggered
from turnlog.projections.detection import UNNOTICED, detection
from turnlog.projections.restraints import forbidden_by
from turnlog.projections.state import Creature, Game
from turnlog.referee.activities.acting import begin_ability
from turnlog.referee.activities.activating import PROVOKED
from turnlog.referee.activities.casting import begin_cast
from turnlog.referee.activities.preparing import STAKES
from turnlog.referee.activities.ready import set_off
from turnlog.referee.attacks.weapons import weapon_named
from turnlog.referee.costs import Manner
from turnlog.referee.dice import thrown_away
from turnlog.referee.effects.ending import end
from turnlog.referee.interrupts import OWN_DOING, damage_pending, drop_action, waiting_blow
from turnlog.referee.refusal import Refusal, invalid
from turnlog.referee.registry import handles, runs
from turnlog.referee.resolution import Resolution
from turnlog.referee.spell_slots import slots_left_for
from turnlog.referee.triggers import aim, is_readied, responses, would_react
from turnlog.rules.data import CreatureId
from turnlog.rules.language.vocabulary import EVENTS
from turnlog.rules.names import slug, unknown
from turnlog.rules.powers.basic_actions import BasicAction


@runs(ReactionWindow)
def _offer(res: Resolution, step: ReactionWindow) -> None:
    subject = res.game.creatures.get(step.subject)
    if subject is None:
        return
    if step.asked and step.events[0] in OWN_DOING and "forced" not in step.facts and _felled(res, subject, step):
        return
    if not (waiting := would_react(res, step, subject)):
        return
    compulsory = waiting[0] not in res.game.creatures
    reactor = res.game.creatures[CreatureId(waiting[0][compulsory:])]
    found = [each for each in responses(res, reactor, step, subject) if each.compulsory == compulsory]
    for triggered, answer in (
        [(each, Answer(reactor.id, each.id)) for each in found] if compulsory else _ask(res, step, reactor, found)
    ):
        if reason := res.attempt(partial(_react, res, step, reactor, triggered, answer)):
            res.note(reactor.id, f"cannot react: {reason}", "reaction", private=True)
    res.then(replace(step, asked=(*step.asked, waiting[0])))


def _ask(
    res: Resolution, step: ReactionWindow, reactor: Creature, found: list[Triggered]
) -> list[tuple[Triggered, Answer]]:
    """Two choices of one name, or one named `pass`, are told apart by a number."""
    options: dict[str, Triggered] = {}
    for each in found:
        names = (each.id if number == 1 else f"{each.id}-{number}" for number in count(1))
        options[next(name for name in names if name != "pass" and name not in options)] = each
    policies = res.game.preferences.get(reactor.id, Preference()).reactions
    if always := next((each for each in found if policies.get(each.id) == "always"), None):
        return [(always, Answer(reactor.id, always.id))]
    answer = res.choose(reactor.id, (*options, "pass"), _question(res, step, reactor, found))
    return [(options[answer.choice], answer)] if answer.choice in options else []


def _felled(res: Resolution, subject: Creature, step: ReactionWindow) -> bool:
    """A reaction has left the subject unable to finish what it began."""
    on_its_way = any(isinstance(each, Walk) and each.actor == subject.id for each in res.agenda)
    halted = on_its_way and forbidden_by(subject, "crawl" if "crawling" in step.facts else "stride", ("move",))
    if not forbidden_by(subject) and not halted:
        return False
    if drop_action(res, subject.id, len(res.agenda)) and not subject.dead:
        res.note(subject.id, "cannot finish the action", "disrupted")
    return True


def _question(res: Resolution, step: ReactionWindow, reactor: Creature, found: list[Triggered]) -> str:
    subject = res.game.creatures[step.subject]
    index = waiting_blow(res, subject.id) if step.events == ("is-damaged",) else None
    pending = None if index is None else res.agenda[index]
    if isinstance(pending, ApplyDamage) and (
        subject.id == reactor.id or (subject.sheet.pc and subject.side == reactor.side)
    ):
        stakes = [STAKES[each.id](res.game, reactor, pending) for each in found if each.id in STAKES]
        return " ".join((_about_to_be_hurt(res.game, reactor, subject, pending), *stakes)).strip()
    return step.text if step.text and subject.id == reactor.id else f"{subject.name} {EVENTS[step.events[0]]}."


def _about_to_be_hurt(game: Game, reactor: Creature, subject: Creature, pending: ApplyDamage) -> str:
    """The attacker is named only if the one who is asked has noticed it."""
    source, amount = game.creatures.get(pending.blow.source) if pending.blow.source else None, damage_pending(pending)
    by = f" from {source.name}" if source and detection(game, reactor, source) < UNNOTICED else ""
    falls = amount >= subject.hp + subject.temp_hp + subject.resources.get("sp", 0)
    return f"{subject.name} is about to take {amount} damage{by}{', and fall to 0 HP' * falls}."


def _react(res: Resolution, step: ReactionWindow, reactor: Creature, triggered: Triggered, answer: Answer) -> None:
    subject, ability, source = res.game.creatures[step.subject], triggered.ability, triggered.source
    if is_readied(reactor, triggered):
        set_off(res, reactor, subject.id if subject.side != reactor.side else None, step)
        return
    aimed = aim(res.game, reactor, triggered, step, subject)
    assert aimed
    target, dc = answer.target or aimed.id, source.bound.get("dc")
    manner = Manner(reaction=True) if not triggered.compulsory else Manner(True, False, None, paid=False)
    inherited: dict[str, Any] = {
        "them": subject.id,
        "other": step.other,
        "bound": {"amount": step.amount, **source.bound} | ({PROVOKED: 1} if "moves" in step.events else {}),
    }
    if triggered.origin == "spell":
        slot, around = (
            next(iter(slots_left_for(reactor, triggered.id)), None),
            "emanation" in ability.area and reactor.at,
        )
        cast = Cast(reactor.id, triggered.id, slot, () if ability.targets == 0 or around else (target,), to=answer.to)
        begin_cast(res, replace(cast, path=answer.path, choose=answer.choose, with_=answer.with_), manner, **inherited)
        return
    if triggered.origin == "rule":
        inherited |= {"effect": source.effect, "maker": source.maker, "subject": source.subject, "own_dc": dc}
        inherited |= {"rider": triggered.compulsory, "aimed": False}
    weapon = answer.with_ or next((each for each in reactor.sheet.strikes if each == source.bound.get("weapon")), None)
    around = "emanation" in ability.area and reactor.at
    command = Act(
        reactor.id,
        triggered.id,
        None if around else target,
        with_=weapon,
        to=answer.to,
        path=answer.path,
        choose=answer.choose,
    )
    begin_ability(res, command, triggered.id, ability, triggered.origin in ("basic", "effect"), manner, **inherited)
    if isinstance(ability, BasicAction) and ability.revealing and triggered.id not in reactor.revealed:
        res.emit(FactRevealed(reactor.id, triggered.id, triggered.id))
    for effect in reactor.profile.effects if triggered.origin == "effect" else ():
        if effect.id == source.effect:  # a reaction that was prepared is used up
            end(res, reactor.id, effect, triggered.id)


@handles(Answer)
def _answer(res: Resolution, command: Answer) -> None:
    actor, prompt = res.creature(command.actor), res.game.prompt
    if prompt is None or prompt.actor != actor.id:
        raise invalid(f"Nothing is being asked of {actor.name}.")
    choice = (
        command.choice
        if command.choice in prompt.choices
        else res.game.book.other_names.get(slug(command.choice), slug(command.choice))
    )
    if choice not in prompt.choices:
        raise unknown("choice", command.choice, prompt.choices)
    res.dice.take_up(prompt.typed)
    if prompt.roll and choice == "roll" and not res.dice.can_give(prompt.roll, prompt.check):
        raise Refusal("missing-dice", f"{prompt.text[:-1]}, and give the result with the answer.")
    res.emit(Answered(actor.id, choice))
    res.resumed, res.overridden = True, res.overridden or prompt.overridden
    res.agenda = list(upgraded(prompt.steps))[::-1]
    if prompt.roll:
        res.dice.kept = list(prompt.draws)
        res.dice.left_to_the_server = actor.id if choice == "server" else None
    elif prompt.draws and prompt.draws[-1].offered:
        *earlier, save = prompt.draws
        res.dice.kept = [*earlier, save if choice == "pass" else thrown_away(save)]
    else:
        res.answer = replace(command, choice=choice, with_=command.with_ and weapon_named(actor, command.with_))


@handles(Prefer)
def _prefer(res: Resolution, command: Prefer) -> None:
    actor = res.creature(command.actor)
    old = res.game.preferences.get(actor.id, Preference())
    known = [*actor.profile.reactions, "aid", "readied", "heroic-recovery", "hero-point"]
    policies = {res.game.book.other_names.get(name, name): policy for name, policy in command.reactions.items()}
    for name in policies:
        if name not in known:
            raise unknown(f"reaction of {actor.name}'s named", name, known)
    real_dice = old.real_dice if command.real_dice is None else command.real_dice
    own_saves = old.own_saves if command.own_saves is None else command.own_saves
    res.emit(PreferenceSet(actor.id, Preference(real_dice, old.reactions | policies, own_saves)))
