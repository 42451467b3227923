"""What must hold after any fault."""

from collections import Counter

import msgspec
from hosting import eventually
from msgspec.structs import replace

from turnlog.events.entry import seal, unseal
from turnlog.events.verifying import verify
from turnlog.projections.timeline import Timeline
from turnlog.projections.views.audience import Audience
from turnlog.referee.decide import decide, leaves_of
from turnlog.rules.fair_dice import SeededDice, seed_of
from turnlog.server.copying.copies import exported
from turnlog.server.feed import Feed
from turnlog.server.messages.replies import encode
from turnlog.server.seats.keys import Cursors, token_hash


async def check(party, store):
    row = await store.table(party.gm.table)
    log = [stored async for stored in store.stream(row.id)]
    openings = [unseal(stored).opening for stored in log]
    commands = [each for each in openings if each.command and not each.unfinished]
    each_acknowledged_command_is_there_once(party, commands)
    timeline = no_command_is_half_there(row, log)
    await the_chain_verifies(store, log)
    await all_seats_converge(party, store, row, timeline, commands)


def each_acknowledged_command_is_there_once(party, commands):
    assert party.sent == len(party.acknowledged) + len(party.refused)
    assert Counter(each.id for each in commands if each.id not in party.refused) == Counter(party.acknowledged)
    for each in commands:
        if each.id in party.refused:
            resent_after = party.refused[each.id]
            assert resent_after is not None, f"{each.id} was refused, and stored"
            assert each.number > resent_after, f"{each.id} was stored, and then refused"


def no_command_is_half_there(row, log):
    """Each is decided again on the entries before it, and must come to the very bytes that were stored."""
    timeline, waiting = Timeline(), []
    for stored in log:
        entry = unseal(stored)
        waiting.append(stored.body)
        if entry.opening.unfinished:
            continue
        if entry.opening.command is None:
            assert len(waiting) == 1
            timeline.record(entry)
        else:
            now, opening = timeline.now, replace(entry.opening, number=timeline.last_entry + 1, draws=())
            dice = SeededDice(seed_of(row.dice_seed, now.desk.seed), now.thrown)
            leaves = leaves_of(timeline, decide(timeline, opening.command, now.desk.seats[opening.seat], dice), opening)
            assert [seal(row.id, leaf.entry, b"").body for leaf in leaves] == waiting
            for leaf in leaves:
                timeline.advance(leaf.after)
        waiting = []
    assert (waiting, timeline.last_entry) == ([], log[-1].number)
    return timeline


async def the_chain_verifies(store, log):
    export = b"".join([part async for part in exported(store, log[-1])])
    assert verify(export.splitlines(keepends=True)).header.entries == len(log)


async def all_seats_converge(party, store, row, timeline, commands):
    """By the updates that they are sent, without asking."""
    due = {}
    for token in dict.fromkeys(seat.token for seat in party.seats):
        audience = Audience.of(timeline.now.desk.seats[(await store.token(token_hash(token))).seat])
        view = Feed(audience, Cursors(row.cursor_key), timeline.now, timeline.last_entry).view
        due[token] = msgspec.json.decode(encode(view))
    numbers = [each.number for each in commands]
    await eventually(lambda: all(seat.state == due[seat.token] for seat in party.seats))
    for seat in (party.gm, party.second):
        await eventually(lambda seat=seat: numbers[-1] in seat.heard)
        heard = list(filter(set(numbers).__contains__, seat.heard))
        assert heard == numbers[numbers.index(heard[0]) :]
