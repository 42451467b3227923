"""What the policy adds to the cost of a command, and how soon a rehearsal has its first result."""

import runpy
from collections.abc import Iterator
from pathlib import Path
from time import process_time

import msgspec

from ops.benchmark.figure import Figure
from turnlog.events.commands import Command
from turnlog.projections.state import Game
from turnlog.referee.decide import GM, decide
from turnlog.referee.policy.bouts import Bout, Copy, fought
from turnlog.referee.policy.choosing import Policy
from turnlog.rules.notation import read

_RUNS = 100  # as the page plays


def _fight() -> Game:
    """Four level-3 casters with large sheets, 35 feet from four brutes."""
    caster = runpy.run_path(str(Path(__file__).parents[2] / "tests/support/large_sheets.py"))["caster"]
    brute = {"level": 1, "hp": 30, "ac": 16, "strikes": {"axe": {"attack": 8, "damage": "1d8+3 slashing"}}}
    copy = Copy(Game())
    for row in range(4):
        for name, sheet in ((f"hero{row}", caster(3, f"Hero {row}")), (f"foe{row}", brute)):
            add = {"do": "add", "creature": name, "sheet": sheet | {"at": [7 * (sheet is brute), 2 * row]}}
            copy.play(msgspec.convert(add, Command, dec_hook=read, str_keys=True))
    return copy.timeline.game


def seconds_deciding(start: Game, bout: Bout) -> float:
    copy, seconds = Copy(start, bout.seed), 0.0
    for command in bout.commands:
        began = process_time()
        decide(copy.timeline, command, GM, copy.dice)
        seconds += process_time() - began
        copy.play(command)
    return seconds


def figures() -> Iterator[Figure]:
    start, began = _fight(), process_time()
    policy = Policy(start)
    bouts = [fought(start, b"0", policy.attempts)]
    first = process_time() - began
    bouts += (fought(start, b"%d" % run, policy.attempts) for run in range(1, _RUNS))
    whole, each = process_time() - began, 1000 / sum(len(bout.commands) for bout in bouts)
    deciding = sum(seconds_deciding(start, bout) for bout in bouts)
    yield Figure("CPU to choose and play a rehearsed command; to decide it", "ms", whole * each, deciding * each, 5)
    yield Figure("CPU for the first run, with all that it learns; for the mean run", "s", first, whole / _RUNS)
