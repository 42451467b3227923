"""What each of a creature's offers is worth, found by trying it on dummies.

A dummy is as hard to hit as the creature itself, so nothing is learned of a real foe's numbers.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle
from statistics import fmean
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from turnlog.events.commands import Answer, Command, Strike
from turnlog.events.entry import Entry
from turnlog.events.facts import EntryOpened
from turnlog.projections import statistics
from turnlog.projections.context import Context
from turnlog.projections.restraints import forbidden_by
from turnlog.projections.state import Creature, Game, Profile, Tally
from turnlog.projections.timeline import Standing, Timeline
from turnlog.referee.decide import GM, decide
from turnlog.referee.dice import Throw
from turnlog.referee.offers import Offer
from turnlog.referee.offers.actions import Descriptions, ability_offers, basic_offers
from turnlog.referee.offers.gear import item_offers
from turnlog.referee.offers.spells import listed_offers
from turnlog.referee.offers.turn import strike_offers
from turnlog.referee.previews import preview
from turnlog.referee.refusal import Refusal
from turnlog.referee.spell_slots import slots_left_for
from turnlog.rules.data import CreatureId
from turnlog.rules.dice import Damage
from turnlog.rules.gear.arms import Weapon
from turnlog.rules.modifiers import total_of
from turnlog.rules.notation import read
from turnlog.rules.sheet import Sheet
from turnlog.rules.tables.statistics import SAVES

_FACES = {13: 4.5, 1: 1, 4: 4.5, 8: 4.5, 17: 4.5, 20: 1}  # of the d20, each with how many faces it stands for
_DUMMYS_HP = 100_000
_A_POINT = 0.12  # what +1 to hit adds to a Strike's harm, with its critical hits
_BLOWS_AHEAD = 1.5  # that an advantage is counted for
_LASTING = 3  # times as long, for a weapon in hand or an effect that outlasts so many rounds
_USUAL_BLOW = 3  # and the level
_BASIC = ("raise-a-shield", "parry", "demoralize", "area-fire", "auto-fire", "full-attack", "blast", "line")
_BY_TYPE: dict[object, float] = {"full": 3, "standard": 2.5}  # a turn has only one of these
_MOST_ANSWERS = 8


class Option(NamedTuple):
    """Each worth is in Hit Points, for one target."""

    offer: Offer
    actions: int
    harm: float = 0
    healing: float = 0
    help: float = 0  # what it adds to the creature's own next blows, or takes from those against it
    gives: frozenset[str] = frozenset()  # the effects that the creature has afterwards
    is_an_attack: bool = False
    opens: bool = False  # the way to an ability that it could not use before

    @property
    def cost(self) -> float:
        """In thirds of a turn."""
        return _BY_TYPE.get(self.offer.cost) or max(0.5, self.actions)


def command_of(offer: Offer, actor: CreatureId, **fields: Any) -> Command:
    command: Command = msgspec.convert({**offer.command, "actor": actor, **fields}, Command, dec_hook=read)
    return command


def aimed_at(offer: Offer, targets: list[CreatureId]) -> dict[str, Any]:
    if offer.pick == "none":
        return {}
    return {"targets": targets} if offer.pick == "many" or offer.command["do"] == "cast" else {"target": targets[0]}


def is_for_all(offer: Offer) -> bool:
    return offer.pick == "many" and offer.most is None


def usual_answer(game: Game, tried: int = 0) -> Answer:
    """Take the first reaction or choice that is on offer, but keep Hero Points for staying alive."""
    assert game.prompt
    choices = sorted(game.prompt.choices, key=lambda each: (each in ("hero-point", "roll"), each == "pass"))
    return Answer(game.prompt.actor, choices[min(tried, len(choices) - 1)])


class Ring:
    """The table with nobody on the map, and a dummy in the place of everyone but one creature, whose turn it is."""

    def __init__(self, game: Game, actor: Creature, foe: CreatureId, attacks: int = 0) -> None:
        tally = Tally(attacks=actor.tally.attacks[:attacks])
        self._actor, self._foe = replace(actor, at=None, actions=3, tally=tally), foe
        self._placed = replace(self._actor, at=actor.at)  # so that its offers say how they are aimed on the map
        dummy = _dummy_like(game, actor)
        dummies = {
            name: Creature(
                name,
                "Dummy",
                each.side,
                dummy.sheet,
                dummy,
                _DUMMYS_HP // 2,
                {"sp": 0, "rp": 0} if "sp" in actor.resources else {},
            )
            for name, each in game.creatures.items()
        }
        self._ally = next(
            (name for name, each in dummies.items() if each.side == actor.side and name != actor.id), None
        )
        self._game = replace(game, creatures=dummies | {actor.id: self._actor}, preferences={}, prompt=None)
        self._weight, self._edge = self._stance(self._game)
        self._gains: dict[object, float] = {}  # by what the dummy is left with

    def arms(self) -> Iterator[Option | None]:
        """Its Strikes, its abilities, and the weapons that it could draw. None is one that is not worth taking."""
        game, actor = self._game, self._placed
        found = [*strike_offers(_alone(game), game, actor, GM, True), *ability_offers(game, actor, Descriptions())]
        barred = [each for each in found if each.why_not and each.group == "ability" and not each.item]
        handling = (
            each for name, item in actor.profile.gear.items() if item.weapon for each in item_offers(game, actor, name)
        )
        found += [each for each in handling if each.command["action"] in ("draw", "take", "grip")]
        found += basic_offers(game, actor, Descriptions(), False, _BASIC)
        yield from self._worth_taking([way for each in found for way in _with_each_weapon(each)], barred)

    def spells(self) -> Iterator[Option | None]:
        for name in self._actor.sheet.spells:
            ranks: list[int | None] = [*slots_left_for(self._actor, name)[-2:]]
            for rank in ranks or [None]:
                yield from self._worth_taking(list(listed_offers(self._game, self._placed, name, rank)))

    def _worth_taking(self, found: list[Offer], barred: Sequence[Offer] = ()) -> Iterator[Option | None]:
        for offer in found:
            if not (offer.why_not or offer.by_hand or offer.summons or offer.cost == "reaction"):
                option = self.tried(offer, barred)
                yield option if option and (option.harm > 0 or option.healing > 0 or option.help > 0) else None

    def tried(self, offer: Offer, barred: Sequence[Offer] = ()) -> Option | None:
        actor, foe = self._actor, self._foe
        friend = self._ally if offer.meant_for == "the-hurt" and self._ally else actor.id
        target = foe if offer.meant_for == "foes" else friend
        allies = [each for each in self._game.creatures.values() if each.side == actor.side]
        targets = [each.id for each in allies] if offer.meant_for == "allies" and is_for_all(offer) else [target]
        command = command_of(offer, actor.id, **aimed_at(offer, targets))
        games, weights = list[Game](), list[float]()
        for face, weight in list(_FACES.items())[: None if target == foe else 1]:
            end = _played(self._game, command, face)
            if end is None or not {actor.id, foe, friend} <= end.creatures.keys():
                return None
            games.append(end)
            weights.append(weight)
        after = games[0].creatures[actor.id]
        had = {each.name for each in actor.profile.effects}
        gained = [each for each in after.profile.effects if each.name not in had and (each.rules or not each.mark)]
        gives = frozenset(each.name for each in gained)
        lasts = any(
            not e.ends_on and (not e.clock or e.clock.due > games[0].beat(e.clock.anchor) + _LASTING) for e in gained
        )
        helped = sum(games[0].creatures.get(each.id, each).profile is not each.profile for each in allies)
        gain = helped * self._gain(games[0], actor.id) if after.profile is not actor.profile else 0
        opened = self._best_of(barred, after) - self._weight / 2 if gives and barred else 0
        return Option(
            offer, max(0, actor.actions - after.actions), fmean(list(map(self._harm, games)), weights),
            fmean(each.creatures[friend].hp - self._game.creatures[friend].hp for each in games),
            (gain + max(0, opened)) * (_LASTING if offer.group == "gear" or opened > 0 or lasts else 1), gives,
            len(after.tally.attacks) > len(actor.tally.attacks), opened > 0,
        )  # fmt: skip

    def _best_of(self, offers: Sequence[Offer], actor: Creature) -> float:
        ring = Ring(self._game, actor, self._foe)
        return max((each.harm for each in map(ring.tried, offers) if each), default=0)

    def _harm(self, game: Game) -> float:
        was, now = self._game.creatures[self._foe], game.creatures[self._foe]
        if now.profile is was.profile:
            return min(was.hp - now.hp, 20 * self._weight + 100)
        helpless = 2 * self._weight if forbidden_by(now, "strike", ("attack",)) else 0
        left = (
            *now.profile.conditions.items(),
            *(each.name for each in now.profile.effects if each.rules or not each.mark),
        )
        if left not in self._gains:
            self._gains[left] = self._gain(game, self._foe)
        return min(was.hp - now.hp, 20 * self._weight + 100) + helpless + self._gains[left]

    def _gain(self, game: Game, changed: CreatureId) -> float:
        """How much better the next exchange of blows would go, with only that creature as it now is."""
        creature = replace(game.creatures[changed], actions=3, tally=Tally())
        weight, edge = self._stance(replace(game, creatures=self._game.creatures | {changed: creature}, prompt=None))
        at_stake = max(weight, self._weight, _USUAL_BLOW + self._actor.sheet.level)  # its friends may hit harder
        return _BLOWS_AHEAD * (weight - self._weight + _A_POINT * at_stake * (edge - self._edge))

    def _stance(self, game: Game) -> tuple[float, int]:
        """Return the harm of its heaviest ordinary hit, and by how much its numbers beat the dummy's."""
        actor, foe = (replace(game.creatures[each], tally=Tally()) for each in (self._actor.id, self._foe))
        game = replace(game, creatures=game.creatures | {actor.id: actor, foe.id: foe})
        blows = [(0.0, 0)]
        for name in actor.sheet.strikes:
            if hit := _played(game, Strike(actor.id, foe.id, name), 20):
                modifier = preview(_alone(game), game, Strike(actor.id, foe.id, name), GM).modifier or 0
                blows.append(((foe.hp - hit.creatures[foe.id].hp) / 3, modifier))
        weight, modifier = max(blows)
        reply = preview(_alone(game), game, Strike(foe.id, actor.id, "blow"), GM).modifier or 0
        return weight, modifier - reply + _armor(game, actor) - _armor(game, foe)


