"""The project's own code as text, for caches that last only as long as the code that filled them."""

import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType

from turnlog import events, projections, rules

_STRING = r'''"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*\''''
# Parsing it with `ast` would add half a second to every start.
_REMARK_OR_STRING = re.compile(rf'''^ *"""(?:[^"]|"(?!""))*"""$|#.*|({_STRING})''', re.MULTILINE)


def without_remarks(source: str) -> str:
    """Leave out comments, docstrings and blank lines."""
    lines = _REMARK_OR_STRING.sub(r"\1", source).splitlines()
    return "\n".join(filter(None, map(str.rstrip, lines)))


def _code_of(package: ModuleType) -> str:
    paths = sorted(Path(package.__path__[0]).rglob("*.py"))
    return "\n".join(without_remarks(path.read_text("utf-8")) for path in paths)


@cache
def fingerprint() -> str:
    """Of the code that shapes a standing and its telling, so that nobody has to remember to raise a version."""
    return sha256("".join(map(_code_of, (events, projections, rules))).encode()).hexdigest()[:16]
