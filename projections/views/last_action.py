"""A few words for the action that an undo would take back."""

from collections.abc import Sequence
from functools import cache

from turnlog.events import commands
from turnlog.events.commands import Command
from turnlog.projections.state import Game
from turnlog.projections.timeline import Standing
from turnlog.rules.data import CreatureId
from turnlog.rules.names import plural, title

_MOST_NAMED = 3
_VERBS = {
    "start": "Roll initiative", "end": "End the encounter", "draw": "Draw on the map", "map": "Set out a map",
    "clear_map": "Put the map away", "card": "A by-hand card", "temp_hp": "Temporary HP", "award": "Hero Points",
    "pin": "A note", "unpin": "Take down a note", "revise": "Edit the sheet", "heal": "Healing",
}  # fmt: skip


def last_action(standing: Standing) -> str | None:
    line = standing.line
    if not line.head:
        return None
    if line.point is None or line.point.entry != line.head:
        return "The correction"
    return in_words(standing.game, line.point.command)


def in_words(game: Game, command: Command) -> str:
    if isinstance(command, commands.Together):
        first, *rest = command.commands
        if command.label or any(type(each) is not type(first) for each in rest):
            return command.label or plural(len(command.commands), "change")
        return _aimed(game, _what(first), [name for each in command.commands for name in _targets(each)])
    words, actor = _aimed(game, _what(command), _targets(command)), getattr(command, "actor", None)
    return f"{_name(game, actor)}: {words}" if actor else words


def _what(command: Command) -> str:
    match command:
        case commands.Strike() | commands.Stride() | commands.EndTurn():
            pass  # the commonest, which their verbs name
        case commands.Cast():
            return title(command.spell)
        case commands.Act():
            return title(command.action)
        case commands.Gain():
            return title(command.condition) + (f" {command.value}" if type(command.value) is int else "")
        case commands.Lose():
            return f"End {command.condition}"
        case commands.GiveEffect():
            return command.label or title(command.name)
        case commands.Hurt():
            return f"{command.damage} damage"
        case commands.Check() | commands.Ask():
            return f"{title(command.stat)} check"
        case commands.Adjust() if command.at:
            return "Place"
    return _verb_in_words(command.verb)


@cache
def _verb_in_words(verb: str) -> str:
    return _VERBS.get(verb) or verb.replace("_", " ").capitalize()


def _targets(command: Command) -> Sequence[CreatureId]:
    one = getattr(command, "target", None) or getattr(command, "creature", None)
    return [one] if one else getattr(command, "targets", ())


def _aimed(game: Game, what: str, targets: Sequence[CreatureId]) -> str:
    if len(targets) > _MOST_NAMED:
        return f"{what} ({len(targets)} creatures)"
    return f"{what} ({', '.join([_name(game, each) for each in targets])})" if targets else what


def _name(game: Game, creature: CreatureId) -> str:
    return game.creatures[creature].name if creature in game.creatures else title(creature)
