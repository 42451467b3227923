"""The GM's damage and healing, for several at once."""

import pytest
from bench import Bench

from turnlog.projections.views.audience import Audience

ORC = {"hp": 30, "ac": 10}
PARTY = Audience(False, frozenset({"party"}))


def hp(bench):
    return [each.hp for each in bench.game.creatures.values()]


def test_they_share_one_roll_and_one_undo():
    bench = Bench(a=ORC, b=ORC, c=ORC, d=ORC)
    shares = {"b": "half", "c": "double", "d": "none"}
    bench.do(do="damage", targets=[*"abcda"], damage="2d6 fire", shares=shares, dice={"d6": [3, 4]})
    assert hp(bench) == [30 - 7, 30 - 3, 30 - 14, 30]
    bench.do(do="heal", targets=["a", "c"], amount="1d8", dice={"d8": [5]})
    assert hp(bench) == [28, 27, 21, 30]
    bench.do(do="undo", back=2)
    assert hp(bench) == [30] * 4


def test_the_players_read_of_those_that_they_see_and_of_no_other():
    bench = Bench(lurker=ORC | {"unnoticed": True}, ana=ORC | {"pc": True})
    bench.do(do="damage", targets=["lurker", "ana"], damage="7 fire")
    [line] = bench.log(PARTY)
    assert line.text.startswith("Ana takes 7")


def test_one_that_is_immune_spares_no_other():
    bench = Bench(golem=ORC | {"immunities": ["poison"]}, orc=ORC)
    bench.do(do="damage", targets=["golem", "orc"], damage="7 acid", traits=["poison"])
    assert hp(bench) == [30, 23]


@pytest.mark.parametrize(
    ("whom", "words"),
    [
        ({}, "either one"),
        ({"target": "a", "targets": ["b"]}, "either one"),
        ({"targets": ["a"], "shares": {"b": "half"}}, "not among the targets"),
        ({"targets": ["a", "b"], "item": "rope"}, "one bearer"),
    ],
)
def test_a_muddled_aim_is_refused(whom, words):
    assert words in Bench(a=ORC, b=ORC).refusal(do="damage", damage=1, **whom).message
