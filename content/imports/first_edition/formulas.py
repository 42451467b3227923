"""The formulas of Foundry's sfrpg system, as dice and a value of the rules language. Nothing in one is ever run."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from turnlog.content.imports.known import identifier

Numbers = Mapping[str, int]  # by a formula's path, or by our own name for it
_Term = float | str
_LONGEST = 1000
_NAMES = {
    r"details\.level\.value|classes\.\w+\.levels": "level",
    r"details\.cl\.value|cl": "caster-level",
    r"attributes\.baseAttackBonus\.value|attributes\.bab": "base-attack",
    r"classes\.\w+\.keyAbilityMod": "key-modifier",
    r"attributes\.speed\.land\.value": "speed",
    r"abilities\.(str|dex|con|int|wis|cha)\.mod": r"\1",
}
# Where our own mechanics keep the count. Foundry counts graviton points below 0.
_OUR_COUNTERS = {
    "stellarMode": "(0 - counter:attunement if self:graviton-mode else counter:attunement)",
    "entropicPool": "counter:entropy",
}
_OPERATORS: dict[type[ast.operator], tuple[str, Callable[[float, float], float]]] = {
    ast.Add: ("+", operator.add), ast.Sub: ("-", operator.sub), ast.Mult: ("*", operator.mul),
    ast.Div: ("//", operator.truediv),
}  # fmt: skip
_COMPARISONS = {
    "gte": (">=", operator.ge), "gt": (">", operator.gt), "lte": ("<=", operator.le), "lt": ("<", operator.lt),
    "eq": ("==", operator.eq),
}  # fmt: skip


class Sum(NamedTuple):
    dice: tuple[str, ...]
    bonus: int | str

    def __str__(self) -> str:
        return "+".join((*self.dice, *[_in_dice(self.bonus)] * bool(self.bonus or not self.dice))).replace("+-", "-")


def counter_named(name: str) -> str:
    return identifier(re.sub("(?<=[a-z])(?=[A-Z])", "-", name))


def read(written: str, numbers: Numbers) -> Sum | None:
    """Return None for a formula that asks what we do not know."""
    named = re.sub(r"@([\w.]+)", r'"\1"', written.strip())
    try:
        tree = ast.parse(re.sub(r"(?<=[0-9)])d(?=[0-9(])", "**", named), mode="eval") if len(named) < _LONGEST else None
        return _summed(_addends(tree.body), numbers) if tree else None
    except (SyntaxError, ValueError, LookupError, ArithmeticError):
        return None


def value(written: str, numbers: Numbers) -> int | str | None:
    found = read(written, numbers)
    return found.bonus if found and not found.dice else None


def _addends(node: ast.expr) -> list[ast.expr]:
    match node:
        case ast.BinOp(op=ast.Add()):
            return _addends(node.left) + _addends(node.right)
        case ast.BinOp(op=ast.Sub()):
            return [*_addends(node.left), ast.UnaryOp(ast.USub(), node.right)]
        case ast.UnaryOp(op=ast.UAdd()):
            return _addends(node.operand)
    return [node]


def _summed(addends: list[ast.expr], numbers: Numbers) -> Sum:
    dice, terms = [], []
    for each in addends:
        if isinstance(each, ast.BinOp) and isinstance(each.op, ast.Pow):
            count, sides = (_whole(_term(side, numbers)) for side in (each.left, each.right))
            dice += [f"{_in_dice(count)}d{_in_dice(sides)}"] if count else []
        else:
            terms.append(_term(each, numbers))
    fixed, others = (
        math.floor(sum(e for e in terms if not isinstance(e, str))),
        [e for e in terms if isinstance(e, str)],
    )
    return Sum(tuple(dice), " + ".join((*others, *[str(fixed)] * bool(fixed))) if others else fixed)


def _whole(term: _Term) -> int | str:
    return term if isinstance(term, str) else math.floor(term)


def _in_dice(term: int | str) -> str:
    return f"({term})" if isinstance(term, str) else str(term)


def _exact(term: _Term) -> int | str:
    if not isinstance(term, str) and term != int(term):
        raise ValueError("our values are whole numbers")
    return _whole(term)


def _named(path: str, numbers: Numbers) -> _Term:
    if path in numbers:
        return numbers[path]
    if counter := re.fullmatch(r"resources\.\w+\.(\w+)\.value", path):
        return _OUR_COUNTERS.get(counter[1], f"counter:{counter_named(counter[1])}")
    own = path.removeprefix("origin.actor.")
    for theirs, ours in _NAMES.items():
        if found := re.fullmatch(theirs, own):
            name = found.expand(ours)
            return numbers.get(name, name) if own == path else f"source.{name}"
    raise LookupError(path)


def _term(node: ast.expr, numbers: Numbers) -> _Term:
    match node:
        case ast.Constant(value=str(path)):
            return _named(path, numbers)
        case ast.Constant(value=int(number) | float(number)):
            return number
        case ast.UnaryOp(op=ast.UAdd()):
            return _term(node.operand, numbers)
        case ast.UnaryOp(op=ast.USub()):
            return _term(ast.BinOp(ast.Constant(0), ast.Sub(), node.operand), numbers)
        case ast.BinOp():
            (sign, worked), left, right = (
                _OPERATORS[type(node.op)],
                _term(node.left, numbers),
                _term(node.right, numbers),
            )
            if isinstance(left, str) or isinstance(right, str):
                return f"({_exact(left)} {sign} {_exact(right)})"
            return worked(left, right)
        case ast.Call(func=ast.Name(id="ceil"), args=[ast.BinOp(op=ast.Div()) as inner]):
            above, below = _term(inner.left, numbers), _term(inner.right, numbers)
            if isinstance(above, str) or isinstance(below, str):
                return f"(({_exact(above)} + {_exact(below)} - 1) // {_exact(below)})"
            return math.ceil(above / below)
        case ast.Call(func=ast.Name(id="ternary"), args=[ast.Call(func=ast.Name(id=name), args=[a, b]), yes, no]):
            (sign, holds), left, right = _COMPARISONS[name], _term(a, numbers), _term(b, numbers)
            if isinstance(left, str) or isinstance(right, str):
                return f"({_exact(_term(yes, numbers))} if {left} {sign} {right} else {_exact(_term(no, numbers))})"
            return _term(yes if holds(left, right) else no, numbers)
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return _called(name, [_term(each, numbers) for each in arguments])
    raise ValueError("not a sum")


def _called(name: str, terms: list[_Term]) -> _Term:
    first, fixed = terms[0], [each for each in terms if not isinstance(each, str)]
    match name:
        case "floor":  # our division rounds down by itself
            return _whole(first)
        case "min" | "max" if len(fixed) == len(terms):
            return min(fixed) if name == "min" else max(fixed)
        case "min" | "max":
            return f"{name}({', '.join(str(_exact(each)) for each in terms)})"
        case "sign":
            return f"max(0 - 1, min(1, {first}))" if isinstance(first, str) else (first > 0) - (first < 0)
        case "lookupRange":  # a value, and then each threshold with the value from there on
            found = terms[1]
            for threshold, then in zip(terms[2::2], terms[3::2], strict=True):
                if isinstance(first, str) or isinstance(threshold, str):
                    found = f"{_exact(then)} if {first} >= {threshold} else {found}"
                elif first >= threshold:
                    found = then
            return f"({found})" if isinstance(found, str) else found
    raise LookupError(name)
