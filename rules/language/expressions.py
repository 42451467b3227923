"""Values and predicates: `max(1, level // 2)` and `melee and not target:undead`.

Each is parsed once, by `ast`, into nested functions. Only the forms listed here are accepted, and nothing is run as
code. A name may hold hyphens, so a minus sign needs a space on each side. A tag in quotes may hold any character.
"""

import ast
import operator
import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Protocol, Self

from turnlog.rules.data import RuleError
from turnlog.rules.notation import Notation

LONGEST = 2000  # characters
DEEPEST = 40
LARGEST = 1_000_000_000


class Scope(Protocol):
    """What an expression is worked out against."""

    def has(self, tag: str) -> bool: ...
    def number(self, name: str) -> int: ...
    def word(self, name: str) -> str: ...


_Number = Callable[[Scope], int]
_Test = Callable[[Scope], bool]
_TOKEN = re.compile(r"""'((?:[^'\\]|\\.)*)'|(?<![0-9])[a-z]\w*(?:[-:.]\w+)*""")
_KEYWORDS = {"and", "or", "not", "if", "else"}
_FUNCTIONS: dict[str, Callable[[Iterable[int]], int]] = {"min": min, "max": max}
_ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: lambda a, b: a // b if b else 0,
    ast.Div: lambda a, b: a // b if b else 0,  # the games round down
    ast.Mod: lambda a, b: a % b if b else 0,
}
_COMPARISONS: dict[type, Callable[[int, int], bool]] = {
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge, ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}  # fmt: skip


class _Parser:
    def __init__(self, text: str) -> None:
        if len(text) > LONGEST:
            raise RuleError(f"An expression is at most {LONGEST:,} characters")
        self.text, self._names = text, dict[str, str]()
        self.tags: set[str] = set()
        self.numbers: set[str] = set()
        try:
            self.tree = ast.parse(_TOKEN.sub(self._placeholder, text), mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise self._unreadable() from None

    def _placeholder(self, token: re.Match[str]) -> str:
        if token[0] in _KEYWORDS or token[0] in _FUNCTIONS:
            return token[0]
        key = f"_{len(self._names)}"
        self._names[key] = token[0] if token[1] is None else re.sub(r"\\(.)", r"\1", token[1])
        return key

    def _unreadable(self) -> RuleError:
        return RuleError(f'"{self.text[:80]}" is not an expression such as "level // 2" or "melee and target:prone"')

    def number(self, node: ast.expr, depth: int = 0) -> _Number:
        match node if depth < DEEPEST else None:
            case ast.Constant(value=int(value)) if abs(value) <= LARGEST:
                return lambda scope: value
            case ast.Name(id=key) if key in self._names:
                name = self._names[key]
                self.numbers.add(name)
                return lambda scope: scope.number(name)
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                inner, factor = self.number(operand, depth + 1), -1 if isinstance(sign, ast.USub) else 1
                return lambda scope: factor * inner(scope)
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _ARITHMETIC:
                a, b, work = self.number(left, depth + 1), self.number(right, depth + 1), _ARITHMETIC[type(sign)]
                return lambda scope: max(-LARGEST, min(LARGEST, work(a(scope), b(scope))))
            case ast.Call(func=ast.Name(id=key), args=[_, *_] as given, keywords=[]) if key in _FUNCTIONS:
                pick, parts = _FUNCTIONS[key], [self.number(each, depth + 1) for each in given]
                return lambda scope: pick([each(scope) for each in parts])
            case ast.IfExp(test=asked, body=body, orelse=otherwise):
                test, yes = self.test(asked, depth + 1), self.number(body, depth + 1)
                no = self.number(otherwise, depth + 1)
                return lambda scope: yes(scope) if test(scope) else no(scope)
        raise self._unreadable()

    def test(self, node: ast.expr, depth: int = 0) -> _Test:
        match node if depth < DEEPEST else None:
            case ast.Name(id=key) if key in self._names:
                tag = self._names[key]
                self.tags.add(tag)
                return lambda scope: scope.has(tag)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                inner = self.test(operand, depth + 1)
                return lambda scope: not inner(scope)
            case ast.BoolOp(op=joiner, values=values):
                return partial(_settled, [self.test(each, depth + 1) for each in values], isinstance(joiner, ast.Or))
            case ast.Compare(left=left, ops=[sign], comparators=[right]) if type(sign) in _COMPARISONS:
                a, b, compare = self.number(left, depth + 1), self.number(right, depth + 1), _COMPARISONS[type(sign)]
                return lambda scope: compare(a(scope), b(scope))
        raise self._unreadable()


def _settled(parts: list[_Test], by: bool, scope: "Scope") -> bool:
    """An `or` is settled by the first part that is true, and an `and` by the first that is false."""
    for each in parts:
        if bool(each(scope)) is by:
            return by
    return not by


class Expression(Notation):
    """It knows the names that it uses, so that a misspelt one can be refused before play."""

    __slots__ = ("numbers", "tags", "words")
    written: str
    tags: frozenset[str]
    numbers: frozenset[str]
    words: frozenset[str]

    def _read_by(self, parser: _Parser) -> None:
        self.written, self.words = parser.text, frozenset()
        self.tags, self.numbers = frozenset(parser.tags), frozenset(parser.numbers)


def text_of(raw: object, example: str) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int):
        raise RuleError(f"Expected something like {example}")
    return " ".join(str(raw).replace("−", "-").split())


class Value(Expression):
    """A whole number, such as `2`, `1 + rank // 2` or `2 if rank >= 6 else 1`."""

    __slots__ = ("of",)

    def __init__(self, text: str | int) -> None:
        parser = _Parser(str(text))
        self.of = parser.number(parser.tree)
        self._read_by(parser)

    @classmethod
    def parse(cls, raw: object) -> Self:
        return cls(text_of(raw, '2 or "level // 2"'))


class Predicate(Expression):
    """Tags and comparisons joined by `and`, `or` and `not`. A list of predicates must all hold."""

    __slots__ = ("holds",)

    def __init__(self, text: str) -> None:
        parser = _Parser(text)
        self.holds = parser.test(parser.tree)
        self._read_by(parser)

    @classmethod
    def parse(cls, raw: object) -> Self:
        parts = [text_of(each, '"target:prone"') for each in (raw if isinstance(raw, list | tuple) else [raw])]
        return cls(parts[0] if len(parts) == 1 else " and ".join(f"({each})" for each in parts))


@lru_cache(maxsize=4096)
def all_of(clauses: tuple[str, ...]) -> Predicate | None:
    """Compile the shorthand `when: ["a|b", "not:c"]`."""

    def fact(written: str) -> str:
        tag = written.removeprefix("not:")
        quoted = tag if _TOKEN.fullmatch(tag) and tag[0] != "'" and tag not in (*_KEYWORDS, *_FUNCTIONS) else None
        return "not " * (tag != written) + (quoted or "'" + re.sub(r"(['\\])", r"\\\1", tag) + "'")

    parts = [" or ".join(map(fact, clause.split("|"))) for clause in clauses]
    grouped = [
        f"({part})" if "|" in clause and parts[1:] else part for part, clause in zip(parts, clauses, strict=True)
    ]
    return Predicate(" and ".join(grouped)) if parts else None
