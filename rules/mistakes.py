"""Turns msgspec's validation errors into one sentence that says where the mistake is and what was meant."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from turnlog.rules.data import RuleError
from turnlog.rules.names import nearest
from turnlog.rules.notation import read, write

_T = TypeVar("_T")

_WORDS = {
    "`int`": "a whole number", "`str`": "text", "`bool`": "true or false", "`array`": "a list", "`null`": "nothing",
    "`object`": "named fields", "`float`": "a fraction", "`int | null`": "a whole number", "`str | null`": "text",
    "`array | null`": "a list", "`object | null`": "named fields", "`bool | null`": "true or false",
}  # fmt: skip


def explain(error: msgspec.ValidationError, expected: Any) -> str:
    problem, _, place = str(error).rpartition(" - at ") if " - at `" in str(error) else (str(error), "", "")
    path = place.replace("`key` in ", "").strip("`$.")
    where = f" (at {path})" if path else ""
    if found := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        fields = {f.encode_name for kind in _kinds_at(expected, path) for f in getattr(kind, "fields", ())}
        return _ended(f'There is no field "{found[1][:80]}"{where}; {nearest(found[1], sorted(fields))}')
    if found := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return f'The field "{found[1]}" is missing{where}.'
    if found := re.fullmatch(r"Invalid (?:enum )?value (.*)", problem, re.DOTALL):
        value = found[1].strip("'\"")[:80]
        noun = {"do": "command", "type": "type"}.get(path.rpartition(".")[2], "choice")
        return _ended(f'There is no {noun} "{value}"{where}; {nearest(value, _choices_at(expected, path))}')
    if "matching regex" in problem:
        return f"A name cannot hold line breaks or control characters{where}."
    for code, words in _WORDS.items():
        problem = problem.replace(code, words)
    return problem[:-1] + where + "?" if problem.endswith("?") else _ended(problem.rstrip(".") + where)


def _ended(sentence: str) -> str:
    return sentence if sentence.endswith("?") else sentence + "."


def alternatives(kind: inspect.Type) -> Iterator[inspect.Type]:
    if isinstance(kind, inspect.Metadata):
        yield from alternatives(kind.type)
    elif isinstance(kind, inspect.UnionType):
        for each in kind.types:
            yield from alternatives(each)
    else:
        yield kind


def _kinds_at(expected: Any, path: str) -> list[inspect.Type]:
    kinds = list(alternatives(inspect.type_info(expected)))
    for key in re.findall(r"\[[^\]]*\]|[^.\[]+", path):
        inner = []
        for kind in kinds:
            if isinstance(kind, inspect.StructType):
                inner += [field.type for field in kind.fields if field.encode_name == key]
            elif isinstance(kind, inspect.DictType):
                inner.append(kind.value_type)
            elif isinstance(kind, inspect.VarTupleType | inspect.ListType):
                inner.append(kind.item_type)
        kinds = [each for kind in inner for each in alternatives(kind)]
    return kinds


def _choices_at(expected: Any, path: str) -> list[str]:
    parent, _, last = path.rpartition(".")
    choices = [
        kind.tag
        for kind in _kinds_at(expected, parent)
        if isinstance(kind, inspect.StructType) and kind.tag_field == last
    ]
    for kind in _kinds_at(expected, path):
        for each in alternatives(kind.key_type) if isinstance(kind, inspect.DictType) else [kind]:
            choices += each.values if isinstance(each, inspect.LiteralType) else []
            choices += [member.value for member in each.cls] if isinstance(each, inspect.EnumType) else []
    return sorted({str(choice) for choice in choices})


def within_limits(value: _T) -> _T:
    """For what is worked out and then stored: past a limit of its type, it could not be read back."""
    try:
        msgspec.json.decode(msgspec.json.encode(value, enc_hook=write), type=type(value), dec_hook=read)
    except msgspec.ValidationError as error:
        raise RuleError(f"That would go past a limit. {explain(error, type(value))}") from None
    return value
