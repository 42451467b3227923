import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnlog.rules.data import RuleError
from turnlog.rules.dice import Damage, Formula
from turnlog.rules.durations import Lasts


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (" 1D8 + 4  Slashing damage", "1d8+4 slashing"),
        ("d6–1 S", "1d6-1 slashing"),
        ("1d4 bleed persistent", "1d4 persistent bleed"),
        ("2d6+1d6+3-1 negative", "3d6+2 void"),
        ("1d8+1d4+2 fire", ("1d8+2 fire", "1d4 fire")),
        ("1d6 fire plus 1 splash fire", ("1d6 fire", "1 splash fire")),
        ("1d6 cold + 1d6 precision", ("1d6 cold", "1d6 precision")),
        (7, "7"),
    ],
)
def test_damage_reads_as_people_type_it(typed, written):
    assert Damage.parse(typed).written == written


@pytest.mark.parametrize(
    "typed", ["", "fire", "1d", "1 2 fire", "1d6-1d4", "1d1", "101d6", "-3 fire", "1d6 fire cold", True, [], [[]]]
)
def test_what_is_not_damage_is_refused(typed):
    with pytest.raises(RuleError):
        Damage.parse(typed)


@pytest.mark.parametrize(
    ("typed", "rounds"), [("1 round", 1), ("2 Minutes", 20), ("1hour", 600), ("3 days", 43_200), ("This Turn", 0)]
)
def test_a_duration_is_counted_in_rounds(typed, rounds):
    assert Lasts.parse(typed).rounds == rounds


@pytest.mark.parametrize("typed", ["0 rounds", "-1 round", "1.5 hours", "soon", 3])
def test_what_is_not_a_duration_is_refused(typed):
    with pytest.raises(RuleError):
        Lasts.parse(typed)


WORDS = ["d", "0", "1", "20", "+", "-", " ", ",", "fire", "splash", "persistent", " plus ", "round", "²", "٣"]


@pytest.mark.parametrize("kind", [Damage, Formula, Lasts])
@given(text=st.text(max_size=12) | st.lists(st.sampled_from(WORDS), max_size=9).map("".join))
def test_whatever_is_accepted_reads_back_from_its_stored_form(kind, text):
    parsed = None
    with contextlib.suppress(RuleError):
        parsed = kind.parse(text)
    assert parsed is None or kind.parse(parsed.written) == parsed
