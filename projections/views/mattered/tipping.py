"""The modifiers without which a check would have had another degree."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from turnlog.events.facts import CheckRolled
from turnlog.projections.views.mattered.causes import Cause, cause_of
from turnlog.projections.views.narration.teller import Teller
from turnlog.rules.degrees import ATTACK_PENALTIES, CRITICAL_FAILURE, FAILURE, Degree, shifted
from turnlog.rules.language.rules import ChangedDegree
from turnlog.rules.modifiers import Term, total_of

_ALWAYS_THERE = ("base", "attribute", "proficiency")


class Tipped(NamedTuple):
    causes: list[Cause]
    helped: bool  # the one who rolled
    otherwise: Degree


def tipped(teller: Teller, check: CheckRolled) -> list[Tipped]:
    """Each modifier that was enough by itself; or, if none was, all that pushed the same way together."""
    if check.degree is None or check.dc is None or "the GM ruled on the result" in check.remarks:
        return []
    if not (check.terms[1:] or check.dc_terms[1:]) or not _is_close(teller, check):
        return []
    pushes: dict[bool, dict[int, Cause]] = {True: {}, False: {}}  # by whether they help, then by place
    for place, each in enumerate((*check.terms, *check.dc_terms)):
        rolls = place < len(check.terms)
        own, other = (check.actor, check.dc_of) if rolls else (check.dc_of, check.actor)
        passing = own and each.counted and each.value and each.type not in _ALWAYS_THERE
        if own and passing and (cause := cause_of(teller, each.source, own, other, rolls)):
            pushes[(each.value > 0) == rolls][place] = cause
    found: list[Tipped] = []
    for helps, causes in pushes.items():
        alone = [
            Tipped([e], helps, degree) for place, e in causes.items() if (degree := _without(teller, check, {place}))
        ]
        together = None if alone or len(causes) < 2 else _without(teller, check, causes.keys())
        found += [Tipped([*causes.values()], helps, together)] if together else alone
    return found


def _is_close(teller: Teller, check: CheckRolled) -> bool:
    """Whether all that might be passing is enough to change the degree. Finding each one's cause is dear."""
    for_it = against_it = 0
    for terms, sign in ((check.terms, 1), (check.dc_terms, -1)):
        for each in terms:
            if each.type not in _ALWAYS_THERE and each.source not in ATTACK_PENALTIES:
                for_it, against_it = for_it + max(0, sign * each.value), against_it + max(0, -sign * each.value)
    if not (for_it or against_it):
        return False
    game, dc = teller.before.game, total_of(check.dc_terms)
    least, most = (
        game.book.degree(check.die, total, dc, check.stat, game.switches)[0]
        for total in (check.total - for_it, check.total + against_it)
    )
    return least is not most


def lost_without(terms: Sequence[Term], places: Collection[int]) -> int:
    """A weaker modifier of the same type would count in each one's place."""
    lost = 0
    for own in (terms[each] for each in places):
        spare = (e.value for e in terms if not e.counted and e.type == own.type and (e.value > 0) == (own.value > 0))
        lost += own.value - (0 if own.type == "untyped" else max(spare, key=abs, default=0))
    return lost


def _without(teller: Teller, check: CheckRolled, places: Collection[int]) -> Degree | None:
    """Return the degree that it would have had, if that is sure to differ."""
    assert check.degree
    game, first, dc = teller.before.game, len(check.terms), total_of(check.dc_terms)
    total = check.total - lost_without(check.terms, [each for each in places if each < first])
    easier = lost_without(check.dc_terms, [each - first for each in places if each >= first])
    plain, otherwise = (
        game.book.degree(check.die, *numbers, check.stat, game.switches)[0]
        for numbers in ((check.total, dc), (total, dc - easier))
    )
    if plain is otherwise:
        return None
    stepped = [each for each in check.remarks if each.endswith(("one degree better", "one degree worse"))]
    for remark in (each for each in stepped if not each.startswith("natural")):
        otherwise = shifted(otherwise, 1 if remark.endswith("better") else -1)
    parties = filter(None, (game.creatures.get(name) for name in (check.actor, check.dc_of) if name))
    changes = [each.rule.change for one in parties for each in one.profile.rules.find(ChangedDegree)]
    same = {otherwise, *(each[otherwise] for each in changes if otherwise in each)}  # as with Evasion
    if check.stat == "attack" and otherwise in (FAILURE, CRITICAL_FAILURE):
        same |= {FAILURE, CRITICAL_FAILURE}
    return None if check.degree in same else otherwise


def in_words(teller: Teller, check: CheckRolled) -> str:
    """Such as `, thanks to Lem's Courageous Anthem`. It never has a number of the roll's."""
    if not teller.sees_what_mattered:
        return ""
    found, said = tipped(teller, check), ""
    for helped, opening in ((True, "thanks to"), (False, "because of")) if found else ():
        causes = [cause for each in found if each.helped == helped for cause in each.causes]
        if words := dict.fromkeys(each.words for each in causes if each.may_be_told):
            said += f", {opening} {' and '.join(words)}"
    return said
