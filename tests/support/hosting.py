"""A real `turnlog serve` process on loopback, for tests that kill and restart it."""

import asyncio
import http.client
import os
import re
import subprocess
import sys
from pathlib import Path

TURNLOG = str(Path(sys.executable).with_name("turnlog"))
HOST_KEY = "a-key-for-tests"


class ServerProcess:
    def __init__(self, folder, program=TURNLOG, db=None, arguments=(), environment=None, stderr=None):
        self.db = db or f"sqlite:///{folder}/turnlog.db"
        self.program, self.port, self.process = [program] if isinstance(program, str) else program, 0, None
        self._arguments, self._stderr = arguments, stderr
        self._environment = {**os.environ, "TURNLOG_HOST_KEY": HOST_KEY, **(environment or {})}

    def start(self):
        """The first start takes a free port, and a restart the same one."""
        self.process = subprocess.Popen(
            [*self.program, "serve", "--port", str(self.port), "--db", self.db, *self._arguments],
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            text=True,
        )
        for line in self.process.stdout:
            if found := re.search(r"http://127\.0\.0\.1:(\d+)/\S*", line):
                self.printed_link, self.port = found[0], int(found[1])
                self.gm_link = self.printed_link.replace("$TURNLOG_HOST_KEY", HOST_KEY)
                return self
        raise AssertionError("the server stopped before it printed a link")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    @property
    def url(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


async def fetch(port, path, method="GET", headers=None):
    """The status and the body."""

    def exchange():
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        try:
            connection.request(method, path, headers=headers or {})
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    return await asyncio.to_thread(exchange)


async def eventually(condition, seconds=90):
    """Returns the first true value of a function, plain or async. The deadline is only there to end a failure."""
    async with asyncio.timeout(seconds):
        while True:
            value = condition()
            if value := (await value if asyncio.iscoroutine(value) else value):
                return value
            await asyncio.sleep(0.02)
