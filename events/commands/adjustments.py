"""What a command's sender puts in by hand, in place of what the sheets and the map give."""

from functools import cache
from typing import TypeVar

from msgspec.structs import replace

from turnlog.events.commands import Command, GiveEffect, Ready, Together
from turnlog.events.commands.base import BaseCommand
from turnlog.rules.modifiers import Modifier

_C = TypeVar("_C", bound=BaseCommand)
_FIELDS = ("modifiers", "cover", "flanking", "multipliers")
_LONGEST_PART = 33  # of the source and of the name, as a modifier's source holds 80 letters


def adjustments(command: Command) -> list[str]:
    """Name the fields that it carries."""
    if type(command) is Together:
        return [name for each in command.commands for name in adjustments(each)]
    meant = command.action if type(command) is Ready else command
    found = []
    for name in _fields_of(type(meant)):
        if getattr(meant, name) not in (None, ()):
            found.append(name)
    return found


@cache
def _fields_of(kind: type[BaseCommand]) -> list[str]:
    return [name for name in _FIELDS if name in kind.__struct_fields__]


def entered_by(command: _C, name: str) -> _C:
    """Put that name on each of its modifiers, so that none can pass for an effect wherever the roll is shown."""
    if isinstance(command, Ready):
        return replace(command, action=entered_by(command.action, name))
    modifiers = getattr(command, "modifiers", ())
    if not modifiers or isinstance(command, GiveEffect):  # an effect's are told under its own name
        return command
    return replace(command, modifiers=tuple(_marked(each, name) for each in modifiers))


def _marked(modifier: Modifier, name: str) -> Modifier:
    claimed = "".join(each for each in modifier.source[:_LONGEST_PART] if each.isprintable())
    return replace(modifier, source=f"{claimed}, " * bool(claimed) + f"entered by {name[:_LONGEST_PART]}")
