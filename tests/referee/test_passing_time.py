"""One clock: a span of time is the same in one step or in many, and a quiet one costs nothing."""

import random

import pytest
from bench import Bench

HERO = {"pc": True, "hp": 200, "current_hp": 150, "ac": 15, "fortitude": 4}


def troubled(seed):
    rng, bench = random.Random(seed), Bench(seed=seed, one=HERO, other=HERO | {"fast_healing": 1})
    for number in range(8):
        target, lasts = rng.choice(["one", "other"]), f"{rng.randint(1, 150)} rounds"
        stages = [
            {"damage": "1d4 poison", "conditions": {"clumsy": n}, "lasts": f"{rng.randint(1, 30)} rounds"}
            for n in (1, 2)
        ]
        affliction = {"name": f"bane{number}", "dc": 16, "onset": lasts, "max_duration": "10 minutes", "stages": stages}
        bonus = {"to": "saves", "type": "status", "value": 2}
        bench.do(**rng.choice([
            {"do": "effect", "name": f"ward{number}", "lasts": lasts, "modifiers": [bonus]},
            {"do": "expose", "affliction": affliction},
            {"do": "damage", "damage": "1d6 persistent fire"},
            {"do": "gain", "condition": rng.choice(["frightened", "wounded", "stunned"]), "value": 3},
        ]), target=target)  # fmt: skip
    return bench


@pytest.mark.parametrize("seed", range(25))
def test_a_span_in_one_step_or_in_many_gives_the_same_state_for_the_same_dice(seed):
    whole, pieces, rng = troubled(seed), troubled(seed), random.Random(seed)
    spans = [rng.randint(1, 40) for _ in range(8)]
    whole.do(do="pass_time", time=f"{sum(spans)} rounds")
    for span in spans:
        pieces.do(do="pass_time", time=f"{span} rounds")
    assert pieces.game == whole.game


def test_a_year_takes_only_as_many_steps_as_things_happen_in_it():
    bench = Bench(one=HERO)
    bench.do(do="effect", name="ward", target="one", lasts="100 days")
    events = bench.do(do="pass_time", time="365 days")
    assert [type(event).__name__ for event in events] == ["TimePassed", "Ended", "TimePassed"]
