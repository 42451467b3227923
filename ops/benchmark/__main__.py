"""Prints the table in docs/speed.md: `uv run python -m ops.benchmark [PART...]`. All parts take about 15 minutes."""

import argparse
import resource
import statistics
from collections.abc import Callable, Iterable

from ops.benchmark import fairness, history, load, maps, pages, rehearsing, starting, tapping
from ops.benchmark.figure import Figure

PARTS: dict[str, Callable[[], Iterable[Figure]]] = {
    "busy": load.busy_tables,
    "many": load.many_tables,
    "large": pages.real_table,
    "memory": pages.real_memory,
    "waits": fairness.waits,
    "campaign": fairness.campaign,
    "postgresql": load.on_postgresql,
    "history": history.figures,
    "crowd": load.crowded_strikes,
    "map": maps.figures,
    "tap": tapping.figures,
    "rehearsal": rehearsing.figures,
    "start": starting.figures,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--runs", type=int, default=3, help="the run with the median ratio is printed")
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"there is no part {', '.join(unknown)}")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print("| Measure | turnlog | Against | Ratio (range) | Target |\n| --- | --- | --- | --- | --- |")
    for part in options.parts or PARTS:
        for runs in zip(*(list(PARTS[part]()) for _ in range(options.runs)), strict=True):
            ratios = [each.ratio for each in runs]
            print(runs[ratios.index(statistics.median_low(ratios))].row(min(ratios), max(ratios)), flush=True)


main()
