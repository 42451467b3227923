"""Carries a change of build over to a sheet that the GM may have edited since."""

from typing import Any

from msgspec.structs import replace

from turnlog.rules.editions.second import SECOND
from turnlog.rules.modifiers import total_of
from turnlog.rules.sheet import Sheet
from turnlog.rules.tables.statistics import SAVES

_SUMS = ("hp", "ac", "class_dc", "spell_attack", "spell_dc", "speed", "focus")


def advanced(held: Sheet, before: Sheet, after: Sheet) -> Sheet:
    """`before` and `after` are derived. Only what differs between them changes, and a sum changes by as much."""

    def gain(statistic: str) -> int:
        return total_of(SECOND.unwritten(after, statistic)) - total_of(SECOND.unwritten(before, statistic))

    changes: dict[str, Any] = {"skills": {name: total + gain(name) for name, total in held.skills.items()}}
    for name in Sheet.__struct_fields__:
        own, old, new = (getattr(each, name) for each in (held, before, after))
        if name in (*SAVES, "perception") and own is not None:
            changes[name] = own + gain(name)
        elif old == new:
            continue
        elif name in _SUMS and None not in (own, old, new):
            changes[name] = max(int(name == "hp"), own + new - old)
        elif isinstance(new, dict):
            kept = {key: each for key, each in own.items() if key in new or key not in old}
            changed = {key: each for key, each in new.items() if each != old.get(key)}
            if name in ("attributes", "slots"):
                changed = {key: own.get(key, 0) + each - old.get(key, 0) for key, each in changed.items()}
            changes[name] = kept | changed
        elif isinstance(new, tuple):
            changes[name] = (*(each for each in own if each not in old), *new)
        else:
            changes[name] = new
    return replace(held, **changes)
