"""What is of one edition is refused at a table of the other, and what a first-edition player may not know."""

import re
from pathlib import Path

import pytest
from bench import Bench

from turnlog.events.records import Seat
from turnlog.projections.views.audience import Audience
from turnlog.referee.offers import offers

FIRST = {"hp": 20, "eac": 10, "kac": 10, "strikes": {"gun": {"attack": 1, "damage": "1 fire", "range": 30}}}
SECOND = {"hp": 20, "ac": 10, "strikes": FIRST["strikes"]}
PLAYER = Seat("s", "player", "", ("kit",), ("party",))
BURST = {"save": "reflex", "dc": 15, "conditions": {"dazzled": True}}


def added(sheet, **more):
    return {"do": "add", "creature": "new", "sheet": sheet | more}


@pytest.mark.parametrize(
    "command",
    [
        added(SECOND),
        added(FIRST, hero_points=1),
        added(FIRST, reactions=["reactive-strike"]),
        added(FIRST, conditions={"off-guard": True}),
        added(FIRST, gear={"mail": {"armor": {"ac": 2}}}),
        added(FIRST, summons={"imp": SECOND}),
        {"do": "gain", "target": "kit", "condition": "clumsy"},
        {"do": "act", "actor": "kit", "action": "raise-a-shield"},
        {"do": "check", "actor": "kit", "stat": "thievery"},
        {"do": "award"},
        {"do": "house_rules", "rules": {"aid_dc": 15}},
    ],
)
def test_second_edition_is_refused_at_a_first_edition_table(command):
    refusal = Bench("sf1e", kit=FIRST).refusal(**command)
    assert "belongs to second edition, and this table plays first edition" in refusal.message


@pytest.mark.parametrize(
    "command",
    [
        added(FIRST),
        added(SECOND, sp=6),
        added(SECOND, abilities={"wink": {"takes": "swift"}}),
        {"do": "gain", "target": "kit", "condition": "staggered"},
        {"do": "act", "actor": "kit", "action": "full-attack", "target": "kit"},
        {"do": "strike", "actor": "kit", "target": "kit", "multipliers": [2]},
        {"do": "expose", "target": "kit", "affliction": {"name": "x", "dc": 9, "track": "mental"}},
    ],
)
def test_first_edition_is_refused_at_a_second_edition_table(command):
    refusal = Bench("sf2e", kit=SECOND).refusal(**command)
    assert "belongs to first edition, and this table plays second edition" in refusal.message


def test_a_table_changes_edition_only_while_it_is_empty():
    bench = Bench("sf2e", kit=SECOND)
    assert "cannot change to first edition" in bench.refusal(do="house_rules", ruleset="sf1e").message
    bench.do(do="remove", target="kit")
    bench.do(do="house_rules", ruleset="sf1e")
    assert bench.view()["edition"] == "first"


@pytest.mark.parametrize(("targets", "sensed"), [(["a"], True), (["a", "b"], False)])
def test_a_caster_senses_a_save_only_by_a_single_target(targets, sensed):
    bench = Bench("sf1e", kit=FIRST | {"pc": True, "abilities": {"flash": BURST}}, a=FIRST, b=FIRST)
    bench.do(PLAYER, do="act", actor="kit", action="flash", targets=targets)
    assert any("Reflex" in line.text for line in bench.log(Audience.of(PLAYER))) == sensed
    assert any("Reflex" in line.text for line in bench.log())


def test_a_player_cannot_have_another_forgo_its_save():
    bench = Bench("sf1e", kit=FIRST | {"pc": True, "abilities": {"flash": BURST}}, a=FIRST)
    assert bench.refusal(PLAYER, do="act", actor="kit", action="flash", target="a", willing=["a"]).code == "forbidden"


def test_a_foes_stamina_resolve_and_armour_classes_are_secret():
    bench = Bench("sf1e", kit=FIRST | {"pc": True}, a=FIRST | {"sp": 4, "rp": 3})
    creatures = bench.view(Audience.of(PLAYER))["creatures"]
    numbers = {"sp", "rp", "eac", "kac"}
    assert (numbers & creatures["kit"].keys(), numbers & creatures["a"].keys()) == (numbers, set())


def test_offers_give_each_actions_type():
    bench = Bench("sf1e", kit=FIRST | {"pc": True}, a=FIRST)
    costs = {each.label: each.cost for each in offers(bench.timeline, bench.game, bench.game.creatures["kit"], PLAYER)}
    wanted = {"Gun": "standard", "Move": "move", "Guarded step": "move", "Drop prone": "swift", "Full attack": "full"}
    assert {label: costs[label] for label in wanted} == wanted


def test_no_code_asks_which_edition_it_is():
    root = Path(__file__).parents[2]
    sources = [path for room in ("referee", "projections", "server") for path in (root / room).rglob("*.py")]
    assert sources
    asking = re.compile(r"(edition|ruleset) (==|!=|in) [(\"]")
    assert [path.name for path in sources if asking.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(
    ("action", "trait"), [("blast", "blast"), ("line-fire", "line"), ("automatic-fire", "automatic")]
)
def test_an_area_weapon_is_offered_and_logs_no_more_rolls_for_an_unnoticed_foe(action, trait):
    gun = {"attack": 30, "damage": "1 fire", "range": 30, "traits": [trait]}
    kit = FIRST | {"pc": True, "at": [0, 0], "strikes": {"gun": gun}}

    def rolls(at):
        bench = Bench("sf1e", kit=kit, lurker=FIRST | {"at": at, "unnoticed": True})
        offered = offers(bench.timeline, bench.game, bench.game.creatures["kit"], PLAYER)
        assert [each.aim for each in offered if each.command.get("action") == action] == ["toward"]
        events = bench.do(do="act", actor="kit", action=action, toward=[3, 0], dice={"d20": [10], "d100": [99]})
        return [type(each) for each in events if type(each).__name__.endswith("Rolled")], bench.game.creatures[
            "lurker"
        ].hp

    (caught, hurt), (missed, whole) = rolls([2, 0]), rolls([0, 9])
    assert (caught, hurt, whole) == (missed, 19, 20)
