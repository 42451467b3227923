"""What a sheet says that a spell will roll, and what a question says is at stake."""

import pytest
from bench import Bench
from large_sheets import caster, dragon

from turnlog.events.records import Seat
from turnlog.referee.decide import GM
from turnlog.referee.offers import offers
from turnlog.referee.offers.preparing import preparations
from turnlog.referee.offers.spellbook import basis_of, listings, shelved, supply_of

ORC = {"hp": 900, "ac": 10, "side": "foes", "strikes": {"axe": {"attack": 30, "damage": "1d12+6 slashing"}}}


def table(sheet):
    return Bench("pf2e", hero=sheet | {"initiative": 20}, orc=ORC | {"initiative": 1})


def listed(bench):
    hero = bench.game.creatures["hero"]
    book = shelved(bench.game, hero, listings(bench.game, hero))
    return {(shelf.title, each.ways[0].label): each for shelf in book.shelves for each in shelf.spells}


def test_a_spell_is_listed_at_each_rank_with_the_dice_of_that_rank():
    spells = listed(table(caster(10)))
    assert spells["Rank 5", "Ember Burst"].ways[0].gist == "10d6 fire · DC 29 basic Reflex · 10-ft burst"
    signature = [spells[f"Rank {rank}", "Frost Burst"] for rank in (1, 2, 3)]
    assert [(each.ways[0].gist[:3], each.heightened) for each in signature] == [
        ("2d6", False), ("4d6", True), ("6d6", True),
    ]  # fmt: skip
    # A cantrip is cast at half the level: 2d6, and 1d6 for each of four more ranks.
    assert spells["Cantrips", "Frost Lance"].ways[0].gist == "6d6 cold · +19 to hit · 60 ft"
    assert [shelf for shelf, name in spells if name == "Ashen Lance"] == ["Not prepared, or with no slot"]


def test_the_line_counts_what_changes_the_roll():
    potent = {"rule": "modifier", "to": ["spell-damage", "healing"], "type": "status", "value": "spell-rank"}
    bench = table(caster(10) | {"abilities": {"potent": {"passive": True, "rules": [potent]}}})
    before = basis_of(bench.game, bench.game.creatures["hero"])
    bench.do(do="cast", actor="hero", spell="ashen-burst", targets=["orc"])
    assert basis_of(bench.game, bench.game.creatures["hero"]) == before  # so the list is not made again
    bench.do(do="gain", target="hero", condition="frightened", value=2)
    assert basis_of(bench.game, bench.game.creatures["hero"]) != before
    spells = listed(bench)
    assert spells["Rank 3", "Cinder Burst"].ways[0].gist == "6d6+3 fire · DC 27 basic Reflex · 10-ft burst"
    assert spells["Rank 2", "Briar Mending"].ways[0].gist == "heals 2d8+10 · 30 ft"


def test_the_list_is_made_again_when_a_caster_with_nothing_left_may_cast_a_spent_spell():
    casting = {"book": {"kind": "prepared", "slots": {1: 1}, "prepared": {1: ["zap"]}}}
    zap = {"rank": 1, "entry": "book", "range": 30, "damage": "1d6 fire"}
    bench = table({"pc": True, "hp": 9, "ac": 9, "casting": casting, "spells": {"zap": zap}})
    bench.do(do="cast", actor="hero", spell="zap", targets=["orc"])
    before = basis_of(bench.game, bench.game.creatures["hero"])
    bench.do(do="effect", target="hero", name="drained-item", rules=[{"rule": "alter-spell", "keeps_slot": True}])
    assert basis_of(bench.game, bench.game.creatures["hero"]) != before
    assert listed(bench)["Rank 1", "Zap"].pays == []


def test_dice_that_depend_on_the_case_are_not_guessed():
    blow = {"do": "damage", "damage": "(target.level)d6 fire"}
    bench = table(
        caster(1) | {"casting": {}, "spells": {"tit": {"traits": ["cantrip"], "range": 5, "operations": [blow]}}}
    )
    assert listed(bench)["Cantrips", "Tit"].ways[0].gist == "5 ft"


