"""A temporary PostgreSQL cluster, reached through a socket in its own folder."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path


def programs():
    found = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None) or shutil.which("initdb")
    return Path(found).resolve().parent if found else None


@contextlib.contextmanager
def cluster():
    """Yields a function that makes an empty database and returns its URL."""
    user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL will not run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            subprocess.run(
                [programs() / program, *arguments], user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL
            )

        def new_database(name):
            run("createdb", "-h", folder, "-U", "turnlog", name)
            return f"postgresql://turnlog@/{name}?host={folder}"

        run("initdb", "-D", "data", "-U", "turnlog", "-A", "trust", "-E", "UTF8", "--no-sync")
        run("pg_ctl", "-D", "data", "-l", "log", "-o", f"-k {folder} -c listen_addresses=''", "-w", "start")
        try:
            yield new_database
        finally:
            run("pg_ctl", "-D", "data", "-m", "immediate", "stop")
