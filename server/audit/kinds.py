"""The kinds by which an entry can be searched for."""

from itertools import chain
from operator import attrgetter

from turnlog.events import facts
from turnlog.events.commands import Correct, Overrule, Redo, Reroll, Together, Undo
from turnlog.events.commands.adjustments import adjustments
from turnlog.projections.timeline import Leaf
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.shapes import LogLine

_KINDS: dict[type, str] = {Undo: "undo", Redo: "undo", Reroll: "reroll", Overrule: "override", Correct: "correction"}
_RULE, _WORKING = attrgetter("rule"), attrgetter("working")
_AT_THE_DESK = {
    facts.Said: "chat",
    facts.Disputed: "dispute",
    facts.RuledOn: "dispute",
    facts.TakeBackAsked: "undo",
    facts.TakeBackDeclined: "undo",
}


def kinds_of(leaf: Leaf, log: list[LogLine], audience: Audience) -> list[str]:
    """For most seats, only what their lines already show."""
    opening, command = leaf.entry.opening, leaf.entry.opening.command
    seat = leaf.after.desk.seats.get(opening.seat)
    open_book = seat is not None and audience.hears(seat)
    kinds = [command.verb] if command and open_book else []
    if type(command) is Together and open_book:
        kinds += [each.verb for each in command.commands]
    if type(command) in _KINDS and (open_book or any(line.rule in ("gm", "correction") for line in log)):
        kinds.append(_KINDS[type(command)])
    if command and command.override is not None and any(line.text.startswith("The GM overrides") for line in log):
        kinds.append("override")
    kinds += _of_its_dice(leaf, log, audience)
    if command and open_book and adjustments(command):
        kinds.append("adjusted")
    if opening.unfinished:
        kinds.append("correction")
    if command is None:
        kinds += ["reveal_dice"] * any(isinstance(each, facts.DiceRevealed) for each in leaf.entry.events)
    if not _AT_THE_DESK.keys().isdisjoint(map(type, leaf.entry.events)):
        kinds += [_AT_THE_DESK.get(type(event), "") for event in leaf.entry.events]
    kinds += map(_RULE, log)
    return list(dict.fromkeys(filter(None, kinds)))


def _of_its_dice(leaf: Leaf, log: list[LogLine], audience: Audience) -> list[str]:
    working = "\n".join(chain(("",), *map(_WORKING, log), ("",)))
    if audience.everything:
        typed = any(each.typed and not each.kept for each in leaf.entry.opening.draws)
    else:
        typed = "(real dice)\n" in working
    return ["reroll"] * ("\na Hero Point" in working or "\nrerolled a " in working) + ["typed"] * typed
