"""Puts Foundry's variables into words in the texts that people read, once the rules have been read from those."""

import re
from typing import Any

_VARIABLE = re.compile(r"(\[?)@(?:actor|item)\.([\w.]*\w)(\]?)")
_PLUMBING = {"system", "details", "flags", "pf2e", "sf2e", "abilities", "skills", "value"}
_WORDS = {"mod": "modifier", "badge": "value", "damageType": "type"}


def _said(found: re.Match[str]) -> str:
    opening, path, closing = found.groups()
    words = " ".join(_WORDS.get(each, each) for each in path.split(".") if each not in _PLUMBING)
    words = re.sub("(?<=[a-z])(?=[A-Z])", " ", words).lower() or "value"
    return f" ({words})" if opening and closing else opening + words + closing


def in_words(text: str) -> str:
    """`ceil(@actor.level/2)d8` becomes `ceil(level/2)d8`."""
    return _VARIABLE.sub(_said, text)


def with_variables_in_words(data: Any) -> Any:
    if isinstance(data, list):
        return [with_variables_in_words(each) if isinstance(each, dict | list) else each for each in data]
    changed = dict(data)
    for key, each in data.items():
        if isinstance(each, dict | list):
            changed[key] = with_variables_in_words(each)
        elif key == "text" and isinstance(each, str) and "@" in each:
            changed[key] = in_words(each)
    return changed
