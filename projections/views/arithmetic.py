"""A roll's working, one line for each number in it."""

from collections.abc import Sequence
from typing import get_args

from turnlog.events.facts import AmountRolled, CheckRolled
from turnlog.rules.modifiers import ModifierType, Term
from turnlog.rules.names import signed
from turnlog.rules.rulesets import Switches, term

_NAMED_TYPES = set(get_args(ModifierType)) - {"untyped"}


def of_terms(terms: Sequence[Term], switches: Switches) -> list[str]:
    return [
        f"{signed(each.value)} {term(each.source, switches)}"
        + (f" ({each.type})" if each.type in _NAMED_TYPES else "")
        + ("" if each.counted else f": not counted, as {_stronger(terms, index, switches)} is at least as strong")
        for index, each in enumerate(terms)
    ]


def _stronger(terms: Sequence[Term], index: int, switches: Switches) -> str:
    """The nearest counted one of its type and sign; a blow's working has several runs of them."""
    own = terms[index]
    rivals = (each for each in (*terms[index::-1], *terms[index:]) if each.counted and each.type == own.type)
    rival = next((each for each in rivals if (each.value > 0) == (own.value > 0)), None)
    return term(rival.source, switches) if rival else f"another {own.type}"


def _thrown(faces: tuple[int, ...], typed: bool) -> str:
    return (", ".join(map(str, faces)) or "total given") + (" (real dice)" if typed else "")


def of_check(check: CheckRolled, switches: Switches, with_dc: bool) -> list[str]:
    lines = [f"d20: {_thrown(check.faces, check.typed)}", *of_terms(check.terms, switches), f"= {check.total}"]
    return [*lines, *(of_dc(check, switches) if with_dc else ()), *check.remarks]


def of_dc(check: CheckRolled, switches: Switches) -> list[str]:
    if check.dc is None:
        return []
    base, *changes = check.dc_terms
    if not changes:
        return [f"against {base.source} {base.value}"]
    return [f"against {base.source} {base.value}", *of_terms(changes, switches), f"= {check.dc}"]


def of_amount(roll: AmountRolled, switches: Switches) -> list[str]:
    lines = []
    for part in roll.parts:
        thrown = f": {_thrown(part.faces, part.typed)}" if part.formula.count else ""
        lines += [
            f"{part.formula} {term(part.type, switches)} from {part.source}{thrown}",
            *of_terms(part.terms, switches),
        ]
    return [*lines, f"= {roll.total}", *roll.remarks]
