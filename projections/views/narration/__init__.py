"""From an entry's events to the lines that one audience reads. An event with no teller is told to nobody.

Words that the GM would not be told in the same entry must be listed in vague.py.
"""

from msgspec.structs import replace

from turnlog.events import facts
from turnlog.events.commands import Ask, Check, Heal, Hurt
from turnlog.events.entry import Entry
from turnlog.events.records import Seat
from turnlog.projections.detection import UNNOTICED
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.narration import (  # noqa: F401
    campaign_lines,
    card_lines,
    creature_lines,
    roll_lines,
    table_lines,
)
from turnlog.projections.views.narration.adjustment_lines import adjustment_line
from turnlog.projections.views.narration.teller import TOLD, Moment, Teller
from turnlog.projections.views.shapes import LogLine
from turnlog.rules.editions import cited
from turnlog.rules.names import plural

_CHECKS = (Check, Ask)


def narrate(
    entry: Entry, before: Moment, after: Moment, audience: Audience, sender: Seat | None = None
) -> list[LogLine]:
    command, teller = entry.opening.command, Teller(audience, before, after, entry, sender)
    if not audience.everything and isinstance(command, _CHECKS) and command.secret:
        return []
    if (
        teller.lost
        and isinstance(command, Hurt | Heal)
        and {command.target, *command.targets} - {None} <= teller.lost.keys()
    ):
        return []
    events = [event for event in entry.events if not teller.misses(event)] if teller.lost else entry.events
    lines = [line for event in events if type(event) in TOLD and (line := TOLD[type(event)](teller, event))]
    for name, state in before.sight.items():
        if state is UNNOTICED and after.sight.get(name) is not UNNOTICED and name in after.game.creatures:
            lines.append(LogLine(f"{teller.name(name)} is noticed", "detection", (), "action"))
    if command and lines and (adjusted := adjustment_line(teller, command)):
        lines.insert(1, adjusted)
    if command and command.override is not None and (lines or audience.everything):
        reason = f": {command.override}" if audience.everything else ""
        lines.insert(0, LogLine(f"The GM overrides the rules{reason}", "gm"))
    if after.game.book.citations:
        return [replace(line, rule=cited(line.rule, after.game.switches.edition)) for line in lines]
    return lines


def retracing(entry: Entry, seen: tuple[int, int], sees_all: bool) -> list[LogLine]:
    """`seen` is how many moves that the audience saw anything of were taken back, and how many were put back."""
    match event := entry.events[0]:
        case facts.Undone() | facts.Redone():
            undoing = isinstance(event, facts.Undone)
            who = "A player" if isinstance(event, facts.Undone) and event.by_a_player else "The GM"
            if sees_all and event.moves and not all(seen):  # it may be more than the feed has followed
                seen = (event.moves, 0) if undoing else (0, event.moves)
            counts = zip(("takes back", "puts back"), seen, strict=True)
            done = " and ".join(f"{verb} {plural(count, 'move')}" for verb, count in counts if count)
            return [
                LogLine(f"{who} {done}" if done else "The GM goes to another point in the game", "gm", (), "action")
            ]
        case facts.Corrected() if sees_all:
            dropped = tuple(
                f"Entry {each.entry} ({each.verb}) no longer holds: {each.reason}" for each in event.dropped
            )
            later = f"{plural(event.later, 'later command')} {'follows' if event.later == 1 else 'follow'}"
            text = f"The GM corrects entry {event.entry}, and {later} from that"
            return [
                LogLine(
                    text if event.later else f"The GM corrects entry {event.entry}", "correction", dropped, "action"
                )
            ]
        case facts.Corrected():
            return [LogLine("The GM has corrected an earlier move", "correction", (), "action")]
    return []
