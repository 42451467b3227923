"""What each creature's bonuses, penalties and flanking made of an encounter's rolls."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from turnlog.events import facts
from turnlog.events.commands import Answer
from turnlog.events.entry import Entry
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


class _Damage(NamedTuple):
    """One roll of it."""

    direct: int = 1
    splash: int = 0
    bonuses: Sequence[tuple[CreatureId, int]] = ()  # by maker


class _Hit(NamedTuple):
    """An attack or a basic save whose damage has yet to land. One blow may combine several."""

    times: float = 1  # that its damage counts
    owed: Mapping[CreatureId, float] = {}  # each maker's share of it
    attacker: CreatureId | None = None
    damage: _Damage | None = None  # unless it shares its dealer's latest roll


class Crediting:
    """Follows the events in order, since a blow may land entries after its roll, as when a reaction is asked for."""

    def __init__(self) -> None:
        self._hits: dict[CreatureId, list[_Hit]] = {}  # by target
        self._latest: dict[CreatureId | None, _Damage] = {}  # by dealer

    def take(self, teller: Teller, event: facts.Event) -> Iterator[Credit]:
        if not teller.sees_what_mattered:
            return
        match event:
            case facts.TurnStarted() | facts.TurnEnded():
                self._hits, self._latest = {}, {}
            case facts.ActionTaken(reaction=False) if _begins_a_command(teller.entry, event):
                self._hits, self._latest = {}, {}
            case facts.CheckRolled() if teller.audience.everything or not (event.secret or teller.misses(event)):
                yield from self._rolled(teller, event)
            case facts.AmountRolled(label="damage") if event.actor and teller.knows(event.actor):
                damage = self._latest[event.actor] = _damage_of(teller, event, event.actor)
                for hits in self._hits.values():
                    if hits[-1].attacker == event.actor and not hits[-1].damage:
                        hits[-1] = hits[-1]._replace(damage=damage)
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
            earlier = self._hits.get(target, []) if attack else []
            self._hits[target] = [*earlier, _Hit(now, owed, check.actor if attack else None)]
        yield from (Credit(*each) for each in figures.items())

    def _landed(self, teller: Teller, blow: facts.DamageTaken) -> Iterator[Credit]:
        latest = self._latest.get(blow.source, _Damage())
        hits = [each for each in self._hits.pop(blow.target, ()) if each.attacker in (None, blow.source)]
        if not (teller.knows(blow.target) or teller.knows(blow.source)) or (latest.splash and not hits):
            return  # a bystander is only splashed
        whole = blow.amount if teller.knows(blow.target) else blow.dealt  # what got through tells its defenses
        parts = [(each, each.damage or latest) for each in hits or [_Hit()]]
        rolled = sum(hit.times * damage.direct + damage.splash for hit, damage in parts)
        added = defaultdict[CreatureId, float](float)
        for hit, damage in parts:
            for maker, share in hit.owed.items():
                added[maker] += whole * share * hit.times * damage.direct / rolled
            for maker, bonus in damage.bonuses:
                added[maker] += bonus * hit.times * (1 - hit.owed.get(maker, 0))
        for maker, amount in added.items():
            if not _are_friends(teller, maker, blow.target):
                yield Credit(maker, "damage_added", min(whole, round(amount)))


def _begins_a_command(entry: Entry, action: facts.ActionTaken) -> bool:
    """Unlike the Strikes within a Flurry of Blows, or within a reaction."""
    first = next(each for each in entry.events if isinstance(each, facts.ActionTaken))
    return action is first and not isinstance(entry.opening.command, Answer)


def _damage_of(teller: Teller, roll: facts.AmountRolled, dealer: CreatureId) -> _Damage:
    splash = sum(each.total for each in roll.parts if each.source.endswith(", splash"))
    return _Damage(max(1, roll.total - splash), max(0, splash), list(_damage_bonuses(teller, roll, dealer)))


def _damage_bonuses(teller: Teller, roll: facts.AmountRolled, dealer: CreatureId) -> Iterator[tuple[CreatureId, int]]:
    for part in roll.parts:
        given = [
            (e.source, lost_without(part.terms, [at])) for at, e in enumerate(part.terms) if e.counted and e.value > 0
        ]
        if part.source != roll.parts[0].source:  # a spell's own dice are no bonus, though it may leave an effect
            given.append((part.source.removesuffix(", precision"), part.total))
        for source, amount in given:
            if (cause := cause_of(teller, source, dealer, None, True)) and cause.maker and cause.may_be_told:
                yield cause.maker, amount


def _are_friends(teller: Teller, one: CreatureId, other: CreatureId) -> bool:
    sides = {
        each.side for game in (teller.before.game, teller.game) for n in (one, other) if (each := game.creatures.get(n))
    }
    return len(sides) == 1
