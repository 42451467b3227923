"""The auditor's questions, through the Python client."""

import contextlib
import csv
import io
import json
import random
import re

import pytest
from random_play import additions, next_command

from turnlog.clients.python import Client, Refused
from turnlog.content.documents import parse_document
from turnlog.content.rehearsal import rehearse, set_up
from turnlog.content.scenes import scene_from

SWORD = {"sword": {"attack": 7, "damage": "1d8+4 slashing"}}
ANA = {"name": "=Ana <b>", "pc": True, "hp": 20, "ac": 16, "initiative": 20, "strikes": SWORD}
ORC = {"hp": 7919, "ac": 13, "initiative": 10, "strikes": {"axe": {"attack": 1009, "damage": "11 slashing"}}}


class Fight:
    """Ana, frightened, hits for 9; the orc knocks her out with a critical hit."""


@pytest.fixture
async def fight(venue):
    wire, fight = await venue.table(ana=ANA, orc=ORC), Fight()
    async with contextlib.AsyncExitStack() as stack:
        gm = fight.gm = await stack.enter_async_context(Client(venue.url, wire.token))
        fight.player = await stack.enter_async_context(Client(venue.url, await gm.invite("player", ["ana"])))
        fight.auditor = await stack.enter_async_context(Client(venue.url, await gm.invite("auditor")))
        await gm.command(do="start")
        await gm.command(do="gain", target="ana", condition="frightened", value=2)
        await gm.command(do="gain", target="ana", condition="sickened", value=1)
        await gm.command(do="effect", name="ward", target="ana", lasts="this-turn")
        await gm.command(do="check", actor="orc", stat="stealth", secret=True)
        await fight.player.command(do="strike", actor="ana", target="orc", dice={"d20": [9], "d8": [5]})
        fight.strike = fight.player.cursor
        await gm.command(do="end_turn")
        await gm.command(do="strike", actor="orc", target="ana", dice={"d20": [10]})
        fight.blow = gm.cursor
        yield fight


def texts(accounts):
    return [line.text for account in accounts for line in account.log]


async def test_why_gives_what_counted_what_was_suppressed_by_what_and_where_each_began(fight):
    why = await fight.auditor.why("ana", "ac", fight.strike)
    assert why.answer.endswith("AC is 14")
    assert why.working == [
        "+16 AC", "−2 frightened 2 (status)",
        "−1 sickened 1 (status): not counted, as frightened 2 is at least as strong",
    ]  # fmt: skip
    assert texts(why.causes) == ["=Ana <b> arrives", "=Ana <b> is frightened 2", "=Ana <b> is sickened 1"]


async def test_why_of_an_entry_gives_its_faces_its_sender_and_its_causes(fight):
    why = await fight.auditor.why(at=fight.strike)
    assert (why.entry.by, why.entry.round, why.ruleset, why.fixes) == ("Ana's player", 1, "sf2e", None)
    assert "d20: 9 (real dice)" in why.entry.log[1].working
    assert "=Ana <b> is frightened 2" in texts(why.causes)
    assert (await fight.gm.why(at=fight.strike)).fixes.cover


async def test_why_she_is_dying_2_and_why_an_effect_ended(fight):
    dying, ward = await fight.auditor.why("ana", "dying"), await fight.auditor.why("ana", "ward")
    assert any("1 for being knocked out, 1 for a critical hit" in text for text in texts(dying.causes))
    assert ward.answer.endswith("it has ended")
    assert [line.rule for each in ward.causes for line in each.log if "ward" in line.text] == ["duration"] * 2


async def test_no_answer_to_a_seat_without_secrets_holds_one(fight):
    seat = fight.auditor
    await seat.dispute(fight.blow, "Too much")
    answers = [await seat.history(), await seat.summary(), await seat.report(fight.blow), await seat.why(at=fight.blow)]
    answers += [await seat.look(fight.strike), await seat.why("ana", "hp"), await seat.why("orc", "hidden")]
    # A hash or a time can hold the same digits by chance.
    assert re.findall(r"(?<![0-9a-f])(?:7919|7910|1009)(?![0-9a-f])|Stealth|number=1", str(answers)) == []
    assert "1009" in await fight.gm.report(fight.blow)
    for asking in (
        seat.why("orc", "ac"), seat.why(at=3), seat.scene(fight.strike), anext(seat.export()), seat.fork(),
        seat.what_if(fight.strike, modifiers=[{"to": "attack", "type": "untyped", "value": -1}]),
        seat.foresee(do="undo"), seat.reveal_dice(), seat.ask_take_back(), seat.rule_on(fight.blow, "Mine"),
    ):  # fmt: skip
        with pytest.raises(Refused):
            await asking