def test_casting_spends_what_the_list_says_pays_and_the_log_says_so_in_words():
    bench = table(caster(10))
    bench.do(do="start")
    spell = listed(bench)["Rank 3", "Cinder Burst"]
    bench.do(**spell.ways[0].command, targets=["orc"])
    supply = supply_of(bench.game, bench.game.creatures["hero"])
    assert [supply.left[each] for each in spell.pays] == [0]
    assert set(supply.why_not) == {"2", "3"}  # one action is left
    assert "Maren spends a rank 3 slot of Cinder Burst, and has none left" in [line.text for line in bench.log()]


def test_each_offer_says_whom_it_is_meant_for():
    bench = table(caster(10))
    spells = listed(bench)
    names = [("Rank 1", "Ashen Mending"), ("Rank 1", "Frost Ward"), ("Rank 1", "Ashen Dread")]
    assert [spells[each].ways[0].meant_for for each in names] == ["the-hurt", "allies", "foes"]
    found = offers(bench.timeline, bench.game, bench.game.creatures["hero"], GM, brief=True)
    assert next(each for each in found if each.label == "Red cordial").meant_for == "self"


def test_brief_offers_leave_out_spells_and_long_texts_and_whole_ones_keep_them():
    bench = table(dragon())
    brief, whole = (
        offers(bench.timeline, bench.game, bench.game.creatures["hero"], GM, each) for each in (True, False)
    )
    breath = next(each for each in brief if each.label == "Brine Breath")
    assert (breath.gist, breath.text) == ("14d6 acid · DC 33 basic Reflex · 40-ft cone", "")
    assert not any(each.group == "spell" for each in brief)
    assert all("lamplighters" in each.text for each in whole if each.group == "spell" or each.label == "Brine Breath")


def test_a_rank_can_hold_its_own_spells_and_lower_ones():
    bench = table(caster(3))
    second, first = preparations(bench.game, bench.game.creatures["hero"])
    assert (second.rank, second.count, len(second.spells), len(first.spells)) == (2, 3, 12, 6)
    assert [each.name for each in second.spells if each.count] == ["Briar Burst", "Briar Dread", "Briar Mending"]


@pytest.mark.parametrize(
    ("d12", "fate"), [(8, "not break (11 of 20 HP left)"), (9, "break (10 of 20 HP left)")]
)  # Hardness 5; it breaks at half
def test_shield_block_names_the_attacker_and_the_shields_fate(d12, fate):
    bench = table(caster(10))
    bench.do(do="act", actor="hero", action="raise-a-shield")
    bench.do(do="strike", actor="orc", target="hero", dice={"d20": [2], "d12": [d12]})
    assert bench.game.prompt.text == (
        f"Maren is about to take {d12 + 6} damage from Orc. Shield Block stops 5, and the shield would {fate}."
    )


@pytest.mark.parametrize(
    ("dying", "words", "no"), [(1, "about to be dying 2", "No"), (3, "about to die", "No, and die")]
)
def test_heroic_recovery_says_whether_no_is_death(dying, words, no):
    bench = table(caster(1) | {"current_hp": 0, "conditions": {"dying": dying}})
    bench.do(do="damage", target="hero", damage="1 fire")
    [prompt] = bench.view()["prompts"]
    assert words in prompt["text"]
    assert prompt["labels"][1] == no


def test_a_player_who_changes_their_living_keeps_the_job_that_the_gm_gave():
    bench = table(caster(5) | {"proficiencies": {"arcana": "trained"}})
    job = {"do": "plan", "actor": "hero", "activity": "earn-income", "stat": "arcana", "level": 3}
    bench.do(**job, dc=12)
    bench.do(Seat("p", "player", creatures=("hero",), sides=("party",)), **job, living="fine")
    plan = bench.view()["campaign"]["plans"]["hero"]
    assert (plan["dc"], plan["level"], plan["living"]) == (12, 3, "fine")
