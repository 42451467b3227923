"""What is worked out from a sheet is shared, but never between creatures for which it differs."""

import gc
import weakref

from bench import Bench

BRACED = {"passive": True, "rules": [{"rule": "modifier", "to": "ac", "type": "circumstance", "value": 1}]}
GUARD = {"hp": 20, "ac": 15, "abilities": {"braced": BRACED}}
WARD = {"to": "ac", "type": "status", "value": 2}


def armor_classes(bench):
    return {name: each["ac"] for name, each in bench.view()["creatures"].items()}


def test_creatures_with_the_same_rules_share_their_index_whatever_their_names_and_tables():
    here, there = Bench(ana=GUARD), Bench(bo=GUARD)
    there.do(do="gain", target="bo", condition="frightened", value=1)
    here.do(do="gain", target="ana", condition="frightened", value=1)
    assert here.game.creatures["ana"].profile.rules is there.game.creatures["bo"].profile.rules


def test_what_befalls_one_of_two_like_creatures_leaves_the_other_alone():
    bench = Bench(ana=GUARD, bo=GUARD, cy=GUARD)
    bench.do(do="gain", target="ana", condition="frightened", value=2)
    bench.do(do="effect", target="bo", name="ward", modifiers=[WARD])
    assert armor_classes(bench) == {"ana": 15 + 1 - 2, "bo": 15 + 1 + 2, "cy": 15 + 1}


def test_a_sheet_leaves_memory_with_its_last_table():
    bench = Bench(ana=GUARD | {"notes": "Only this table has it."})
    assert armor_classes(bench) == {"ana": 16}
    sheet = weakref.ref(bench.game.creatures["ana"].profile.sheet)
    del bench
    gc.collect()
    assert sheet() is None
