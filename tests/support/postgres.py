"""A temporary PostgreSQL cluster, reached through a socket in its own folder."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

USER = "postgres" if os.geteuid() == 0 else None  # PostgreSQL will not run as root


def programs():
    found = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None) or shutil.which("initdb")
    return Path(found).resolve().parent if found else None


class Cluster:
    def __init__(self, folder, fsync):
        self.folder, self.socket = folder, f"{folder}/.s.PGSQL.5432"
        self._options = f"-k {folder} -p 5432 -c listen_addresses='' -c fsync={fsync}"

    def __call__(self, name):
        """Makes an empty database, and returns its URL."""
        self.run("createdb", "-h", self.folder, "-p", "5432", "-U", "turnlog", name)
        return f"postgresql://turnlog@/{name}?host={self.folder}&port=5432"

    def run(self, program, *arguments):
        subprocess.run(
            [programs() / program, *arguments], user=USER, cwd=self.folder, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        self.run("pg_ctl", "-D", "data", "-l", "log", "-o", self._options, "-w", "start")

    def crash(self):
        """With no checkpoint, so that the next start recovers from its write-ahead log."""
        self.run("pg_ctl", "-D", "data", "-m", "immediate", "stop")


@contextlib.contextmanager
def cluster(fsync="off"):
    """Tests crash processes and not the computer, so they need not wait for the disk."""
    with tempfile.TemporaryDirectory() as folder:
        if USER:
            shutil.chown(folder, USER)
        made = Cluster(folder, fsync)
        made.run("initdb", "-D", "data", "-U", "turnlog", "-A", "trust", "-E", "UTF8", "--no-sync")
        made.start()
        try:
            yield made
        finally:
            made.crash()
