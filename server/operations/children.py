"""Work that could hold up the tables, or keep its memory, is done by another process of turnlog's."""

import sys


def command_for(module: str, *arguments: object) -> list[str]:
    """With `-P`, a file in the host's working folder cannot pass for one of turnlog's modules."""
    return [sys.executable, "-P", "-m", module, *map(str, arguments)]
