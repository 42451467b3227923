"""A real `turnlog serve` process on loopback, for tests that kill and restart it."""

import os
import re
import subprocess
import sys
from pathlib import Path

TURNLOG = str(Path(sys.executable).with_name("turnlog"))
HOST_KEY = "a-key-for-tests"


class ServerProcess:
    def __init__(self, folder, program=TURNLOG):
        self.db = f"sqlite:///{folder}/turnlog.db"
        self.program, self.port, self.process = program, 0, None

    def start(self):
        """The first start takes a free port, and a restart the same one."""
        self.process = subprocess.Popen(
            [self.program, "serve", "--port", str(self.port), "--db", self.db],
            env={**os.environ, "TURNLOG_HOST_KEY": HOST_KEY},
            stdout=subprocess.PIPE,
            text=True,
        )
        for line in self.process.stdout:
            if found := re.search(r"http://127\.0\.0\.1:(\d+)/\S*", line):
                self.gm_link, self.port = found[0], int(found[1])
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
