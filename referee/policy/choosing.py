"""The commands that a creature would try now, best first. The referee's refusals rule out what cannot be done."""

from collections import deque
from collections.abc import Generator, Iterator
from typing import Any

from msgspec.structs import replace

from turnlog.events.commands import Act, Command, EndTurn
from turnlog.projections import positions
from turnlog.projections.context import maximum_hp
from turnlog.projections.restraints import forbidden_by
from turnlog.projections.state import Creature, Game
from turnlog.projections.timeline import Timeline
from turnlog.referee.decide import GM
from turnlog.referee.policy.closing import searching, strides_towards
from turnlog.referee.policy.memory import Memory
from turnlog.referee.policy.sparring import Option, Ring, aimed_at, command_of, is_for_all, usual_answer
from turnlog.referee.previews import preview
from turnlog.referee.refusal import Refusal
from turnlog.rules.data import CreatureId

Attempts = Generator[Command, Refusal, None]  # each command is answered with its refusal, until one is accepted
_CAUGHT_WITH_NO_MAP = 2
_AIMS_TRIED = 3
_WORTH_STAYING_FOR = 0.5  # of the best option, if that is out of range
_WORTH_WALKING_FOR = 0.7  # of its best option of all, so that a caster with an action to spare stays back
_A_DYING_ALLY = 5  # times its healing
_LEAST = 0.3  # Hit Points for an action


def is_fighting(creature: Creature) -> bool:
    return creature.hp > 0 and not creature.dead and creature.sheet.hazard is None


class Policy:
    """It remembers what it has learned of each creature's options, so use one for many fights from one start."""

    def __init__(self, start: Game) -> None:
        self._start = start
        self._spells: dict[object, list[Option]] = {}
        self._arms: dict[object, list[Option]] = {}
        self._opening: set[str] = set()  # the effects that have let a creature use more of its abilities
        self._after_attacks: dict[object, float] = {}
        self._rings: dict[object, Ring] = {}

    def attempts(self, timeline: Timeline, memory: Memory) -> Attempts:
        game = timeline.game
        if game.prompt:
            for tried in range(len(game.prompt.choices)):
                yield usual_answer(game, tried)
            return
        assert game.turn
        actor = game.creatures[game.turn]
        if actor.actions and not forbidden_by(actor):
            yield from self._acting(timeline, memory.known_to(actor.side, game), actor, memory)
        yield EndTurn()

    def _acting(self, timeline: Timeline, known: Game, actor: Creature, memory: Memory) -> Attempts:
        foes, spent = [e for e in known.creatures.values() if e.side != actor.side and is_fighting(e)], memory.spent
        foes.sort(key=lambda each: (max(5, positions.distance(actor, each) or 0), 2 * each.hp > maximum_hp(each)))
        if "prone" in actor.profile.conditions:
            yield Act(actor.id, "stand")
        if not foes and "seek" not in spent and known is not timeline.game:
            spent.add("seek")
            yield Act(actor.id, "seek")
        if not foes and actor.sheet.pc:
            yield from searching(known, actor, memory.explored)
        options = self._options(timeline.game, actor)
        plans = [
            plan
            for option in options
            if id(option) not in spent and option.actions <= actor.actions
            if option.actions or option.offer.command.get("action") not in actor.tally.used
            if (plan := self._plan(timeline.game, known, actor, option, foes))[0] >= _LEAST
        ]
        plans.sort(key=lambda plan: -plan[0])
        wanted: tuple[float, Option, Creature] | None = None
        for worth, option, targets in plans:
            if wanted and worth < _WORTH_STAYING_FOR * wanted[0]:
                yield from _closing(known, actor, *wanted[1:])
                wanted = None
            too_far = True  # if no way is found to aim it
            for fields in _aims(timeline, known, actor, option, targets):
                if not option.actions or option.help > option.harm:
                    spent.add(id(option))
                refusal = yield command_of(option.offer, actor.id, **fields)
                if refusal.code == "no-resource" and _is_empty(actor, weapon := option.offer.command.get("with")):
                    yield Act(actor.id, "reload", with_=weapon)
                if not (too_far := refusal.code == "too-far"):
                    spent.add(id(option))
                    break
            if too_far and not wanted and targets:
                left = (each.harm / max(1, each.cost) for each in options if id(each) not in spent)
                if option.healing or worth >= _WORTH_WALKING_FOR * max(left, default=0):
                    wanted = worth, option, targets[0]
        if wanted:
            yield from _closing(known, actor, *wanted[1:])

    def _options(self, game: Game, actor: Creature) -> list[Option]:
        if (key := self._armed(actor)) not in self._arms:
            deque(self.learning(game, actor), maxlen=0)
        return self._arms.get(key, []) + self._spells.get((actor.id, actor.name), [])

    def learning(self, game: Game, actor: Creature) -> Iterator[None]:
        """Try whatever of the creature's has not been tried yet. It pauses after each, for a caller who must."""
        foe = next((each.id for each in game.creatures.values() if each.side != actor.side), None)
        if foe is None or (key := self._armed(actor)) in self._arms:
            return
        ring, arms, spells = Ring(game, self._rested(actor), foe), list[Option](), list[Option]()
        untried = ring.spells() if (actor.id, actor.name) not in self._spells else ()
        for found, trials in ((arms, ring.arms()), (spells, untried)):
            for option in trials:
                found += [option] if option else []
                yield
        self._spells.setdefault((actor.id, actor.name), spells)
        self._arms[key] = arms
        self._opening |= {name for each in arms if each.opens for name in each.gives}

    def _armed(self, actor: Creature) -> object:
        held = tuple(
            (name, item.carried) for name, item in actor.profile.gear.items() if item.weapon or item.carried == "held"
        )
        return actor.id, actor.name, held, self._openings(actor), *actor.sheet.strikes

    def _openings(self, actor: Creature) -> frozenset[str]:
        return frozenset(each.name for each in actor.profile.effects if each.name in self._opening)

    def _rested(self, actor: Creature) -> Creature:
        """As it was at the start, but with what is in its hands, and any effect that gives it more options."""
        first = self._start.creatures.get(actor.id, actor)
        loaded = {f"ammo:{name}": each.magazine for name, each in actor.sheet.strikes.items() if each.magazine}
        first = replace(first, resources=first.resources | loaded)
        if first.sheet.strikes.keys() != actor.sheet.strikes.keys() or self._openings(actor):
            return replace(actor, resources=first.resources)
        profile = replace(first.profile, gear=actor.profile.gear, outfit=actor.profile.outfit)
        return replace(actor, resources=first.resources, profile=profile, sheet=profile.shaped)

    def _plan(
        self, game: Game, known: Game, actor: Creature, option: Option, foes: list[Creature]
    ) -> tuple[float, Option, list[Creature]]:
        """Return its worth for each action, and whom it is for."""
        offer, cost = option.offer, option.cost
        if offer.meant_for == "the-hurt" or option.healing > option.harm + max(0, option.help):
            allies = [each for each in known.creatures.values() if each.side == actor.side and not each.dead]
            patient = max([actor] if offer.pick == "none" else allies, key=lambda each: _need(each, option.healing))
            return _need(patient, option.healing) / cost, option, [patient]
        if not foes:
            return 0, option, []
        helps = option.help if option.gives.isdisjoint(each.name for each in actor.profile.effects) else 0
        if offer.meant_for != "foes" or not option.harm:
            friends = [each for each in known.creatures.values() if each.side == actor.side and is_fighting(each)]
            return (
                helps / cost,
                option,
                foes if offer.meant_for == "foes" else friends if is_for_all(offer) else [actor],
            )
        name = offer.command.get("action") or offer.command.get("spell")
        if not (foes := [each for each in foes if not each.profile.mark(f"immune:{name}:{actor.id}")]):
            return 0, option, []  # it has seen each of them become immune
        several = _CAUGHT_WITH_NO_MAP if offer.aim or (offer.pick == "many" and offer.most != 1) else 1
        harm = self._harm_now(game, actor, option, foes[0].id) * min(several, len(foes))
        return (harm + max(0, helps)) / cost, option, foes

    def _harm_now(self, game: Game, actor: Creature, option: Option, foe: CreatureId) -> float:
        if not (attacks := min(2, len(actor.tally.attacks)) * option.is_an_attack):
            return option.harm
        if (key := (id(option), attacks)) not in self._after_attacks:
            if (state := (self._armed(actor), attacks)) not in self._rings:
                self._rings[state] = Ring(game, self._rested(actor), foe, attacks)
            again = self._rings[state].tried(option.offer)
            self._after_attacks[key] = again.harm if again else 0
        return self._after_attacks[key]


