"""What many rehearsals of one fight add up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean

from msgspec import Struct

from turnlog.projections.state import Game
from turnlog.referee.policy.bouts import MOST_ROUNDS, Bout
from turnlog.rules.language.operations import ByHand
from turnlog.rules.language.plans import plan_of, plan_of_spell
from turnlog.rules.names import plural, title

_MOST_LISTED = 5
_Z = 1.96  # for 95%


class Odds(Struct):
    """The shares are from 0 to 1. The other figures are means for one run."""

    runs: int
    party_wins: float
    margin: float  # of `party_wins`
    a_drop: float
    a_death: float
    stopped: float
    rounds: float
    harm: dict[str, float]
    spent: dict[str, float]
    by_hand: dict[str, list[str]]
    left_out: list[str]  # the notes whose reinforcements did not come
    typical: int  # the place of a run, from 0
    worst: int


def odds_of(start: Game, bouts: Sequence[Bout]) -> Odds:
    runs, wins = len(bouts), fmean(each.ending == "won" for each in bouts)

    margin = round(max(abs(end - wins) for end in interval_of(wins, runs)), 3)
    worst_first = sorted(range(runs), key=lambda run: _how_well(bouts[run]))

    def means(counts: Iterator[dict[str, int]]) -> dict[str, float]:
        totals = Counter[str]()
        for each in counts:
            totals.update(each)
        return {name: round(total / runs, 2) for name, total in totals.most_common()}

    return Odds(
        runs, wins, margin, fmean(each.a_drop for each in bouts), fmean(each.deaths > 0 for each in bouts),
        fmean(each.ending == "stopped" for each in bouts), fmean(each.rounds for each in bouts),
        means(each.harm for each in bouts), means(each.spent for each in bouts), _by_hand(start, bouts),
        [name for name, pin in start.pins.items() if pin.creatures], worst_first[runs // 2], worst_first[0],
    )  # fmt: skip


def _how_well(bout: Bout) -> tuple[float, ...]:
    return ("lost", "stopped", "won").index(bout.ending), -bout.deaths, -bout.a_drop, -sum(bout.harm.values())


def interval_of(share: float, runs: int) -> tuple[float, float]:
    """Wilson's, which is not empty when every run ends the same way."""
    centre = (share + _Z**2 / (2 * runs)) / (1 + _Z**2 / runs)
    half = _Z * sqrt(share * (1 - share) / runs + _Z**2 / (4 * runs**2)) / (1 + _Z**2 / runs)
    return centre - half, centre + half


def _by_hand(game: Game, bouts: Sequence[Bout]) -> dict[str, list[str]]:
    found, met = {}, {pair for each in bouts for pair in each.unplayed}
    for creature in game.creatures.values():
        sheet = creature.sheet
        plans = [(e.name or title(key), plan_of(e)) for key, e in sheet.abilities.items() if not e.passive]
        plans += [(e.name or title(key), plan_of_spell(e, e.lowest_rank, e.actions)) for key, e in sheet.spells.items()]
        names = [
            name for name, plan in plans if plan.operations and all(isinstance(e, ByHand) for e in plan.operations)
        ]
        names += [f"{label} (in part)" for owner, label in met if owner == creature.name and label not in names]
        if names and not creature.dead:
            found[creature.name] = sorted(set(names))
    return found


def in_words(odds: Odds) -> list[str]:
    lines = [
        f"The party wins {odds.party_wins:.0%} of {plural(odds.runs, 'run')}, give or take {odds.margin:.0%}.",
        f"Someone drops in {odds.a_drop:.0%}, and someone dies in {odds.a_death:.0%}.",
        f"A fight takes {odds.rounds:.1f} rounds on average.",
    ]
    if odds.stopped:
        lines.append(f"{odds.stopped:.0%} could not end within {MOST_ROUNDS} rounds, and were stopped.")
    for heading, means in (("Most harm to the party, in a run:", odds.harm), ("Spent, in a run:", odds.spent)):
        listed = [f"  {mean:6.1f}  {name}" for name, mean in list(means.items())[:_MOST_LISTED]]
        lines += ["", heading, *listed] if listed else []
    lines += ["", "A simple policy played both sides. People will play better, and differently."]
    if odds.left_out:
        lines.append(f"These reinforcements were left out: {', '.join(odds.left_out)}.")
    if odds.by_hand:
        lines.append("It could not use these, which are by hand:")
        lines += [f"  {name}: {', '.join(things)}" for name, things in odds.by_hand.items()]
    return lines
