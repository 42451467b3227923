"""The program that plays a rehearsal. It reads the fight, and writes a line for each run."""

import contextlib
import os
import pickle
import sys

import msgspec

from turnlog.projections import snapshots
from turnlog.referee.policy.bouts import fought, seed_of
from turnlog.referee.policy.choosing import Policy
from turnlog.rules.notation import write


def main(seed: int, runs: int) -> None:
    start = snapshots.unpacked_whole(*pickle.load(sys.stdin.buffer))
    policy = Policy(start)
    for run in range(runs):
        bout = fought(start, seed_of(seed, run), policy.attempts)
        sys.stdout.buffer.write(msgspec.json.encode(bout, enc_hook=write) + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)  # live tables come first
    with contextlib.suppress(BrokenPipeError, KeyboardInterrupt):
        main(*map(int, sys.argv[1:]))