def _is_empty(actor: Creature, weapon: str | None) -> bool:
    return (
        weapon in actor.sheet.strikes and actor.resources.get(f"ammo:{weapon}", 99) < actor.sheet.strikes[weapon].expend
    )


def _need(creature: Creature, healing: float) -> float:
    most = maximum_hp(creature)
    if not creature.hp:
        return _A_DYING_ALLY * healing + most
    return min(healing, most - creature.hp) if 2 * creature.hp <= most else 0


def _closing(known: Game, actor: Creature, option: Option, other: Creature) -> Attempts:
    weapon = actor.sheet.strikes.get(option.offer.command.get("with", ""))
    spell = actor.sheet.spells.get(option.offer.command.get("spell", ""))
    feet = (weapon and weapon.range) or (spell and spell.range)
    yield from strides_towards(known, actor, other, feet if isinstance(feet, int) else 5)


def _aims(
    timeline: Timeline, known: Game, actor: Creature, option: Option, targets: list[Creature]
) -> Iterator[dict[str, Any]]:
    offer, names = option.offer, [each.id for each in targets]
    if not (actor.at and offer.aim):
        if is_for_all(offer) and offer.meant_for == "allies":
            yield aimed_at(offer, names)
        elif offer.pick == "many" and (offer.most or _CAUGHT_WITH_NO_MAP) > 1 and names[1:]:
            yield aimed_at(offer, names[: offer.most or _CAUGHT_WITH_NO_MAP])
        yield from (aimed_at(offer, [each]) for each in names[: _AIMS_TRIED if offer.pick != "none" else 1])
        return
    aims = [
        {str(offer.aim): each.at} for each in targets[:_AIMS_TRIED] if each.at and offer.aim in ("origin", "toward")
    ]
    ways: list[dict[str, Any]] = [{}] if offer.aim == "itself" else list(aims)
    best: tuple[int, dict[str, Any]] = 0, {}
    for fields in ways:
        seen = preview(timeline, known, command_of(offer, actor.id, **fields), GM)
        caught = [known.creatures[each] for each in seen.catches]
        friends = any(each.side == actor.side and not each.dead for each in caught)
        count = sum(each.id in names for each in caught)
        if count > best[0] and not (friends and option.harm) and seen.code != "too-far":
            best = count, fields
    if best[0]:
        yield best[1]
