"""Files are read in a process of their own, so that no import holds up a table."""

import asyncio
import contextlib
import pickle
import subprocess
from weakref import ref

from turnlog.content.imports import Failure
from turnlog.server.library.kept import Namable
from turnlog.server.library.reading import File, Reading
from turnlog.server.limits import LONGEST_READING
from turnlog.server.operations.children import command_for

_WORTH_A_RESTART = 5000  # things that it knows and no longer needs


class Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = asyncio.Lock()
        self._given: ref[Namable] | None = None  # what the process knows; a library's worth is slow to send
        self._things_given = 0

    async def read(self, files: list[File], namable: Namable) -> list[Reading]:
        async with self._turn:
            if not files and not namable and self._things_given > _WORTH_A_RESTART:
                self.close()  # only a process that ends gives its memory back
            try:
                return await asyncio.wait_for(asyncio.to_thread(self._exchange, files, namable), LONGEST_READING)
            except (TimeoutError, EOFError, OSError, pickle.UnpicklingError):
                self.close()
            except asyncio.CancelledError:
                self.close()  # its answer would go to the next to ask
                raise
        if len(files) == 1:
            return [[Failure(files[0][0], f"Reading it took over {LONGEST_READING} seconds, or too much memory.")]]
        half = len(files) // 2
        return await self.read(files[:half], namable) + await self.read(files[half:], namable)

    def _exchange(self, files: list[File], namable: Namable) -> list[Reading]:
        if self._process is None:
            program = command_for("turnlog.server.library.reading")
            self._process = subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        requests, answers = self._process.stdin, self._process.stdout
        assert requests
        assert answers
        pickle.dump((files, None if self._given and self._given() is namable else list(namable)), requests)
        self._given, self._things_given = ref(namable), len(namable)
        requests.flush()
        readings: list[Reading] = pickle.load(answers)
        return readings

    def close(self) -> None:
        process, self._process, self._given, self._things_given = self._process, None, None, 0
        if process:
            with contextlib.suppress(OSError), process:
                process.kill()
