"""turnlog move"""

from argparse import Namespace

from turnlog.clients.cli.main import default_database
from turnlog.clients.cli.stores import copy, report


def main(options: Namespace) -> int:
    copied = copy(options.db or default_database(), options.to, alone=True)
    return report(copied, "Moved, and the old database is left as it was")
