import hashlib
import hmac
from collections import Counter

from bench import Bench

from turnlog.rules.fair_dice import SeededDice


def test_a_face_is_the_documented_function_of_the_seed_and_the_counter():
    dice = SeededDice(b"seed")
    thrown = [dice(20, False), dice(20, True), dice(6, False)]
    messages = [(b"open 0", 20), (b"secret 0", 20), (b"open 1", 6)]
    assert thrown == [
        int(hmac.new(b"seed", text, hashlib.sha256).hexdigest(), 16) % sides + 1 for text, sides in messages
    ]


def test_every_face_comes_up_about_as_often():
    dice = SeededDice(b"seed")
    counts = Counter(dice(20, False) for _ in range(20_000))
    assert sorted(counts) == list(range(1, 21))
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 43.8  # χ², 19 degrees of freedom, p = 0.001


def test_undo_does_not_rewind_the_dice_and_typed_or_kept_faces_do_not_advance_them():
    bench = Bench(hero={"pc": True, "hp": 9, "ac": 9, "hero_points": 1}, other={"pc": True, "hp": 9, "ac": 9})
    bench.do(do="check", actor="hero", stat="will")
    bench.do(do="undo")
    bench.do(do="check", actor="hero", stat="will", secret=True)
    bench.do(do="check", actor="hero", stat="will", dice={"d20": [3]})
    assert bench.timeline.now.thrown == (1, 1)
    bench.do(do="ask", stat="will")
    bench.do(do="reroll", actor="hero")
    assert bench.timeline.now.thrown == (4, 1)
