"""A command keeps its identity through corrections, and every report agrees with the table."""

import html
import random
import re

import pytest
from wire import HERO

ANA = HERO | {"name": "Ana", "hp": 500, "hero_points": 3, "reactions": ["shield-block"]}
ANA["shield"] = {"ac": 0, "hardness": 2, "hp": 500}
ORC = {
    "name": "Orc",
    "hp": 500,
    "ac": 15,
    "initiative": 1,
    "strikes": {"axe": {"attack": 5, "damage": "1d12+3 slashing"}},
}
HIT = {"do": "strike", "actor": "orc", "target": "ana", "dice": {"d20": [12], "d12": [6]}}  # 17 against 17, for 9
MISSING = [{"to": "attack", "type": "status", "value": -1}]


async def history(wire, **search):
    return (await wire.ask("history", type="history", limit=500, **search))["entries"]


async def report(wire, at):
    page = (await wire.ask("file", type="report", at=at))["text"]
    return html.unescape(re.sub(r"<[^>]+>", "\n", page))


async def latest(wire):
    await wire.look()
    return wire.updates[-1]["cursor"]


async def disputed(venue):
    """A player flags a hit, four commands follow, and the GM corrects it to a miss."""
    gm = await venue.table(ana=ANA, orc=ORC)
    player = await venue.guest(gm, "player", "ana")
    await gm.do(**HIT)
    hit = await latest(player)
    await player.ask("ack", type="dispute", id="d", at=hit, text="It was frightened")
    await gm.do(do="heal", target="ana", amount="4")
    await player.do(do="strike", actor="ana", target="orc", dice={"d20": [8], "d8": [2]})
    strike = await latest(player)
    await gm.do(do="gain", target="orc", condition="prone")
    await gm.do(do="temp_hp", target="orc", amount=3)
    [dispute] = (await gm.look())["disputes"]
    await gm.ask("ack", type="ruling", id="r", dispute=dispute["id"], text="So it was")
    await gm.do(
        do="correct", point=(await gm.ask("why", type="why", at=hit))["why"]["fixes"]["point"], modifiers=MISSING
    )
    return gm, player, hit, strike


async def test_the_report_tells_the_roll_the_dispute_the_ruling_the_correction_and_what_came_of_it(venue):
    gm, player, hit, _ = await disputed(venue)
    for seat in (gm, player):
        story = (
            r"What happened.*Orc rolls.*\bhit.*Ana takes 9.*disputes it: It was frightened.*ruling: So it was"
            r".*The correction.*Orc rolls.*miss.*As played.*regains 4.*What it changed.*Ana: HP 495 → 500"
        )
        assert re.search(story, await report(seat, hit), re.S)


async def test_moves_that_still_stand_are_not_taken_back_and_can_be_corrected_again(venue):
    gm, player, hit, strike = await disputed(venue)
    entries = {each["cursor"]: each for each in await history(player)}
    assert [cursor for cursor, each in entries.items() if each.get("undone") and not each.get("replaced")] == [hit]
    undoes, replaced = player.updates[-1]["undoes"], player.updates[-1]["replaced"]
    assert (undoes, len(replaced)) == ([hit, *replaced], 3)  # it saw three of the four
    assert len(await history(player, undone=False, text="Ana Strikes blade")) == 1

    await player.ask("ack", type="dispute", id="again", at=strike)
    why = (await gm.ask("why", type="why", at=strike))["why"]
    assert why["now"]["cursor"] == entries[strike]["now"] == (await gm.look())["disputes"][1]["now"]
    await gm.do(do="correct", point=why["entry"]["number"], cover="standard")  # 15 against 17
    assert (await gm.look())["creatures"]["orc"]["hp"] == 500
    assert re.search(r"disputes it.*The correction.*miss", await report(player, strike), re.S)


async def test_a_command_that_a_correction_leaves_out_says_so(venue):
    gm, player, _, strike = await disputed(venue)
    await gm.do(do="correct", point=(await gm.ask("why", type="why", at=strike))["why"]["fixes"]["point"], drop=True)
    assert re.search(r"no longer counts.*It leaves this command out.*Orc: health", await report(player, strike), re.S)