def _with_each_weapon(offer: Offer) -> list[Offer]:
    weapons = [choice for each in offer.inputs if each.field == "with" for choice in each.choices]
    return [replace(offer, command=offer.command | {"with": each}) for each in weapons] or [offer]


def _armor(game: Game, creature: Creature) -> int:
    return total_of(statistics.ac_terms(Context(game, creature), game.book.armor_classes[-1]))


def _dummy_like(game: Game, actor: Creature) -> Profile:
    context, armor = Context(game, actor), dict.fromkeys(game.book.armor_classes, _armor(game, actor))
    saves = dict.fromkeys(SAVES, round(fmean(statistics.statistic(context, each).total for each in SAVES)))
    numbers: dict[str, Any] = armor | saves
    blow = Weapon(Damage.parse("1 bludgeoning"), 0)
    return Profile(Sheet(hp=_DUMMYS_HP, name="Dummy", level=actor.sheet.level, strikes={"blow": blow}, **numbers))


def _alone(game: Game) -> Timeline:
    return Timeline(0, Standing(game))


def even_dice(d20: int) -> Throw:
    """Every d20 shows that face, and the other dice are about their mean."""
    high = cycle((1, 0))
    return lambda sides, secret: d20 if sides == 20 else (sides + 1 + next(high)) // 2


def _played(game: Game, command: Command, d20: int) -> Game | None:
    """None if it is refused."""
    timeline, throw = _alone(game), even_dice(d20)
    try:
        for number in range(1, _MOST_ANSWERS):
            ruling = decide(timeline, command, GM, throw)
            if not ruling.game.prompt:
                return ruling.game
            timeline.record(Entry(EntryOpened(number, command=command, draws=ruling.draws), ruling.events), ruling.game)
            command = usual_answer(ruling.game)
    except Refusal:
        pass
    return None
