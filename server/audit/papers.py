"""The files that a seat can take away: an encounter's summary, a dispute's report, and a scene."""

import asyncio
from bisect import bisect_right

from turnlog.content.reports.pages import Case, dispute_report, summary_report
from turnlog.content.reports.plots import plots_of
from turnlog.content.reports.spreadsheet import csv_of
from turnlog.content.reports.transcript import reaches_back, setting_of, transcript
from turnlog.events import facts
from turnlog.projections.audit.summing import Scorer
from turnlog.projections.views.desk_view import desk_fields, seat_name
from turnlog.referee.refusal import invalid
from turnlog.server.audit.reader import Reader
from turnlog.server.audit.why import why_of_an_entry
from turnlog.server.limits import LONGEST_SCENE
from turnlog.server.messages.replies import File, Summed
from turnlog.server.messages.requests import Search

_CONTEXT = 4  # entries on each side
_ENCOUNTERS_LISTED = 200


async def summary(reader: Reader, number: int) -> Summed:
    """Of the last encounter on the line of play to have begun by then."""
    line, cursor = reader.now.line, reader.table.cursors.of
    ordinal = bisect_right(line.encounters, number)
    if not ordinal:
        raise invalid("No encounter had begun by then.")
    first = line.encounters[ordinal - 1]
    scorer = Scorer(reader.audience, line, (await reader.archive.standing(first - 1)).game)
    async for leaf in reader.archive.leaves(first, reader.last):
        scorer.take(leaf)
        if scorer.over:
            break
    found = scorer.summary()
    listed = {str(count): cursor(each) for count, each in list(enumerate(line.encounters, 1))[-_ENCOUNTERS_LISTED:]}
    page = summary_report(f"{reader.now.game.title}: encounter {ordinal}", found)
    return Summed(ordinal, listed, found, plots_of(found), csv_of(found), page)


async def report(reader: Reader, number: int) -> File:
    """Of an entry; or, given the entry of a dispute or its ruling, of the one that it is about."""
    leaf, desks = await reader.leaf(number), [reader.now.desk]
    for event in leaf.entry.events if await reader.account(number) else ():
        if isinstance(event, facts.Disputed | facts.RuledOn):
            raised = number if isinstance(event, facts.Disputed) else event.dispute
            desks.insert(0, leaf.after.desk)  # it may be too old for the present one
            number = next(each.entry for each in leaf.after.desk.disputes if each.raised == raised)
            leaf = await reader.leaf(number)
    why, cursors = await why_of_an_entry(reader, number), reader.table.cursors
    cursor = cursors.of(number)
    shown = (each for desk in desks for each in desk_fields(desk, reader.audience, cursors.of)["disputes"])
    disputes = {each["id"]: each for each in shown if each["at"] == cursor}
    earlier, _ = await reader.search(Search(before=cursor, limit=_CONTEXT))
    later, _ = await reader.search(Search(after=cursor, limit=_CONTEXT))
    case = Case(
        reader.table.id, seat_name(reader.seat), reader.audience.everything, why, reader.view(leaf.before.game),
        reader.view(leaf.after.game), earlier, later, list(disputes.values()),
    )  # fmt: skip
    return File(f"dispute-{cursor[:8]}.html", dispute_report(case))


async def scene(reader: Reader, first: int, last: int) -> File:
    """It starts from the latest state before the stretch that sheets can say in full."""
    reader.need_secrets("save a scene, which holds every sheet")
    if first > last:
        raise invalid("That stretch ends before it begins.")
    while (await reader.leaf(last)).entry.opening.unfinished and last < reader.last:
        last += 1
    began = (await reader.archive.standing(first)).line.encounters
    for start in dict.fromkeys((max(1, first - 1), *(each - 1 for each in reversed(began)), 1)):
        if last - start > LONGEST_SCENE:
            break
        leaf = await reader.leaf(start)
        if leaf.entry.opening.unfinished or not (setting := await asyncio.to_thread(setting_of, leaf.after.game)):
            continue
        leaves = [leaf async for leaf in reader.archive.leaves(start + 1, last)]
        if leaves and not reaches_back(leaves, start):
            return File(f"scene-{first}-{last}.json", await asyncio.to_thread(transcript, *setting, leaves, first))
    raise invalid(
        f"A scene holds 1 to {LONGEST_SCENE:,} entries, with those that lead up to it; export the table instead."
    )
