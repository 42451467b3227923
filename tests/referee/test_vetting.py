"""A misspelt name gets the nearest known ones."""

import pytest
from bench import Bench

from turnlog.referee.decide import GM
from turnlog.referee.offers import offers

BARE = {"hp": 9, "ac": 9}


def weapon(**fields):
    return {"strikes": {"axe": {"attack": 1, "damage": "1d6 slashing", **fields}}}


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (weapon(traits=["agil"]), "did you mean agile"),
        (weapon(traits=["deadly"]), "should read like deadly-d8"),
        (weapon(group="swrod"), "did you mean sword"),
        (weapon(material="silvr"), "did you mean silver"),
        (weapon(proficiency="expert"), 'either "attack"'),
        ({"traits": ["undaed"]}, "did you mean undead"),
        ({"conditions": {"frightend": 1}}, "did you mean frightened"),
        ({"reactions": ["shield-blok"]}, "did you mean shield-block"),
        ({"resistances": [{"type": "fier", "value": 1}]}, "did you mean fire"),
        ({"immunities": ["paralized"]}, "did you mean paralyzed"),
        ({"senses": ["darkvison"]}, "did you mean darkvision"),
        ({"conditions": {"persistent-damage": 1}}, "given as damage"),
        ({"spells": {str(n): {"text": "x" * 4000} for n in range(60)}}, "at most 200 KB"),
        ({"current_hp": 10}, "more than its 9 hp"),
        ({"master": "nobody"}, 'no creature "nobody"'),
        ({"abilities": {"x": {"modifiers": [{"to": "atack", "type": "status", "value": 1}]}}}, "did you mean attack"),
        ({"abilities": {"x": {"requires": ["target:off-gaurd"]}}}, "did you mean off-guard"),
        ({"abilities": {"x": {"save": "will"}}}, "needs a dc"),
        ({"abilities": {"x": {"procedure": "reload"}}}, "only for the built-in"),
        ({"spells": {"x": {"basic": True}}}, "names no save"),
    ],
)
def test_a_sheet_with_a_mistake_is_refused(sheet, words):
    refusal = Bench().refusal(do="add", creature="x", sheet=BARE | sheet)
    assert refusal.code == "invalid"
    assert words in refusal.message


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ({"do": "act", "actor": "x", "action": "demoralise"}, "did you mean demoralize"),
        ({"do": "check", "actor": "x", "stat": "athletcs"}, "did you mean athletics"),
        ({"do": "house_rules", "rules": {"aid-dc": 20}}, "did you mean aid_dc"),
        ({"do": "house_rules", "rules": {"initiative_ties": "dice"}}, "takes foes-first or modifier or perception"),
        ({"do": "add", "creature": "x", "sheet": BARE}, "each needs an ID of its own"),
        ({"do": "check", "actor": "x", "stat": "will", "dice": {"twenty": [1]}}, "named by their size"),
        ({"do": "check", "actor": "x", "stat": "will", "override": " "}, "needs its reason"),
    ],
)
def test_a_command_with_a_mistake_is_refused(command, words):
    assert words in Bench(x=BARE).refusal(**command).message


def test_a_trait_with_no_rule_is_kept_and_shown_as_such():
    sheet = (
        BARE
        | weapon(traits=["Agile", "Deadly d8", "hampering", "capacity-3"])
        | {"traits": ["Undead", "sprite", "fear", "magic"]}
    )
    assert Bench(x=sheet).view()["creatures"]["x"]["unautomated"] == ["hampering", "capacity-3", "sprite"]


def test_an_ability_may_share_its_name_with_a_basic_action():
    bench = Bench(x={"hp": 9, "ac": 9, "at": [0, 0], "abilities": {"area-fire": {"area": {"line": 30}}}})
    (offer,) = [each for each in offers(bench.timeline, bench.game, bench.game.creatures["x"], GM) if each.aim]
    assert (offer.group, offer.aim) == ("ability", "toward")