async def test_the_log_is_searched_by_creature_round_kind_seat_and_text(fight):
    gm = fight.gm
    await gm.command(do="adjust", target="orc", hp=5, override="a whim")
    await gm.command(do="undo")

    async def found(**search):
        return [each.command["do"] for each in await gm.history(**search) if each.command]

    assert await found(kinds=["override", "undo"]) == ["adjust", "undo"]
    assert await found(kinds=["override"], undone=False) == []
    assert (await found(kinds=["typed"]), await found(seat="ana")) == (["strike", "strike"], ["strike"])
    assert await found(text="SICKENED 1", kinds=["gain"]) == ["gain"]
    assert await found(creature="orc", round=1) == ["check", "strike", "end_turn", "strike", "adjust"]
    assert await found(round=2) == []
    assert await found(before=fight.strike, limit=1) == ["check"]
    assert await found(after=fight.strike, limit=1) == ["end_turn"]


async def test_what_if_is_set_beside_what_happened_and_changes_nothing(fight):
    before = await fight.gm.look()
    trial = await fight.gm.what_if(fight.strike, cover="standard")  # 9 + 7 − 2 against 13 + 2
    assert [line.kind for move in trial.moves for line in (move.was[1], move.now[1])] == ["success", "failure"]
    assert trial.changes == ["Orc: HP 7910 → 7919"]
    assert (await fight.gm.what_if(fight.strike, house_rules={"aid_dc": 20})).changes == []
    assert await fight.gm.look() == before


async def test_an_undo_and_a_correction_are_foreseen_and_then_come_out_so(fight, venue):
    gm, watcher = fight.gm, await venue.join(fight.player._token)
    undo = await gm.foresee(do="undo")
    assert any("HP 0 → 20" in each and "loses dying 2" in each for each in undo.changes)
    assert [move.was[0].text for move in undo.moves] == ["Orc Strikes =Ana <b> with axe"]
    number = (await gm.why(at=fight.strike)).fixes.point
    trial = await gm.foresee(do="correct", point=number, cover="standard")
    assert (trial.changes, trial.unchanged) == (["Orc: HP 7910 → 7919"], 2)
    await gm.command(trial.command)
    assert gm.state["creatures"]["orc"]["hp"] == 7919
    await watcher.look()
    (update,) = watcher.updates
    assert (len(update["undoes"]), len(update["replaced"]), len(update["earlier"])) == (3, 2, 3)
    assert (await venue.join(watcher.token, watcher.welcome["cursor"])).updates == [update]
    strikes = await fight.auditor.history(text="Strikes")
    assert [each.undone for each in strikes] == [True, True, False, False]
    assert [each.replaced for each in strikes] == [False, True, False, False]


async def test_a_dispute_and_its_ruling_are_logged_and_reported_as_text(fight):
    await fight.player.dispute(fight.strike, "<script>I had no cover</script>")
    (dispute,) = (await fight.gm.look())["disputes"]
    await fight.gm.rule_on(dispute["id"], "It stands")
    await fight.gm.dispute(fight.blow, "For my own notes")
    assert [(each["at"], each["ruling"]) for each in (await fight.player.look())["disputes"]] == [
        (fight.strike, "It stands")
    ]
    page = await fight.player.report(dispute["id"])
    assert all(each in page for each in ("&lt;script&gt;I had no cover", "It stands", "d20: 9", "=Ana &lt;b&gt;"))
    assert not any(each in page for each in ("<script", "<b>", "own notes", "://"))


async def test_a_take_back_is_granted_with_the_command_that_comes_with_it(fight):
    await fight.player.ask_take_back()
    assert "command" not in fight.player.state["take_backs"][0]
    await fight.gm.command((await fight.gm.look())["take_backs"][0]["command"])
    state = fight.gm.state
    assert (state["take_backs"], state["turn"], state["creatures"]["orc"]["hp"]) == ([], "ana", 7919)


