"""The line that says what a command's sender put in by hand."""

from turnlog.events.commands import Command, Correct, GiveEffect, Ready, Together
from turnlog.events.commands.adjustments import adjustments
from turnlog.projections.views.narration.teller import Teller
from turnlog.projections.views.shapes import LogLine
from turnlog.rules.modifiers import Modifier
from turnlog.rules.names import signed
from turnlog.rules.tables.statistics import SAVES


def adjustment_line(teller: Teller, command: Command) -> LogLine | None:
    """It is for those who know the actor's numbers. A correction's commands may hold the GM's changes too."""
    if not adjustments(command) or isinstance(command, GiveEffect | Together | Correct):
        return None
    if not teller.knows(getattr(command, "actor", None)):
        return None
    meant = command.action if isinstance(command, Ready) else command
    again = teller.entry.opening.unfinished
    modifiers = getattr(meant, "modifiers", ())
    parts = [_in_words(each, again) for each in modifiers if teller.audience.everything or _is_its_own(teller, each)]
    if cover := getattr(meant, "cover", None):
        parts.append("no cover" if cover == "none" else f"{cover} cover")
    if (flanking := getattr(meant, "flanking", None)) is not None:
        parts.append("flanking" if flanking else "no flanking")
    parts += [f"damage × {each}" for each in getattr(meant, "multipliers", ())]
    text = f"Entered by {'hand' if again else teller.by}: {'; '.join(parts)}"
    return LogLine(text, "adjusted", (), "adjusted") if parts else None


def _is_its_own(teller: Teller, modifier: Modifier) -> bool:
    """What the GM adds to a foe's defence is as secret as the rest of that."""
    return teller.by_a_player or modifier.to not in (*teller.game.book.armor_classes, *SAVES, "saves")


def _in_words(modifier: Modifier, marked: bool) -> str:
    source = "".join(each for each in modifier.source[:80] if each.isprintable())
    named = f" ({source})" if marked else f" (“{source}”)"
    return f"{signed(modifier.value)} {modifier.type} to {modifier.to}" + named * bool(source)
