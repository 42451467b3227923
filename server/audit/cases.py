"""All that there is to say of one disputed command: how it was played, each change to it, and what came of that."""

from turnlog.content.reports.case import Case, Change
from turnlog.events import facts
from turnlog.events.commands import Answer
from turnlog.projections.audit.differences import differences
from turnlog.projections.audit.shapes import Account, Replayed
from turnlog.projections.timeline import Leaf, is_a_move
from turnlog.projections.views.desk_view import desk_fields, seat_name
from turnlog.projections.views.shapes import LogLine
from turnlog.referee.history.correcting import MOST_REPLAYED
from turnlog.server.audit.reader import Reader
from turnlog.server.audit.searching import search
from turnlog.server.audit.why import why_of_an_entry
from turnlog.server.messages.requests import Search

_CONTEXT = 4  # entries on each side
_MOST_CHANGES = 20
_MOST_ANSWERS = 100


async def case_of(reader: Reader, number: int) -> Case:
    """Of an entry; or, given the entry of a dispute or its ruling, of the one that it is about."""
    leaf, standings = await reader.leaf(number), [reader.now]
    for event in leaf.entry.events if await reader.account(number) else ():
        if isinstance(event, facts.Disputed | facts.RuledOn):
            raised = number if isinstance(event, facts.Disputed) else event.dispute
            standings.insert(0, leaf.after)  # it may be too old for the present one
            number = next(each.entry for each in leaf.after.desk.disputes if each.raised == raised)
            leaf = await reader.leaf(number)
    why, cursors = await why_of_an_entry(reader, number), reader.table.cursors
    played = await _with_its_answers(reader, leaf)
    kin = sorted({entry for each in played for entry in reader.lineage.entries(each.entry.opening.number)})
    its_cursors = set(map(cursors.of, kin))
    shown = (each for standing in standings for each in desk_fields(standing, reader.audience, cursors.of)["disputes"])
    disputes = {each["id"]: each for each in shown if each["at"] in its_cursors}
    last = played[-1]
    changes = [await _change(reader, each) for each in kin[-_MOST_CHANGES:] if each > last.entry.opening.number]
    if dropped := await _dropping(reader, kin):
        changes.append(dropped)
    earlier, _ = await search(reader, Search(before=cursors.of(number), limit=_CONTEXT))
    later, _ = await search(reader, Search(after=cursors.of(last.entry.opening.number), limit=_CONTEXT))
    present = reader.lineage.present(number) if is_a_move(leaf.entry) else number
    return Case(
        reader.table.id, seat_name(reader.seat), reader.audience.everything, why, await _accounts(reader, played[1:]),
        await _accounts(reader, [await reader.leaf(each) for each in kin[:_MOST_CHANGES] if each < number]),
        reader.view(leaf.before.game), reader.view(last.after.game), reader.view(reader.now.game), earlier, later,
        list(disputes.values()), [each for each in changes if each], present is not None,
        reader.table.notary.sign(leaf) if reader.now.desk.key == reader.table.notary.public_key else "",
    )  # fmt: skip


async def _accounts(reader: Reader, leaves: list[Leaf]) -> list[Account]:
    return [account for each in leaves if (account := await reader.account(each.entry.opening.number))]


async def _with_its_answers(reader: Reader, first: Leaf) -> list[Leaf]:
    found, number = [first], first.entry.opening.number
    if first.after.game.prompt and number < reader.last:
        async for leaf in reader.archive.leaves(number + 1, min(reader.last, number + _MOST_ANSWERS)):
            if isinstance(leaf.entry.opening.command, Answer) and leaf.before.line.point == found[-1].after.line.point:
                found.append(leaf)
    return found


async def _lines(reader: Reader, entries: tuple[int, ...]) -> list[LogLine]:
    return [line for each in entries if (account := await reader.account(each)) for line in account.log]


async def _change(reader: Reader, number: int) -> Change | None:
    """Return how that later entry of the command differs, or None if it went just as before."""
    redecided, account = reader.now.desk.redecided.get(number), await reader.account(number)
    if redecided is None or account is None:
        return None
    was = await _lines(reader, redecided.was)
    if not redecided.changed and _gist(was) == _gist(account.log):
        return None
    leaf = await reader.leaf(number)
    if leaf.entry.opening.unfinished:
        return await _correction(reader, number, account)
    result = differences(reader.view(leaf.before.game), reader.view(leaf.after.game))
    return Change("A second roll, or the GM's ruling on the roll", account, account, [], result, account.taken_back)


async def _dropping(reader: Reader, kin: list[int]) -> Change | None:
    """Find the correction that left the command out, if there was one."""
    desk = reader.now.desk
    closing = desk.left_out.get(kin[-1])
    return await _correction(reader, closing, None) if closing else None


async def _correction(reader: Reader, within: int, itself: Account | None) -> Change | None:
    closing = await reader.leaf(within)
    async for leaf in reader.archive.leaves(within, min(reader.last, within + MOST_REPLAYED + 2)):
        closing = leaf if closing.entry.opening.unfinished else closing
    event, end = closing.entry.events[0], closing.entry.opening.number
    assert isinstance(event, facts.Corrected)
    moves = []
    async for leaf, account in reader.forward(event.before + 2, end - 1):
        redecided = reader.now.desk.redecided.get(leaf.entry.opening.number)
        was = await _lines(reader, redecided.was) if redecided else []
        if leaf.entry.opening.number != within and _gist(was) != _gist(account.log):
            moves.append(Replayed(was, account.log))
    for each in event.dropped:
        point = (await reader.archive.standing(each.entry)).line.point
        if was := await _lines(reader, point.entries if point else ()):
            moves.append(
                Replayed(was, [], each.reason if reader.audience.everything else "It could no longer be done.")
            )
    told, before = await reader.account(end), await reader.archive.standing(event.before)
    result = differences(reader.view(before.game), reader.view(closing.after.game))
    undone = not reader.lineage.stands(within) if itself else not reader.now.line.holds(end)
    return Change("The correction", told, itself, moves, result, undone) if told else None


def _gist(lines: list[LogLine]) -> list[str]:
    """Who entered something by hand is worded differently once a correction has decided it again."""
    return [each.text for each in lines if each.kind not in ("adjusted", "warning")]
