"""Files in, rows for the shelf out. Run as a program, it is the worker: it serves until its input closes."""

import contextlib
import gc
import os
import pickle
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

from turnlog.content.documents import BadFile
from turnlog.content.imports import NOTHING_KNOWN, Failure, Known, Thing, read_file
from turnlog.server.library.kept import Kept, kept_from
from turnlog.server.limits import READING_MEMORY
from turnlog.server.scenes.files import saved_in

File = tuple[str, bytes]
Reading = list[Kept | Failure]  # what one file gave


def serve() -> None:
    """Each request is files, and what they may name, or None if that is as it was."""
    known = NOTHING_KNOWN
    while True:
        files, namable = pickle.load(sys.stdin.buffer)
        if namable is not None:
            known = NOTHING_KNOWN  # so that the old and the new are not both in memory
            namable.reverse()
            known = Known(namable.pop().as_thing() for _ in range(len(namable)))  # each row makes room for the next
        with _at_most(READING_MEMORY - sum(len(data) for _, data in files)):
            readings = [_read(name, data, known) for name, data in files]
        pickle.dump(readings, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        del files, namable, readings  # it may be idle for hours


@contextlib.contextmanager
def _at_most(more_bytes: int) -> Iterator[None]:
    """Beyond that much more memory than it has now, this process gets a MemoryError. Only Linux can see to it."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY:
            held = int(Path("/proc/self/statm").read_bytes().split()[5]) * resource.getpagesize()
            resource.setrlimit(resource.RLIMIT_DATA, (held + more_bytes, hard))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
    else:
        yield


def _read(name: str, data: bytes, known: Known) -> Reading:
    try:
        if saved := saved_in(data):
            return [saved]
        things = read_file(name, data, known)
        found = [kept_from(each) if isinstance(each, Thing) else each for each in things]
    except BadFile as error:
        return [Failure(name, str(error))]
    except MemoryError:
        return [
            Failure(name, f"Reading it takes more than {READING_MEMORY // 2**20} MB of memory, which is the limit.")
        ]
    except Exception:  # one bad file costs only that file
        traceback.print_exc()
        return [Failure(name, "turnlog has a fault in reading this file; the host's log says more.")]
    return found or [Failure(name, "There is nothing in this file to import.")]


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)  # live tables come first
    gc.set_threshold(50_000)  # reading makes few cycles, and the collector would walk all that is known
    with contextlib.suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        serve()