async def test_a_return_to_an_abandoned_line_counts_both_ways(venue):
    gm = await venue.table(ana=ANA)
    player = await venue.guest(gm, "player", "ana")
    for _ in range(13):
        await gm.do(do="damage", target="ana", damage="1 fire")
    abandoned = gm.updates[-1]["number"]
    await gm.do(do="undo", back=13)
    for _ in range(2):
        await gm.do(do="damage", target="ana", damage="2 cold")
    await gm.do(do="undo", point=abandoned)
    await player.look()
    for seat in (gm, player):
        told = seat.updates[-1]["log"][0]["text"], (await history(seat))[-1]["log"][0]["text"]
        assert told == ("The GM takes back 2 moves and puts back 13 moves",) * 2


async def test_a_correction_replays_under_the_preferences_of_its_own_time(venue):
    gm = await venue.table(ana=ANA, orc=ORC)
    await gm.do(do="prefer", actor="ana", reactions={"shield-block": "always"})
    await gm.do(do="temp_hp", target="orc", amount=1)
    await gm.do(do="act", actor="ana", action="raise-a-shield")
    await gm.do(**HIT)
    await gm.do(do="prefer", actor="ana", reactions={"shield-block": "never"})
    for amount in (2, 3):  # the second replays what the first replayed
        first = next(each for each in await history(gm, undone=False) if "temp_hp" in each["kinds"])
        await gm.do(do="correct", point=first["number"], instead={"do": "temp_hp", "target": "orc", "amount": amount})
        ana = (await gm.look())["creatures"]["ana"]
        assert (ana["hp"], ana["reactions"]["shield-block"]) == (500 - (9 - 2), "never")


def damage_to_ana(entry):
    return sum(int(found[1]) for line in entry["log"] if (found := re.match(r"Ana takes (\d+)", line["text"])))


@pytest.mark.parametrize("seed", range(4))
async def test_after_any_disputes_corrections_and_undos_every_report_agrees_with_the_table(venue, seed):
    rng, gm = random.Random(seed), await venue.table(ana=ANA, orc=ORC)
    player, strikes = await venue.guest(gm, "player", "ana"), []
    for step in range(30):
        roll = rng.random()
        if roll < 0.4 or not strikes:
            await gm.do(**HIT | {"dice": {"d20": [rng.randint(9, 14)], "d12": [rng.randint(1, 12)]}})
            strikes.append(gm.updates[-1])
        elif roll < 0.55:
            await player.ask("ack", type="dispute", id=str(step), at=rng.choice(strikes)["cursor"])
        elif roll < 0.8:
            change = rng.choice([{"modifiers": MISSING * 3}, {"flanking": True}, {"drop": True}])
            await gm.attempt(do="correct", point=rng.choice(strikes)["number"], dice={"d12": [5] * 9}, **change)
        else:
            back = rng.choice([{"do": "undo"}, {"do": "redo"}, {"do": "undo", "point": rng.choice(strikes)["number"]}])
            await gm.attempt(**back)
    for seat in (gm, player):
        hp, entries = (await seat.look())["creatures"]["ana"]["hp"], await history(seat)
        # Only the fields of release 0.1.0 are read here, as a program written for it must count no move twice.
        standing = {each["cursor"]: each for each in entries if not each.get("undone")}
        assert 500 - sum(map(damage_to_ana, standing.values())) == hp
        shown = {}
        for told in (each for update in seat.updates for each in (*update.get("earlier", ()), update)):
            shown |= {told["cursor"]: True} | dict.fromkeys(told.get("undoes", ()), False)
            shown |= dict.fromkeys(told.get("redoes", ()), True)
        assert all(shown[each["cursor"]] == (each["cursor"] in standing) for each in entries if damage_to_ana(each))
        for dispute in (await seat.look())["disputes"]:
            text, present = await report(seat, dispute["id"]), standing.get(dispute["now"])
            assert ("has been taken back, and no longer counts" in text) == (present is None)
            assert re.search(rf"when this report was made.*?Ana\s+{hp} of 500", text, re.S)
            story = text.partition("The rules in force")[0] + text.partition("As it was first played")[2]
            for line in present["log"] if present else ():
                assert " rolls " not in line["text"] or line["text"] in story
