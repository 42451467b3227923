"""What a seat reads: the arithmetic of a roll, and the time that is left."""

import pytest
from bench import Bench

from turnlog.projections.views.audience import Audience
from turnlog.projections.views.table_view import Viewer

PARTY = Audience(False, frozenset({"party"}))
HERO = {
    "pc": True,
    "hp": 20,
    "ac": 18,
    "initiative": 20,
    "strikes": {"blade": {"attack": 7, "damage": "1d8+4 slashing"}},
}
FOE = {
    "hp": 30,
    "ac": 16,
    "initiative": 10,
    "conditions": {"prone": True},
    "resistances": [{"type": "physical", "value": 2}],
}


def fight(ruleset="sf2e"):
    bench = Bench(ruleset, hero=HERO | {"conditions": {"frightened": 2, "sickened": 1}}, foe=FOE)
    bench.do(do="start")
    return bench


def test_a_strike_opens_to_every_modifier_and_says_which_did_not_count():
    bench = fight()
    bench.do(do="strike", actor="hero", target="foe", dice={"d20": [9], "d8": [3]})
    assert [(line.text, line.working) for line in bench.log()] == [
        ("Hero Strikes Foe with blade", ()),
        (
            "Hero rolls the attack: 14 against 14, hit, thanks to Foe being off-guard",
            (
                "d20: 9 (real dice)",
                "+7 blade",
                "−2 frightened 2 (status)",
                "−1 sickened 1 (status): not counted, as frightened 2 is at least as strong",
                "= 14",
                "against AC 16",
                "−2 off-guard (circumstance)",
                "= 14",
            ),
        ),
        ("Hero rolls 7 damage", ("1d8+4 slashing from blade: 3 (real dice)", "= 7")),
        ("Foe takes 5 slashing damage, and is at 25 HP", ("7 dealt", "−2 resistance 2 to physical")),
    ]
    assert [line.text for line in bench.log(PARTY)][1:] == [
        "Hero rolls the attack: 14, hit",
        "Hero rolls 7 damage",
        "Foe is dealt 7 slashing damage, but not all of it tells",
    ]


def test_the_time_left_counts_down_and_what_is_implied_shares_it():
    bench = fight()
    bench.do(do="gain", target="foe", condition="paralyzed", lasts="2 rounds")
    bench.do(do="effect", target="foe", name="ward", lasts="90 minutes")

    def left():
        return [(each["label"], each["left"]) for each in bench.view(PARTY)["creatures"]["foe"]["lasting"]][2:]

    assert left() == [("paralyzed", "2 rounds"), ("off-guard", "2 rounds"), ("ward", "1 hour 30 minutes")]
    bench.do(do="end_turn")
    bench.do(do="end_turn")
    assert left()[::2] == [("paralyzed", "until the start of Hero's next turn"), ("ward", "1 hour 29 minutes")]


def test_a_legacy_table_reads_the_older_names_over_the_same_slugs():
    foe = fight("pf2e-legacy").view()["creatures"]["foe"]
    assert foe["conditions"] == {"prone": True, "off-guard": True}
    assert [each["label"] for each in foe["lasting"]] == ["prone", "flat-footed"]


def test_copies_of_a_monster_are_hurt_one_at_a_time():
    bench = Bench(one=FOE, two=FOE)
    bench.do(do="damage", target="two", damage="20 fire")
    assert [each["health"] for each in bench.view(PARTY)["creatures"].values()] == ["unhurt", "badly hurt"]


def test_a_creatures_own_counters_are_among_its_numbers():
    stoke = {"operations": [{"do": "count", "counter": "embers", "by": 2}]}
    bench = Bench(foe=FOE | {"abilities": {"stoke": stoke}})
    bench.do(do="act", actor="foe", action="stoke")
    assert bench.view()["creatures"]["foe"]["counters"] == {"embers": 2}
    assert "counters" not in bench.view(PARTY)["creatures"]["foe"]


def test_a_fallen_party_stops_lending_its_eyes_once_a_living_member_arrives():
    bench = Bench("pf2e", hero=HERO | {"at": [0, 0]}, foe=FOE | {"at": [2, 0], "conditions": {"concealed": True}})
    bench.do(do="adjust", target="hero", dead=True, override="for the test")
    viewer = Viewer(PARTY, bench.game)
    bench.do(do="add", creature="ally", sheet=HERO | {"at": [0, 1], "conditions": {"blinded": True}})
    assert viewer.advance(bench.game)["creatures"]["foe"]["detection"] == "hidden"  # it can only be heard


@pytest.mark.parametrize("lasts", ["1 hour", "unlimited"])
def test_a_statistic_that_hangs_on_the_turn_or_on_wounds_is_kept_up_to_date(lasts):
    bench = Bench("pf2e", hero=HERO, foe=FOE)
    rules = [{"to": "ac", "value": 2, "when": "not self:own-turn"}, {"to": "ac", "value": -1, "when": "hp < 10"}]
    bench.do(do="effect", target="hero", name="charm", lasts=lasts, rules=[{"rule": "modifier", **e} for e in rules])
    viewer, seen = Viewer(PARTY, bench.game), []
    for command in ({"do": "start"}, {"do": "end_turn"}, {"do": "damage", "target": "hero", "damage": "15 fire"}):
        bench.do(**command)
        seen.append(viewer.advance(bench.game)["creatures"]["hero"]["ac"])
    assert seen == [18, 18 + 2, 18 + 2 - 1]
