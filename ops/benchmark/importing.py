"""Times `turnlog import` on 5,000 creature files, against reading them with the standard library's json.

uv run python -m ops.benchmark.importing FOLDER...  folders of Foundry NPC files, which are copied in turn
"""

import itertools
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FILES, RUNS = 5000, 3


def timed_import(path: Path) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    used, start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
    program = Path(sys.executable).with_name("turnlog")
    subprocess.run([program, "import", path, "--json"], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used


def timed_parse(files: list[Path]) -> float:
    start = time.perf_counter()
    for file in files:
        json.loads(file.read_bytes())
    return time.perf_counter() - start


def main(folders: list[str]) -> None:
    found = [file.read_bytes() for folder in folders for file in sorted(Path(folder).rglob("*.json"))]
    creatures = [each for each in found if isinstance(actor := json.loads(each), dict) and actor.get("type") == "npc"]
    if not creatures:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        files = [Path(scratch, f"{number}.json") for number in range(FILES)]
        for file, data in zip(files, itertools.cycle(creatures)):
            file.write_bytes(data)
        runs = [(timed_parse(files), timed_import(files[0])[0], *timed_import(Path(scratch))) for _ in range(RUNS)]
    parse, start_up, clock, cpu = map(statistics.median, zip(*runs, strict=True))
    print(f"{len(creatures)} creatures of {statistics.mean(map(len, creatures)) / 1000:.0f} KB on average")
    print(f"json.loads {parse:.2f} s; start-up {start_up:.2f} s")
    for name, seconds in (("clock", clock), ("CPU", cpu)):
        print(f"import, {name}: {seconds:.2f} s; less start-up, {(seconds - start_up) / parse:.1f} times the parse")


if __name__ == "__main__":
    main(sys.argv[1:])
