"""A progress bar on standard error, for a terminal only."""

import contextlib
import sys
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def progress(label: str, total: int, unit: str) -> Iterator[Callable[[int], object]]:
    """Yields a function to call with how far the work has come."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from tqdm import tqdm  # slow to import

    with tqdm(desc=label, total=total or None, unit=unit, unit_scale=True, leave=False) as bar:
        yield lambda reached: bar.update(reached - bar.n)
