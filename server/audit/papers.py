"""The files that a seat can take away: an encounter's summary, a dispute's report, and a scene."""

import asyncio
from bisect import bisect_right

from turnlog.content.reports.case import dispute_report
from turnlog.content.reports.pages import summary_report
from turnlog.content.reports.plots import plots_of
from turnlog.content.reports.spreadsheet import csv_of
from turnlog.content.reports.transcript import reaches_back, setting_of, transcript
from turnlog.projections.audit.summing import Scorer
from turnlog.referee.refusal import invalid
from turnlog.server.audit.cases import case_of
from turnlog.server.audit.reader import Reader
from turnlog.server.limits import LONGEST_SCENE
from turnlog.server.messages.replies import File, Summed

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
    found = scorer.summary(reader.now.game.cards, cursor)
    listed = {str(count): cursor(each) for count, each in list(enumerate(line.encounters, 1))[-_ENCOUNTERS_LISTED:]}
    page = summary_report(f"{reader.now.game.title}: encounter {ordinal}", found)
    return Summed(ordinal, listed, found, plots_of(found), csv_of(found), page)


async def report(reader: Reader, number: int) -> File:
    case = await case_of(reader, number)
    assert case.why.entry
    return File(f"dispute-{case.why.entry.cursor[:8]}.html", dispute_report(case))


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