async def test_the_summary_counts_damage_and_d20s_and_its_csv_holds_no_formula(fight):
    await fight.gm.command(do="end")
    summed = await fight.gm.summary()
    assert [(each.dealt, each.taken, each.hp) for each in summed.summary.creatures] == [
        (9, 22, [20, 0]),
        (22, 9, [7919, 7910]),
    ]
    assert {each.name: sum(each.faces) for each in summed.summary.seats} == {"The GM": 2, "Ana's player": 1}
    assert ["'=Ana <b>", "dealt", "", "9"] in list(csv.reader(io.StringIO(summed.csv)))
    assert all("<b>" not in svg for svg in summed.plots.values())
    assert [each.name for each in (await fight.auditor.summary()).summary.creatures] == ["=Ana <b>"]


@pytest.mark.parametrize("seed", range(3))
async def test_any_stretch_of_a_random_game_replays_as_a_scene(venue, seed, monkeypatch):
    monkeypatch.setattr("turnlog.server.copying.copies.secrets.token_bytes", random.Random(seed).randbytes)
    wire, rng = await venue.table(), random.Random(seed)
    for command in additions():
        await wire.do(**command)
    await venue.guest(wire, "player", "knight")
    for turn in range(250):
        correction = {"do": "correct", "back": rng.randint(1, 5), "drop": True}
        await wire.attempt(**next_command(rng, await wire.look()) if turn % 25 else correction)
    last = wire.updates[-1]["number"]
    for first in (1, rng.randrange(2, last)):
        text = (await wire.ask("file", type="scene", first=first))["text"]
        scene = scene_from(parse_document(text))
        assert any(step.expect for step in scene.steps)
        for number, played in enumerate(rehearse(scene, set_up(scene))):
            assert not played.faults, json.loads(text)["steps"][number]


async def test_undos_and_corrections_read_as_they_did_live_wherever_the_reading_begins(fight, venue):
    gm, watcher = fight.gm, await venue.join(fight.player._token)
    await gm.command(do="check", actor="ana", stat="will")  # it changes nothing that shows
    for command in ({"do": "undo"}, {"do": "redo"}, {"do": "correct", "back": 2, "drop": True}):
        await gm.command(command)
        await watcher.look()
        live = [line["text"] for line in watcher.updates[-1]["log"]]
        assert texts([(await fight.player.why(at=gm.cursor)).entry]) == live != []
    assert (await gm.why(at=gm.cursor)).answer.startswith("The GM corrects entry")


async def test_a_long_history_comes_in_pages_that_the_client_joins(fight, monkeypatch):
    whole = await fight.gm.history()
    monkeypatch.setattr("turnlog.server.audit.searching.LARGEST_PAGE", 900)
    assert await fight.gm.history(limit=None) == whole
    assert await fight.gm.history(limit=7) == whole[-7:]
    assert await fight.gm.history(limit=7, after=whole[0].cursor) == whole[1:8]


async def test_a_what_if_under_rules_that_do_not_exist_says_so(fight):
    with pytest.raises(Refused, match="pf9e"):
        await fight.auditor.what_if(fight.strike, ruleset="pf9e")


async def test_by_hand_steps_are_in_the_history_and_the_report_of_those_who_may_read_them(venue):
    curse = {"targets": 1, "operations": [{"do": "by-hand", "text": "The target's shadow walks off."}]}
    gm = await venue.table(ana={"pc": True, "hp": 9, "ac": 9}, witch={"hp": 9, "ac": 9, "abilities": {"curse": curse}})
    player = await venue.guest(gm, "player", "ana")
    await gm.do(do="act", actor="witch", action="curse", target="ana")
    for seat, reads_it in ((gm, True), (player, False)):
        [entry] = (await seat.ask("history", type="history", kinds=["by-hand"]))["entries"]
        report = await seat.ask("file", type="report", at=entry["cursor"])
        why = await seat.ask("why", type="why", at=entry["cursor"])
        assert "By hand" in report["text"]
        assert ["shadow" in str(each) for each in (entry, report, why)] == [reads_it] * 3
