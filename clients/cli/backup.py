"""turnlog backup"""

import os
import tempfile
from argparse import Namespace
from pathlib import Path

from turnlog.clients.cli.main import BadInput, default_database
from turnlog.clients.cli.stores import copy, report


def main(options: Namespace) -> int:
    file: Path = options.file
    try:
        if file.exists():
            raise BadInput(f"{file} exists already; give a new name, so that no backup is lost.")
        # It takes its name only once it is whole.
        with tempfile.TemporaryDirectory(prefix=".turnlog-", dir=file.parent) as folder:
            unfinished = Path(folder).absolute() / file.name
            copied = copy(options.db or default_database(), f"sqlite:///{unfinished}")
            unfinished.rename(file)
        _flush(file.parent)
    except OSError as error:
        raise BadInput(f"{file} cannot be written: {error.strerror}.") from None
    return report(copied, f"Backed up to {file}")


def _flush(folder: Path) -> None:
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
