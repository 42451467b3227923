"""What scenes cannot say about gear: who sees it, what is offered, and that a sheet survives a round trip."""

import msgspec
import pytest
from bench import Bench
from random_play import CAST

from turnlog.events.records import Seat
from turnlog.projections.views.audience import Audience
from turnlog.referee.decide import GM
from turnlog.referee.gear.totals import as_written
from turnlog.referee.offers import offers
from turnlog.rules.notation import write

ANA = Seat("s", "player", "", ("ana",), ("party",))
THUG = {
    "hp": 5, "ac": 12, "money": "7 gp",
    "gear": {"club": {"carried": "held", "runes": {"potency": 1}, "weapon": {"damage": "1d6"}}, "letter": {}},
}  # fmt: skip


def test_a_stranger_shows_what_it_holds_and_the_rest_once_it_can_be_searched():
    bench = Bench(ana={"pc": True, "hp": 9, "ac": 9}, thug=THUG)
    seen = bench.view(Audience.of(ANA))["creatures"]["thug"]
    assert {name: item["details"] for name, item in seen["gear"].items()} == {"club": []}
    assert "money" not in seen
    real, made_up = (
        bench.refusal(ANA, do="act", actor="ana", action="take", target="thug", item=name).message
        for name in ("letter", "lettex")
    )
    assert real == made_up.replace("lettex", "letter")
    bench.do(do="damage", target="thug", damage="5")
    assert set(bench.view(Audience.of(ANA))["creatures"]["thug"]["gear"]) == {"club", "letter"}


@pytest.mark.parametrize("name", ["knight", "adept", "brute"])
def test_a_sheet_read_back_and_revised_changes_no_number(name):
    bench = Bench(**{name: CAST[name]})
    bench.do(do="item", target=name, name="ring", item={"modifiers": [{"to": "saves", "type": "item", "value": 1}]})
    before, strikes = bench.view(), bench.game.creatures[name].sheet.strikes
    sheet = msgspec.to_builtins(as_written(bench.game.creatures[name]), enc_hook=write)
    bench.do(do="revise", target=name, sheet=msgspec.json.decode(msgspec.json.encode(sheet)))
    assert bench.view() == before
    assert bench.game.creatures[name].sheet.strikes == strikes


def test_every_gear_offer_that_needs_no_choice_is_accepted_or_says_why_not():
    bench, tried = Bench(knight=CAST["knight"], thug=THUG), set()
    bench.do(do="damage", target="thug", damage="5")
    bench.do(do="damage", target="knight", item="mail", damage="3")
    for offer in offers(bench.timeline, bench.game, bench.game.creatures["knight"], GM):
        if offer.group == "gear" and offer.pick == "none" and not offer.why_not:
            bench.do(**offer.command)
            bench.do(do="undo")
            tried.add(offer.command["action"])
    assert tried >= {"loot", "take", "swap", "stow", "drop", "pack", "doff", "seal", "repair", "uninstall"}


@pytest.mark.parametrize(
    ("gear", "cause"),
    [
        ({"a": {"carried": "held", "hands": 2}, "b": {"carried": "held"}}, "too few to hold"),
        ({"a": {"armor": {}}, "b": {"armor": {}}}, "one suit"),
        ({"a": {"grade": "elite"}}, "must be a weapon"),
        ({"a": {"carried": "implanted"}}, "augmentation"),
        ({"a": {"armor": {"ac": 10_000}, "grade": "elite"}}, "past a limit"),
    ],
)
def test_gear_that_cannot_be_is_refused_with_the_cause(gear, cause):
    assert cause in Bench().refusal(do="add", creature="x", sheet={"hp": 1, "ac": 1, "gear": gear}).message


@pytest.mark.parametrize(
    "command",
    [
        {"do": "act", "actor": "spy", "action": "pack", "item": "secret"},
        {"do": "act", "actor": "spy", "action": "give", "item": "secret", "target": "thug"},
        {"do": "act", "actor": "spy", "action": "install", "item": "secret", "other_item": "gun"},
        {"do": "damage", "target": "spy", "item": "secret", "damage": "2"},
        {"do": "damage", "target": "spy", "item": "secret", "damage": "4"},
    ],
)
def test_the_log_names_nothing_that_a_stranger_keeps_out_of_sight(command):
    gear = {"secret": {"hp": 4, "upgrade": {"fits": "weapon"}}, "gun": {"upgrade_slots": 1, "weapon": {"damage": "1"}}}
    bench = Bench(ana={"pc": True, "hp": 9, "ac": 9}, spy={"hp": 9, "ac": 9, "gear": gear}, thug=THUG)
    bench.do(**command)
    assert "secret" in str(bench.log())
    assert "secret" not in str(bench.log(Audience.of(ANA)))


@pytest.mark.parametrize("action", ["take", "repair", "extract"])
def test_a_refusal_names_nothing_that_a_friendly_stranger_hides_or_that_lies_in_the_fog(action):
    gear = {"secret-a": {}, "secret-b": {"carried": "dropped", "at": [5, 5]}}
    bench = Bench(ana={"pc": True, "hp": 9, "ac": 9}, guide={"hp": 9, "ac": 9, "side": "party", "gear": gear})
    bench.do(do="draw", add={"fog": [[5, 5]]})
    message = bench.refusal(ANA, do="act", actor="ana", action=action, target="guide", item="secret").message
    assert "secret-" not in message


def test_an_upgrade_is_offered_only_for_what_has_room():
    weapons = {name: {"upgrade_slots": slots, "weapon": {"damage": "1"}} for name, slots in (("a", 0), ("b", 1))}
    bench = Bench(ana={"hp": 9, "ac": 9, "gear": weapons | {"sight": {"upgrade": {"fits": "weapon"}}}})
    found = offers(bench.timeline, bench.game, bench.game.creatures["ana"], GM)
    assert [each.inputs[0].choices for each in found if each.label == "Install"] == [["b"]]


def test_a_sheet_with_no_gear_replays_the_same_after_its_last_item_goes():
    bench = Bench(ana={"hp": 9, "ac": 9})
    bench.do(do="item", target="ana", name="key", item={})
    bench.do(do="item", target="ana", name="key", quantity=0)
    assert bench.replay.game == bench.game
