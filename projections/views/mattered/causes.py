"""From a line of a roll's arithmetic to the effect, condition or position that gave it, and to its maker."""

from typing import NamedTuple

from turnlog.events import facts
from turnlog.events.records import Effect, Grant
from turnlog.projections import positions
from turnlog.projections.state import Creature
from turnlog.projections.views.creature_view import may_name, shows_effect, shows_grant
from turnlog.projections.views.narration.teller import Teller
from turnlog.rules.data import CreatureId
from turnlog.rules.rulesets import term

_FLANKING = ("flanked", "flanking")
_AURA = "aura:"


class Cause(NamedTuple):
    words: str
    maker: CreatureId | None
    may_be_told: bool


def cause_of(teller: Teller, source: str, own: CreatureId, other: CreatureId | None, rolls: bool) -> Cause | None:
    """`own` has the statistic with that modifier, and `rolls` it or defends with it. None if it is always there.

    An audience is told of one that it could read in the working, or that its own side has made.
    """
    if source in _FLANKING and other:
        attacker, target = (own, other) if rolls else (other, own)
        partner = _partner(teller, attacker, target)
        named = partner and partner.id not in teller.lost
        words = f"flanking with {partner.name}" if partner and named else "flanking"
        return Cause(words, partner.id if partner else attacker, teller.knows(own) or teller.knows(attacker))
    if source == "cover" or (source.endswith(" cover") and not rolls):
        return Cause(source, None, teller.knows(own) or teller.knows(other))
    for bearer in filter(None, (own, other)):  # a Feint is held by the one who gains by it
        held = _lasting(teller, bearer)
        if found := next((each for each in held.values() if _gives(each, source, bearer == own)), None):
            return _named(teller, bearer, found, held, source)
    return Cause(source, None, teller.knows(own)) if _was_used_up_before(teller, own, source) else None


def _was_used_up_before(teller: Teller, bearer: CreatureId, label: str) -> bool:
    """A reroll follows a roll that has spent the likes of Guidance, of which only the name is left."""
    events = teller.entry.events
    ended = (each for each in events if isinstance(each, facts.Ended) and each.kind == "effect")
    return isinstance(events[0], facts.Rewound) and any(
        (each.target, each.name, each.rule) == (bearer, label, "duration") for each in ended
    )


def _partner(teller: Teller, attacker: CreatureId, target: CreatureId) -> Creature | None:
    """The attacker may have moved in the same command."""
    games = (each.game for each in (teller.before, teller.after) if {attacker, target} <= each.game.creatures.keys())
    found = (positions.flanking_with(each, each.creatures[attacker], each.creatures[target]) for each in games)
    return next(filter(None, found), None)


def _lasting(teller: Teller, bearer: CreatureId) -> dict[int, Grant | Effect]:
    """All that it had at any time during the entry."""
    creature = teller.before.game.creatures.get(bearer)
    held = {each.id: each for each in creature.profile.lasting} if creature else {}
    for event in teller.entry.events:
        if isinstance(event, facts.EffectBegan) and event.target == bearer:
            held[event.effect.id] = event.effect
        elif isinstance(event, facts.ConditionGained) and event.target == bearer:
            held[event.grant.id] = event.grant
    return held


def _gives(lasting: Grant | Effect, source: str, is_its_own: bool) -> bool:
    if isinstance(lasting, Effect) and lasting.label == source:
        return True
    return is_its_own and any(each.source == source for each in lasting.modifiers)


def _named(
    teller: Teller, bearer: CreatureId, found: Grant | Effect, held: dict[int, Grant | Effect], source: str
) -> Cause:
    origin = found
    while isinstance(origin, Grant) and origin.parent in held and origin.parent:
        origin = held[origin.parent]
    maker = origin.source
    if isinstance(origin, Effect) and origin.name.startswith(_AURA):
        maker = _aura_bearer(teller, bearer, origin.name.removeprefix(_AURA))
    if isinstance(found, Grant):
        shown = shows_grant(found, teller.audience)
    else:
        shown = shows_effect(teller.before.game, found, teller.audience, teller.knows(bearer), teller.unnamed)
    whose = maker if maker and maker not in teller.lost and may_name(teller.game, maker, teller.unnamed) else None
    if isinstance(found, Grant):
        words = f"{teller.name(bearer)} being {term(source, teller.switches)}"
        told_of = whose and whose != bearer and (isinstance(origin, Grant) or not origin.course)
        words += f" ({teller.name(whose)}'s doing)" if whose and told_of else ""
    else:
        label = term(source.removeprefix("In the aura of ").removeprefix("In "), teller.switches)
        words = f"{teller.name(whose)}'s {label}" if whose else label
    return Cause(words, maker, shown and bearer not in teller.lost and (teller.knows(bearer) or teller.knows(maker)))


def _aura_bearer(teller: Teller, inside: CreatureId, name: str) -> CreatureId | None:
    """Of several whose aura of that name is for that creature, the nearest."""
    game = teller.before.game
    if not (there := game.creatures.get(inside)):
        return None
    zones = [e for e in game.ground.zones if e.name == name and e.concerns(game.creatures[e.maker].side == there.side)]
    if zones:
        return next((each for each in reversed(zones) if each.holds(there.space)), zones[0]).maker
    bearers = (
        each
        for each in game.creatures.values()
        for own, aura in each.profile.auras
        if not each.dead and own.id == name and aura.concerns(each.side == there.side, each.id != inside)
    )
    nearest = min(bearers, key=lambda each: positions.distance(each, there) or 0, default=None)
    return nearest.id if nearest else None
