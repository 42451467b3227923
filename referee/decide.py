"""The referee's one door: scenes, the live server and the tests all come through here."""

from collections.abc import Sequence
from typing import NamedTuple

from turnlog.events.commands import (
    Act,
    Answer,
    BaseCommand,
    ByActor,
    Check,
    Command,
    EndTurn,
    Overrule,
    Prefer,
    Ready,
    Redo,
    Reroll,
    Undo,
)
from turnlog.events.facts import Event, Rewound
from turnlog.events.records import Draw, Seat
from turnlog.projections.detection import UNDETECTED, UNNOTICED
from turnlog.projections.state import Game
from turnlog.projections.timeline import Timeline
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.sight import Watch, best_of, eyes_of
from turnlog.referee import (  # noqa: F401
    gm,
    history,
    revealing,
    roster,
)
from turnlog.referee.actions import checks, outcomes, reactions, subordinates  # noqa: F401 - each registers its rules
from turnlog.referee.dice import Dice, Throw
from turnlog.referee.gear import commands as gear_commands  # noqa: F401
from turnlog.referee.gear import upkeep  # noqa: F401
from turnlog.referee.health import perils  # noqa: F401
from turnlog.referee.lasting import auras, commands  # noqa: F401
from turnlog.referee.magic import casting, counteracting, summoning  # noqa: F401
from turnlog.referee.map import drawing, jumping, stealth  # noqa: F401
from turnlog.referee.play import COMMANDS, Play
from turnlog.referee.refusal import Refusal, invalid
from turnlog.referee.turns import delay, downtime, encounter  # noqa: F401
from turnlog.rules.data import CreatureId, RuleError
from turnlog.rules.names import slug, unknown
from turnlog.rules.tables.actions import LEFT_TO_THE_GM, OTHER_NAMES

GM = Seat("gm", "gm")
# Actions for which a player passes on a DC that is theirs to choose or that the GM has told them, or picks the skill.
OWN_DC = {"aid", "assist-recovery", "balance", "battle-medicine", "climb", "swim", "treat-wounds", *LEFT_TO_THE_GM}
_OWN_SKILL = {"aid", "disable-a-device", "escape", "recall-knowledge", *LEFT_TO_THE_GM}


class Ruling(NamedTuple):
    events: Sequence[Event]
    game: Game
    draws: tuple[Draw, ...] = ()


def decide(timeline: Timeline, command: Command, seat: Seat = GM, throw: Throw | None = None) -> Ruling:
    """Raises a Refusal, or returns what happened. It changes nothing: the caller records the ruling."""
    own = authorize(timeline.game, command, seat)
    try:
        if isinstance(command, Undo | Redo):
            event = history.undo(timeline, command) if isinstance(command, Undo) else history.redo(timeline)
            return Ruling([event], timeline.back_at(event.to))
        play = Play(timeline.game, Dice(command, throw, own), command.override is not None)
        if isinstance(command, Reroll | Overrule):
            play = _again(play, timeline, command)
        else:
            begin(play, command)
            play.run()
        if not play.game.prompt and any(each.profile.depends_on_others for each in play.game.creatures.values()):
            summoning.send_back(play)
            auras.settle_auras(play)
            stealth.reveal_the_exposed(play)
            play.run()
    except RuleError as error:
        raise invalid(str(error)) from None
    return Ruling(play.events, play.game, tuple(play.dice.draws))


def _again(play: Play, timeline: Timeline, command: Reroll | Overrule) -> Play:
    """The answers that were given stand, wherever their questions come up again."""
    play.dice.kept = history.changed_draws(play, timeline, command)
    latest = timeline.line[-1]
    play.dice.add_spares(latest.command, latest.draws)
    again = Play(timeline.back_at(latest.base), play.dice, latest.command.override is not None)
    rule = "hero-point" if isinstance(command, Reroll) else "gm"
    again.events.append(Rewound(latest.base, latest.entries, command.actor, rule))
    begin(again, latest.command)
    again.run()
    for answer in latest.answers:
        prompt = again.game.prompt
        if (
            prompt
            and not (prompt.roll or prompt.draws)
            and prompt.actor == answer.actor
            and answer.choice in prompt.choices
        ):
            begin(again, answer)
            again.run()
    return again


def begin(play: Play, command: Command) -> None:
    """Check a command and pay for it, leaving its steps to be run."""
    if play.game.prompt and not isinstance(command, Answer | Prefer):
        raise Refusal("not-your-turn", "The table is waiting for an answer; the GM can give it for anyone.")
    COMMANDS[type(command)](play, command)


def controlled_by(game: Game, seat: Seat) -> frozenset[CreatureId]:
    """A player's creatures and their minions. An ID that has since gone to a stranger is no longer theirs."""
    knows = Audience.of(seat).knows
    return frozenset(
        each.id for each in game.creatures.values() if (each.sheet.master or each.id) in seat.creatures and knows(each)
    ) | {name for name in seat.creatures if name in game.creatures and knows(game.creatures[name])}


def authorize(game: Game, command: BaseCommand, seat: Seat) -> frozenset[CreatureId] | None:
    """The creatures whose dice this seat may give; None for all."""
    if command.override is not None and not command.override.strip() and seat.role == "gm":
        raise invalid("An override needs its reason.")
    if seat.role == "gm":
        return None
    if seat.role != "player":
        raise Refusal(
            "forbidden", f"This seat is for watching: a {seat.role} sends no commands.".replace("a a", "an a")
        )
    if not isinstance(command, ByActor | Check | EndTurn):
        raise Refusal("forbidden", f"Only the GM can use {command.verb}.")
    if command.override is not None:
        raise Refusal("forbidden", "Only the GM can override the rules.")
    own = controlled_by(game, seat)
    if isinstance(command, EndTurn) and (command.actor in own or command.actor is None):
        if game.turn not in own and game.encounter:
            code = "forbidden" if command.actor is None else "not-your-turn"
            raise Refusal(code, "It is not your turn to end.")  # type: ignore[arg-type]
    elif command.actor not in own:
        raise Refusal("forbidden", "You can command only your own creatures.")
    meant = command.action if isinstance(command, Ready) else command
    if isinstance(meant, Act):
        action = OTHER_NAMES.get(slug(meant.action), slug(meant.action))
        if meant.dc is not None and action not in OWN_DC:
            raise Refusal("forbidden", "Only the GM can set the DC of that action.")
        if meant.stat is not None and action not in _OWN_SKILL:
            raise Refusal("forbidden", "Only the GM can change what is rolled for that action.")
    _check_targets_are_known(game, meant, Audience.of(seat))
    return own


def _check_targets_are_known(game: Game, command: BaseCommand, audience: Audience) -> None:
    """To a player, an unnoticed creature is refused in the very words of one that does not exist."""
    named = (getattr(command, "target", None), *getattr(command, "targets", ()), *getattr(command, "helpers", ()))
    for name in [each for each in named if each is not None]:
        target = game.creatures.get(name)
        if target and audience.knows(target):
            continue
        state = best_of(game, eyes_of(game, audience), target, {}) if target else UNNOTICED
        if state is UNNOTICED:
            sight = Watch(audience, game).sight
            raise invalid(
                str(unknown("creature", name, [each for each in game.creatures if sight.get(each) is not UNNOTICED]))
            )
        if target and state is UNDETECTED:
            raise invalid(f"You don't know where {target.name} is; Seek it, or Strike a square.")
