"""Which seat may send which command, and with which of its fields."""

from turnlog.events.commands import Act, Check, Command, EndTurn, Prefer, Ready, Undo
from turnlog.events.commands.adjustments import adjustments
from turnlog.events.commands.base import BaseCommand, ByActor
from turnlog.events.commands.campaign import Buy, Plan, Sell
from turnlog.events.records import Seat
from turnlog.projections.detection import UNDETECTED, UNNOTICED
from turnlog.projections.state import Game
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.sight import Watch, best_of, eyes_of
from turnlog.referee.refusal import Refusal, invalid
from turnlog.rules.data import CreatureId
from turnlog.rules.names import slug, unknown

NOT_LET_IN = "The GM has yet to let this seat in."


def controlled_by(game: Game, seat: Seat) -> frozenset[CreatureId]:
    """A player's creatures and their minions. An ID that has since gone to a stranger is no longer theirs."""
    knows = Audience.of(seat).knows
    own, creatures = seat.creatures, game.creatures.values()
    return frozenset([each.id for each in creatures if (each.id in own or each.sheet.master in own) and knows(each)])


def authorize(game: Game, command: Command, seat: Seat) -> frozenset[CreatureId] | None:
    """The creatures whose dice this seat may give; None for all."""
    if command.override is not None and not command.override.strip() and seat.role == "gm":
        raise invalid("An override needs its reason.")
    if seat.role == "gm":
        return None
    if seat.role != "player":
        raise Refusal(
            "forbidden", f"This seat is for watching: a {seat.role} sends no commands.".replace("a a", "an a")
        )
    if seat.waiting:
        raise Refusal("forbidden", NOT_LET_IN)
    _check_the_house_rules(game, command)
    if isinstance(command, Undo):
        return frozenset()  # whether it may is for the undo to say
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
        action = game.book.actions.get(game.book.other_names.get(slug(meant.action), slug(meant.action)))
        if meant.dc is not None and not (action and action.own_dc):
            raise Refusal("forbidden", "Only the GM can set the DC of that action.")
        if meant.stat is not None and not (action and action.own_skill):
            raise Refusal("forbidden", "Only the GM can change what is rolled for that action.")
    if isinstance(meant, Plan | Buy | Sell):
        _check_terms_are_the_players(game, meant)
    if not own.issuperset(getattr(meant, "willing", ())):
        raise Refusal("forbidden", "Only its own player, or the GM, can have a creature forgo its save.")
    _check_targets_are_known(game, meant, Audience.of(seat))
    return own


def _check_the_house_rules(game: Game, command: Command) -> None:
    switches, meant = game.switches, command.action if isinstance(command, Ready) else command
    if switches.server_dice_only and (
        any(each.dice or each.totals for each in (command, meant))
        or (isinstance(command, Prefer) and command.real_dice)
    ):
        raise Refusal("forbidden", "At this table the server rolls all the players' dice.")
    if switches.only_gm_adjusts and adjustments(command):
        raise Refusal("forbidden", "At this table only the GM adds a modifier, cover or flanking by hand.")


def _check_terms_are_the_players(game: Game, command: Plan | Buy | Sell) -> None:
    for field in ("item", "price", "dc"):
        if getattr(command, field, None) is not None:
            raise Refusal("forbidden", f'Only the GM can give the "{field}" for that.')
    if isinstance(command, Plan) and not isinstance(command.new, str | None):
        raise Refusal("forbidden", "Only the GM can give the feat to retrain into.")
    if isinstance(command, Plan) and (command.level or 0) > game.creatures[command.actor].sheet.level:
        raise Refusal("forbidden", "Only the GM can offer a job above your own level.")


def _check_targets_are_known(game: Game, command: BaseCommand, audience: Audience) -> None:
    """To a player, an unnoticed creature is refused in the very words of one that does not exist."""
    named = [getattr(command, field, None) for field in ("target", "second_target", "ally")]
    named += (*getattr(command, "targets", ()), *getattr(command, "helpers", ()))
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
