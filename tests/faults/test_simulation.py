"""`TURNLOG_TEST_SIMULATION` is a seed, or a range such as 1-1000."""

import os
import subprocess
import sys
from collections import Counter

import simulation
from party import LONG

FIRST, _, LAST = os.environ.get("TURNLOG_TEST_SIMULATION", "1-100" if LONG else "1-3").partition("-")
SEEDS, MOVES = range(int(FIRST), int(LAST or FIRST) + 1), 250
FAULTS = {
    "kill", "stop", "outage", "full disk", "cut socket", "stalled client", "bad snapshots", "bug in a rule",
    "lost statement", "late statement", "lost answer", "lost notice", "lost race",
}  # fmt: skip


def test_the_invariants_hold_under_interleaved_faults(caplog):
    met = Counter()
    for seed in SEEDS:
        print("seed", seed)
        met += simulation.simulate(seed, MOVES)[1]
        assert {record.exc_info[0] for record in caplog.records if record.exc_info} <= {simulation.PlantedBug}
        caplog.clear()
    assert set(met) >= FAULTS or len(SEEDS) < 3


def test_a_seed_gives_the_same_frames_in_another_process():
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "7"}
    other = subprocess.run(
        [sys.executable, simulation.__file__, "9", "60"], env=environment, capture_output=True, text=True, check=True
    )
    assert other.stdout.strip() == simulation.simulate(9, 60)[0] != simulation.simulate(10, 60)[0]
