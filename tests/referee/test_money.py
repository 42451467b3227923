"""Money that only changes hands is neither made nor lost, whatever is refused or undone on the way."""

import random
from collections import Counter

import pytest
from bench import Bench

from turnlog.referee.refusal import Refusal

PURSES = {"ana": 1000, "bo": 333, "cy": 7}  # in copper
PRICES = {"rope": 80, "pin": 15, "scanner": 601}  # odd ones, whose half is rounded
SMITH = {"side": "party", "pc": True, "hp": 20, "ac": 18, "level": 3, "proficiencies": {"crafting": "trained"}}


def all_the_money(game):
    purses = sum(each.resources["money"] for each in game.creatures.values())
    stashed = sum(each.copper for each in game.campaign.stashes.values())
    return purses + stashed + sum(each.paid for each in game.campaign.projects.values())


def any_command(chance):
    actor, target = chance.choices(list(PURSES), k=2)
    money = f"{chance.choice([1, 7, 50, 333, 2000])} cp"
    return chance.choice(
        [
            {"do": "stash", "actor": actor, "money": money, "take": chance.random() < 0.5},
            {"do": "act", "actor": actor, "action": "give", "target": target, "money": money},
            {"do": "plan", "actor": actor, "activity": "craft", "name": chance.choice(list(PRICES))},
            {"do": "finish", "actor": actor, "abandon": True},
            {"do": "undo"},
        ]
    )


@pytest.mark.parametrize("seed", range(5))
def test_money_is_conserved(seed):
    bench = Bench(**{name: SMITH | {"money": f"{copper} cp"} for name, copper in PURSES.items()})
    for name, copper in PRICES.items():
        bench.do(do="stock", name=name, item={"price": f"{copper} cp"})
    chance, accepted, undoable = random.Random(seed), Counter(), 0
    for _ in range(300):
        command = any_command(chance)
        if command["do"] == "undo" and not undoable:  # or the purses themselves would go
            continue
        try:
            bench.do(**command)
        except Refusal:
            continue
        accepted[command["do"]] += 1
        undoable += -1 if command["do"] == "undo" else 1
        assert all_the_money(bench.game) == sum(PURSES.values()), command
        assert min(each.resources["money"] for each in bench.game.creatures.values()) >= 0, command
    assert set(accepted) == {"stash", "act", "plan", "finish", "undo"}
    assert bench.replay.game == bench.game
