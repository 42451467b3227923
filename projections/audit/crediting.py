"""What each creature's bonuses, penalties and flanking made of an encounter's rolls."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from turnlog.events import facts
from turnlog.projections.views.mattered.causes import cause_of
from turnlog.projections.views.mattered.tipping import lost_without, tipped
from turnlog.projections.views.narration.teller import Teller
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS, SUCCESSES

Figure = Literal["hits_made", "misses_made", "checks_turned", "damage_added"]
_OF_A_HIT = {CRITICAL_SUCCESS: 2, SUCCESS: 1, FAILURE: 0, CRITICAL_FAILURE: 0}
_OF_A_BASIC_SAVE = {CRITICAL_SUCCESS: 0, SUCCESS: 0.5, FAILURE: 1, CRITICAL_FAILURE: 2}


class Credit(NamedTuple):
    maker: CreatureId
    figure: Figure
    amount: int = 1


class Crediting:
    """Follows the events in order, since a blow may land entries after its roll, as when a reaction is asked for."""

    def __init__(self) -> None:
        self._owed: dict[CreatureId, dict[CreatureId, float]] = {}  # by target, each maker's share of its next blow
        self._times: dict[CreatureId, float] = {}  # by target, how often a damage bonus counts in that blow
        self._bonuses: dict[CreatureId | None, list[tuple[CreatureId, int]]] = {}  # by dealer, in its latest damage

    def take(self, teller: Teller, event: facts.Event) -> Iterator[Credit]:
        if not (teller.switches.players_see_what_mattered or teller.audience.everything):
            return
        match event:
            case facts.TurnStarted() | facts.TurnEnded() | facts.ActionTaken(reaction=False):
                self._owed, self._times, self._bonuses = {}, {}, {}
            case facts.CheckRolled() if teller.audience.everything or not (event.secret or teller.misses(event)):
                yield from self._rolled(teller, event)
            case facts.AmountRolled(label="damage") if event.actor and teller.knows(event.actor):
                self._bonuses[event.actor] = list(_damage_bonuses(teller, event, event.actor))
            case facts.DamageTaken() if not teller.misses(event):
                yield from self._landed(teller, event)

    def _rolled(self, teller: Teller, check: facts.CheckRolled) -> Iterator[Credit]:
        attack = check.stat == "attack"
        shares = _OF_A_HIT if attack else _OF_A_BASIC_SAVE if check.rule == "basic-save" else {}
        target, owed = check.dc_of if attack else check.actor, dict[CreatureId, float]()
        now, figures = shares.get(check.degree, 0) if check.degree else 0, dict[CreatureId, Figure]()
        for causes, helped, otherwise in tipped(teller, check):
            for maker in (each.maker for each in causes if each.maker and each.may_be_told):
                if _are_friends(teller, maker, check.actor) != helped:
                    continue  # it worked against its maker's own side
                missed = check.degree not in SUCCESSES
                figures[maker] = (
                    "hits_made" if attack and helped else "misses_made" if attack and missed else "checks_turned"
                )
                if now > shares.get(otherwise, 0):
                    owed[maker] = max(owed.get(maker, 0), 1 - shares[otherwise] / now)
        if target and shares:
            self._owed[target], self._times[target] = owed, now
        yield from (Credit(*each) for each in figures.items())

    def _landed(self, teller: Teller, blow: facts.DamageTaken) -> Iterator[Credit]:
        owed, times = self._owed.pop(blow.target, {}), self._times.pop(blow.target, 1)
        if not (teller.knows(blow.target) or teller.knows(blow.source)):
            return
        whole = blow.amount if teller.knows(blow.target) else blow.dealt  # what got through tells its defenses
        added = {maker: whole * share for maker, share in owed.items()}
        for maker, bonus in self._bonuses.get(blow.source, ()):
            added[maker] = added.get(maker, 0) + bonus * times * (1 - owed.get(maker, 0))
        for maker, amount in added.items():
            if not _are_friends(teller, maker, blow.target):
                yield Credit(maker, "damage_added", min(whole, round(amount)))


def _damage_bonuses(teller: Teller, roll: facts.AmountRolled, dealer: CreatureId) -> Iterator[tuple[CreatureId, int]]:
    for part in roll.parts:
        given = [
            (e.source, lost_without(part.terms, [at])) for at, e in enumerate(part.terms) if e.counted and e.value > 0
        ]
        for source, amount in (*given, (part.source.removesuffix(", precision"), part.total)):
            if (cause := cause_of(teller, source, dealer, None, True)) and cause.maker and cause.may_be_told:
                yield cause.maker, amount


def _are_friends(teller: Teller, one: CreatureId, other: CreatureId) -> bool:
    sides = {
        each.side for game in (teller.before.game, teller.game) for n in (one, other) if (each := game.creatures.get(n))
    }
    return len(sides) == 1
