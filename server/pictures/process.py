"""Each picture is worked on in a process of its own, which gives all its memory back when it ends."""

import asyncio
import contextlib
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from turnlog.server.operations.children import command_for
from turnlog.server.pictures.pixels import BadPicture

_LONGEST_WORK = 100  # seconds
_P = ParamSpec("_P")
_T = TypeVar("_T")


async def apart(work: Callable[_P, _T], *arguments: _P.args, **named: _P.kwargs) -> _T:
    """Call a function of `pixels`. Raises BadPicture."""
    answer: _T | BadPicture = await asyncio.to_thread(_exchange, pickle.dumps((work, arguments, named)))
    if isinstance(answer, BadPicture):
        raise answer
    return answer


def _exchange(request: bytes) -> Any:
    program = command_for(__name__)
    try:
        done = subprocess.run(program, input=request, stdout=subprocess.PIPE, timeout=_LONGEST_WORK, check=True)
    except (subprocess.SubprocessError, OSError):
        return BadPicture("That picture took too long, or too much memory; try a smaller one.")
    return pickle.loads(done.stdout)


def _answer() -> object:
    work, arguments, named = pickle.load(sys.stdin.buffer)
    try:
        return work(*arguments, **named)
    except BadPicture as error:
        return error


if __name__ == "__main__":
    os.environ["VIPS_CONCURRENCY"] = "1"  # each thread would have buffers of its own, and take a core from the tables
    with contextlib.suppress(BrokenPipeError, KeyboardInterrupt):
        pickle.dump(_answer(), sys.stdout.buffer)
