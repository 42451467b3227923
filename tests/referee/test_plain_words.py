"""What an offer says is in a person's words, not the rules language's."""

import pytest
from bench import Bench

from turnlog.referee.decide import GM
from turnlog.referee.offers import offers

CLUB = {"club": {"attack": 5, "damage": "1d6 bludgeoning"}}


def offer_of(*operations, **abilities):
    deed = {"name": "Deed", "targets": 1, "operations": list(operations)}
    bench = Bench(hero={"hp": 9, "ac": 9, "strikes": CLUB, "abilities": {"deed": deed, **abilities}})
    listed = offers(bench.timeline, bench.game, bench.game.creatures["hero"], GM)
    return next(each for each in listed if each.label == "Deed")


@pytest.mark.parametrize(
    ("lasts", "told"),
    [("source-turn-start", "until the user's next turn starts"), ("1 minute", "1 minute"), ("(level) rounds", "")],
)
def test_an_ability_with_no_text_says_how_long_it_lasts(lasts, told):
    assert offer_of({"do": "effect", "lasts": lasts}).text == told


def test_a_rider_is_in_the_line_only_of_one_who_has_it_and_follows_the_strike():
    rider = {"do": "if", "test": "has:trip-up", "then": [{"do": "gain", "condition": "prone"}]}
    strike = {"do": "strike", "success": [rider]}
    assert offer_of(strike).gist == ""
    assert offer_of(strike, **{"trip-up": {"passive": True}}).gist == "Strike, prone"


def test_an_option_is_not_taken_for_a_kind_of_target_because_of_its_name():
    choose = {"do": "choose", "name": "way", "options": ["near", "off-target"]}
    assert "prone" not in offer_of(choose, {"do": "gain", "condition": "prone", "when": "chose:off-target"}).gist
