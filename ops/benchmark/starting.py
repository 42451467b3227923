"""How long the program takes to start, beside a Python that does nothing."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from http.client import HTTPConnection

from ops.benchmark.figure import Figure
from ops.benchmark.servers import TURNLOG, running

_REPEATS = 9


def _milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(_REPEATS):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def _first_page(db: str | None) -> None:
    with running(TURNLOG, db) as server:
        browser = HTTPConnection("127.0.0.1", server.port)
        browser.request("GET", "/")
        if b"<html" not in browser.getresponse().read():
            raise RuntimeError("That was not the page.")


def figures() -> Iterator[Figure]:
    bare = _milliseconds(lambda: subprocess.run([sys.executable, "-c", "pass"], check=True))
    helped = _milliseconds(lambda: subprocess.run([*TURNLOG, "--help"], check=True, stdout=subprocess.DEVNULL))
    yield Figure("`turnlog --help`; a bare Python start", "ms", helped, bare, 5)
    yield Figure(
        "Start to first page, on a new database; the same", "ms", _milliseconds(lambda: _first_page(None)), bare, 40
    )
    with tempfile.TemporaryDirectory() as folder:
        again = _milliseconds(lambda: _first_page(f"sqlite:///{folder}/tables.db"))
    yield Figure("Start to first page, on one that exists; the same", "ms", again, bare, 40)
