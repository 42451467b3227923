"""Our own data for what files give only by name: class features, common monster abilities, and weapons."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from turnlog.content.imports.known import identifier, name_keys
from turnlog.content.imports.own_data import loaded
from turnlog.content.imports.parts.fields import Json
from turnlog.content.imports.parts.formulas import Values, worked_out

_FORMULA = re.compile(r"\{([^{}]+)\}")


@cache
def _table(name: str) -> dict[str, Json]:
    files = sorted(Path(__file__).parent.glob(f"{name}*.yaml"))
    return {key: entry for file in files for key, entry in loaded(file).items()}


def is_shipped(table: str, name: str) -> bool:
    return any(key in _table(table) for key in name_keys(name))


def is_only_remastered(feature: str) -> bool:
    return "remastered" in _table("features").get(identifier(feature), ())


def needs_a_remark(feature: str) -> bool:
    return "<remark>" in str(_table("features").get(identifier(feature)))


def shipped(table: str, name: str, values: Values) -> Json | None:
    """A copy of the entry, with each `{formula}` worked out."""
    entries = _table(table)
    entry = next((entries[key] for key in name_keys(name) if key in entries), None)
    filled: Json | None = entry and _filled(msgspec.to_builtins(entry), values)
    return filled


def shipped_feature(name: str, values: Values) -> Json | None:
    """Its one `ability` takes its name. `<remark>` is what the name has in brackets; without that it has no entry."""
    entry = shipped("features", name, values)
    if entry is None or "ability" not in entry:
        return entry
    key = next(each for each in name_keys(name) if each in _table("features"))
    written, remark = msgspec.json.encode(entry.pop("ability")).decode(), name.partition("(")[2]
    if "<remark>" in written and not remark:
        return None
    ability = {"name": name[:80]} | msgspec.json.decode(written.replace("<remark>", identifier(remark)))
    key = identifier(name) if "<remark>" in written else key
    return entry | {"abilities": {key: ability} | entry.get("abilities", {})}


def for_one_with(node: Any, features: Collection[str]) -> Any:
    """Leave out each item of a list whose `if_has` names none of these features, and apply their `upgrades`.

    An `option` is a choice's.
    """
    if isinstance(node, dict):
        if "upgrades" in node:
            node = dict(node)
            for feature, fields in node.pop("upgrades").items():
                node |= fields if feature in features else {}
        return node.get("option") or {key: for_one_with(e, features) for key, e in node.items() if key != "if_has"}
    if not isinstance(node, list):
        return node
    kept = (e for e in node if not (isinstance(e, dict) and "if_has" in e) or {*e["if_has"].split()} & {*features})
    return [for_one_with(each, features) for each in kept]


def _filled(node: Any, values: Values) -> Any:
    if isinstance(node, dict):
        return {key: _filled(each, values) for key, each in node.items()}
    if isinstance(node, list):
        return [_filled(each, values) for each in node]
    if not isinstance(node, str):
        return node
    if whole := _FORMULA.fullmatch(node):
        return worked_out(whole[1], values)
    return _FORMULA.sub(lambda formula: str(worked_out(formula[1], values)), node)
