"""After any run of commands, the store holds the live state, and each client holds what it would be shown."""

import random

import pytest
from random_play import RULESET_NAMES, additions, next_command
from wire import venue_on

from turnlog.events.entry import genesis, unseal
from turnlog.projections.timeline import Timeline
from turnlog.projections.views.shapes import patched


def held_by(wire):
    state = wire.welcome["state"]
    for update in wire.updates:
        state = patched(state, update["patch"])
    return state


@pytest.mark.parametrize("seed", range(len(RULESET_NAMES)))
async def test_the_store_rebuilds_the_live_state_and_updates_add_up_to_look(sqlite_url, seed, monkeypatch):
    monkeypatch.setattr(
        "turnlog.server.copying.copies.secrets.token_bytes", random.Random(seed).randbytes
    )  # the dice's seed
    rng, verbs = random.Random(seed), set()
    async with venue_on(sqlite_url) as venue:
        gm = await venue.table()
        await gm.do(do="house_rules", ruleset=RULESET_NAMES[seed])
        for command in additions(RULESET_NAMES[seed]):
            await gm.do(**command)
        seats = [gm, await venue.guest(gm, "player", "knight"), await venue.guest(gm, "player", "sentry")]
        for _ in range(500):
            command = next_command(rng, await gm.look())
            answer = await gm.attempt(**command)
            assert answer.get("code") not in ("internal", "missing-dice"), command
            verbs |= {command["do"]} if answer["type"] == "ack" else set()
            if command["do"] == "undo" and answer["type"] == "ack" and rng.random() < 0.5:
                await gm.do(do="redo")
                verbs.add("redo")
        assert {"undo", "redo", "strike", "answer", "end_turn"} <= verbs
        looks = [await seat.look() for seat in seats]
        assert [held_by(seat) for seat in seats] == looks

        live = await venue.hub.hold(gm.welcome["table"])
        rebuilt, previous = Timeline(), genesis(live.id)
        async for stored in venue.hub.store.stream(live.id):
            rebuilt.record(unseal(stored, previous))
            previous = stored.hash
        assert rebuilt.now == live.timeline.now
        for number in rng.sample(range(rebuilt.last_entry), 20):
            assert await live.archive().standing(number) == rebuilt.at(number)

    async with venue_on(sqlite_url) as venue:
        for seat, look in zip(seats, looks, strict=True):
            again = await venue.join(seat.token, after=seat.welcome["cursor"])
            assert (again.updates, again.welcome["state"]) == (seat.updates, look)
