"""From an entry's events to the lines that one audience reads. An event that is not listed here is told to nobody."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, get_type_hints

from turnlog.events import facts
from turnlog.events.commands import Ask, Check, Heal, Hurt
from turnlog.events.entry import Entry
from turnlog.events.records import Effect, Grant
from turnlog.projections.clocks import time_left
from turnlog.projections.detection import BY_STEALTH, OBSERVED, UNDETECTED, UNNOTICED, Detection
from turnlog.projections.state import Creature, Game
from turnlog.projections.views import arithmetic
from turnlog.projections.views.audience import Audience
from turnlog.projections.views.creature_view import (
    effect_label,
    fact_in_words,
    grant_label,
    may_name,
    modifiers_in_words,
    shows_effect,
    shows_grant,
)
from turnlog.projections.views.shapes import LogLine
from turnlog.projections.views.sight import Sight
from turnlog.rules.data import CreatureId
from turnlog.rules.durations import span_in_words
from turnlog.rules.names import plural, signed
from turnlog.rules.rulesets import term

_E = TypeVar("_E")
_DEGREES = {"critical-success": "critical success", "critical-failure": "critical failure"}
_HITS = {"critical-success": "critical hit", "success": "hit", "failure": "miss", "critical-failure": "critical miss"}
_RESOURCES = {
    "hero_points": "Hero Points",
    "focus": "Focus Points",
    "shield_hp": "shield HP",
    "air": "rounds of air",
    "disabling": "successes against it",
}


class Moment(NamedTuple):
    game: Game
    sight: Sight


class Teller:
    def __init__(self, audience: Audience, before: Moment, after: Moment, entry: Entry) -> None:
        self._entry = entry
        self.audience, self.game, self.switches = audience, after.game, after.game.switches
        self.before, self.after = before, after
        # Those that it could not place, or did not know of, either before or after.
        self.lost: dict[CreatureId, Detection] = {}
        for name in {*before.sight, *after.sight}:
            states = [each.sight.get(name, OBSERVED) for each in (before, after) if name in each.game.creatures]
            if min(states) >= UNDETECTED:
                self.lost[name] = min(states)
        self.unnamed = [name for name, state in self.lost.items() if state is UNNOTICED]

    def _find(self, creature: CreatureId) -> Creature | None:
        return self.game.creatures.get(creature) or self.before.game.creatures.get(creature)

    def name(self, creature: CreatureId) -> str:
        found = self._find(creature)
        return found.name if found else creature

    def weapon(self, creature: CreatureId, strike: str) -> str:
        found = self._find(creature)
        return (found.sheet.strikes[strike].name if found else None) or strike

    def knows(self, creature: CreatureId | None) -> bool:
        if self.audience.everything:
            return True
        found = self._find(creature) if creature else None
        return found is not None and self.audience.knows(found)

    def has_seen(self, bearer: CreatureId, lasting_id: int) -> bool:
        """Whether a condition or mark that has now ended was ever shown."""
        held, game = self.before.game.creatures.get(bearer), self.before.game
        begun = (getattr(event, "effect", None) or getattr(event, "grant", None) for event in self._entry.events)
        for each in (*(held.profile.lasting if held else ()), *begun):
            if isinstance(each, Grant) and each.id == lasting_id:
                return may_name(game, each.observer, self.unnamed)
            if isinstance(each, Effect) and each.id == lasting_id:
                return shows_effect(game, each, self.audience, self.knows(bearer), self.unnamed)
        return True

    def misses(self, event: facts.Event) -> bool:
        """What befalls a creature that it cannot place goes unseen; of the undetected it knows only the turns."""
        subject = getattr(event, "creature", None) or getattr(event, "actor", None) or getattr(event, "target", None)
        known_anyway = isinstance(event, facts.TurnStarted | facts.CreatureAdded | facts.CreatureRemoved)
        return subject in (self.unnamed if known_anyway else self.lost)


_TOLD: dict[type, Callable[[Teller, Any], LogLine | None]] = {}


def narrate(entry: Entry, before: Moment, after: Moment, audience: Audience) -> list[LogLine]:
    command, teller = entry.opening.command, Teller(audience, before, after, entry)
    if not audience.everything and isinstance(command, Check | Ask) and command.secret:
        return []
    if teller.lost and isinstance(command, Hurt | Heal) and command.target in teller.lost:
        return []
    events = [event for event in entry.events if not teller.misses(event)] if teller.lost else entry.events
    lines = [line for event in events if (tell := _TOLD.get(type(event))) and (line := tell(teller, event))]
    lines += [
        LogLine(f"{teller.name(name)} is noticed", "detection", (), "action")
        for name, state in before.sight.items()
        if state is UNNOTICED and after.sight.get(name) is not UNNOTICED and name in after.game.creatures
    ]
    if command and command.override is not None and (lines or audience.everything):
        reason = f": {command.override}" if audience.everything else ""
        lines.insert(0, LogLine(f"The GM overrides the rules{reason}", "gm"))
    return lines


def retracing(event: facts.Undone | facts.Redone, seen: int) -> LogLine:
    """`seen` is how many of the entries the audience saw anything of."""
    verb = "takes back" if isinstance(event, facts.Undone) else "puts back"
    return LogLine(f"The GM {verb} {plural(seen, 'move')}", "gm", (), "action")


def _tells(tell: Callable[[Teller, _E], LogLine | None]) -> Callable[[Teller, _E], LogLine | None]:
    _TOLD[get_type_hints(tell)["event"]] = tell
    return tell


@_tells
def _rewound(teller: Teller, event: facts.Rewound) -> LogLine | None:
    if event.rule == "gm" and not teller.audience.everything:  # the check may have been secret; if not, it is told anew
        return None
    name = teller.name(event.creature)
    what = f"{name} spends a Hero Point to reroll" if event.rule == "hero-point" else f"The GM rules on {name}'s check"
    return LogLine(what, event.rule, (), "action")


@_tells
def _rules_changed(teller: Teller, event: facts.RulesChanged) -> LogLine:
    changes = ", ".join(f"{name}: {str(value).lower()}" for name, value in event.house_rules.items())
    return LogLine(f"From here on the rules are {event.ruleset}" + (f", with {changes}" if changes else ""), "gm")


@_tells
def _preference_set(teller: Teller, event: facts.PreferenceSet) -> LogLine | None:
    choices = [f"{name}: {policy}" for name, policy in event.preference.reactions.items()]
    dice = "real dice" if event.preference.real_dice else "the server's dice"
    return (
        LogLine(f"{teller.name(event.creature)} plays with {dice}", "", tuple(choices))
        if teller.knows(event.creature)
        else None
    )


@_tells
def _waived(teller: Teller, event: facts.Waived) -> LogLine | None:
    if not teller.knows(event.creature) or any(teller.name(each) in event.message for each in teller.lost):
        return None
    return LogLine(f"Allowed all the same: {event.message}", "gm")


@_tells
def _noted(teller: Teller, event: facts.Noted) -> LogLine | None:
    if event.private and not teller.knows(event.creature):
        return None
    if event.rule == "immunity" and not teller.knows(event.creature):
        return LogLine(f"{teller.name(event.creature)} is unaffected")
    return LogLine(f"{teller.name(event.creature)} {event.text}", event.rule)


@_tells
def _answered(teller: Teller, event: facts.Answered) -> LogLine | None:
    return (
        LogLine(f"{teller.name(event.actor)} lets it pass", "reaction")
        if event.choice == "pass" and teller.knows(event.actor)
        else None
    )


@_tells
def _creature_added(teller: Teller, event: facts.CreatureAdded) -> LogLine:
    return LogLine(f"{teller.name(event.creature)} arrives")


@_tells
def _creature_removed(teller: Teller, event: facts.CreatureRemoved) -> LogLine:
    return LogLine(f"{teller.name(event.creature)} leaves")


@_tells
def _encounter_started(teller: Teller, event: facts.EncounterStarted) -> LogLine:
    order = [
        teller.name(p.creature) + (f": {p.initiative}" if teller.knows(p.creature) else "")
        for p in event.order
        if p.creature not in teller.unnamed
    ]
    return LogLine("The encounter begins", "initiative", tuple(order), "turn")


@_tells
def _encounter_ended(teller: Teller, event: facts.EncounterEnded) -> LogLine:
    return LogLine("The encounter ends", "", (), "turn")


@_tells
def _order_changed(teller: Teller, event: facts.OrderChanged) -> LogLine | None:
    what = {
        "knocked-out": "moves to just before this turn in the order",
        "initiative": "joins the order",
        "delay": "will act when this turn ends",
        "gm": "is moved in the order",
    }.get(event.rule)
    return LogLine(f"{teller.name(event.creature)} {what}", event.rule) if what else None


@_tells
def _round_began(teller: Teller, event: facts.RoundBegan) -> LogLine:
    return LogLine(f"Round {event.round}", "", (), "turn")


@_tells
def _turn_started(teller: Teller, event: facts.TurnStarted) -> LogLine:
    return LogLine(f"{teller.name(event.creature)}'s turn", "", (), "turn")


@_tells
def _time_passed(teller: Teller, event: facts.TimePassed) -> LogLine:
    return LogLine(f"Time passes: {span_in_words(event.rounds)}", "", (), "turn")


@_tells
def _actions_set(teller: Teller, event: facts.ActionsSet) -> LogLine | None:
    if not teller.knows(event.creature) or (event.rule == "actions" and not event.terms):
        return None
    working = tuple(arithmetic.of_terms(event.terms, teller.switches))
    return LogLine(f"{teller.name(event.creature)} has {plural(event.actions, 'action')}", event.rule, working)


@_tells
def _action_taken(teller: Teller, event: facts.ActionTaken) -> LogLine:
    actor, targets = (
        teller.name(event.actor),
        ", ".join([teller.name(each) for each in event.targets if each not in teller.lost]),
    )
    if event.action == "strike":
        return LogLine(f"{actor} Strikes {targets or 'at a square'} with {event.weapon}", event.rule, (), "action")
    if event.action in ("stride", "step"):
        return LogLine(f"{actor} {event.name}s", event.rule, (), "action")
    verb = "casts" if event.action == "cast" else "reacts with" if event.reaction else "uses"
    rank = f" at {term('rank', teller.switches)} {event.rank}" if event.rank and teller.knows(event.actor) else ""
    return LogLine(
        f"{actor} {verb} {event.name}{rank}" + (f" on {targets}" if targets else ""), event.rule, (), "action"
    )


@_tells
def _moved(teller: Teller, event: facts.Moved) -> LogLine | None:
    if event.rule in ("terrain", "falling"):
        return None
    if teller.after.sight.get(event.creature, OBSERVED) >= UNDETECTED:
        return LogLine(f"{teller.name(event.creature)} moves out of sight", "detection")
    if teller.before.sight.get(event.creature, OBSERVED) >= UNDETECTED:
        return LogLine(f"{teller.name(event.creature)} comes into sight", "detection")
    how = {"forced-movement": f"is pushed {event.feet} feet", "gm": "is placed", "untethered": "drifts"}.get(event.rule)
    height = "" if event.height is None else f", at a height of {event.height} feet"
    how = how or (f"moves {event.feet} feet" if event.feet else "moves")
    return LogLine(
        f"{teller.name(event.creature)} {how} to {event.path[-1][0]}, {event.path[-1][1]}{height}", event.rule
    )


@_tells
def _check_rolled(teller: Teller, event: facts.CheckRolled) -> LogLine | None:
    if event.secret and not teller.audience.everything:
        return None
    degree = event.degree.value if event.degree else ""
    verdict = (_HITS if event.stat == "attack" else _DEGREES).get(degree, degree)
    sees_dc = event.open_dc or teller.knows(event.dc_of)
    opening = f"{teller.name(event.actor)} rolls {event.label}" + (" in secret" if event.secret else "")
    if teller.knows(event.actor) or event.stat == "flat":
        against = f" against {event.dc}" if sees_dc and event.dc is not None else ""
        text = f"{opening}: {event.total}{against}" + (f", {verdict}" if verdict else "")
        return LogLine(text, event.rule, tuple(arithmetic.of_check(event, teller.switches, sees_dc)), degree)
    working = tuple(arithmetic.of_dc(event, teller.switches)) if sees_dc else ()
    return LogLine(f"{opening}: {verdict}" if verdict else opening, event.rule, working, degree)


@_tells
def _amount_rolled(teller: Teller, event: facts.AmountRolled) -> LogLine | None:
    if not teller.knows(event.actor):
        return None
    who = teller.name(event.actor) if event.actor else "The GM"
    doubled = ", doubled" if event.remarks and event.remarks[0].startswith("doubled") else ""
    return LogLine(
        f"{who} rolls {event.total} {event.label}{doubled}",
        event.rule,
        tuple(arithmetic.of_amount(event, teller.switches)),
    )


@_tells
def _resource_changed(teller: Teller, event: facts.ResourceChanged) -> LogLine | None:
    if not teller.knows(event.creature) or event.resource == "gasps":
        return None
    name = teller.name(event.creature)
    if event.left is None:
        return LogLine(f"{name} can breathe again", event.rule)
    kind, _, which = event.resource.partition(":")
    what = _RESOURCES.get(kind) or (
        f"slots of {term('rank', teller.switches)} {which}"
        if kind == "slot"
        else f"ammunition for {teller.weapon(event.creature, which)}"
    )
    return LogLine(f"{name}'s {what}: {event.left} ({signed(event.change)})", event.rule)


@_tells
def _damage_taken(teller: Teller, event: facts.DamageTaken) -> LogLine:
    name, switches = teller.name(event.target), teller.switches
    kinds = " and ".join([term(each.type, switches) for each in event.instances if each.type != "untyped"])
    damage = f"{kinds} damage" if kinds else "damage"
    if teller.knows(event.target):
        working = (f"{event.dealt} dealt", *arithmetic.of_terms(event.working, switches)) if event.working else ()
        return LogLine(f"{name} takes {event.amount} {damage}, and is at {event.hp} HP", event.rule, working)
    # What got through would give away its defenses; how it looked would not.
    if not event.amount:
        return LogLine(f"{name} is unharmed", event.rule)
    seems = (
        ", but not all of it tells"
        if event.amount < event.dealt
        else ", and it hurts more than it should"
        if event.amount > event.dealt
        else ""
    )
    amount = f"{event.dealt} " if teller.knows(event.source) else ""
    return LogLine(f"{name} is dealt {amount}{damage}{seems}", event.rule)


@_tells
def _hit_points_changed(teller: Teller, event: facts.HitPointsChanged) -> LogLine:
    name, verb = teller.name(event.target), "regains" if event.change >= 0 else "loses"
    if teller.knows(event.target):
        return LogLine(f"{name} {verb} {abs(event.change)} HP, and is at {event.hp}", event.rule)
    return LogLine(f"{name} looks {'better' if event.change >= 0 else 'worse'}")


@_tells
def _temp_hp_set(teller: Teller, event: facts.TempHpSet) -> LogLine | None:
    text = f"{teller.name(event.target)} has {event.amount or 'no'} temporary HP"
    return LogLine(text, "temporary-hp") if teller.knows(event.target) else None


@_tells
def _condition_gained(teller: Teller, event: facts.ConditionGained) -> LogLine | None:
    grant = event.grant
    if grant.implied or not shows_grant(grant, teller.audience) or grant.observer in teller.unnamed:
        return None
    label, left = (
        grant_label(teller.game, grant, teller.knows(event.target)),
        time_left(teller.game, grant, teller.unnamed),
    )
    return LogLine(
        f"{teller.name(event.target)} {'has' if grant.damage else 'is'} {label}" + (f" ({left})" if left else ""),
        event.rule,
    )


@_tells
def _condition_changed(teller: Teller, event: facts.ConditionChanged) -> LogLine | None:
    text = f"{teller.name(event.target)} is now {event.condition} {event.value}"
    return LogLine(text, event.rule) if event.value else None


@_tells
def _effect_began(teller: Teller, event: facts.EffectBegan) -> LogLine | None:
    effect, known = event.effect, teller.knows(event.target)
    if not shows_effect(teller.game, effect, teller.audience, known, teller.unnamed) or effect.name.startswith("zone:"):
        return None
    left = time_left(teller.game, effect, teller.unnamed)
    working = modifiers_in_words(effect) if known or teller.knows(effect.source) else []
    return LogLine(
        f"{teller.name(event.target)}: {effect_label(effect)}" + (f" ({left})" if left else ""),
        event.rule,
        tuple(working),
    )


@_tells
def _ended(teller: Teller, event: facts.Ended) -> LogLine | None:
    if event.kind == "implied" or event.rule == "death" or (event.kind == "mark" and not teller.knows(event.target)):
        return None
    if (
        (event.name in BY_STEALTH and not teller.audience.everything)
        or event.rule == "duplicate"
        or event.name.startswith("Has met ")
        or not (teller.audience.everything or teller.has_seen(event.target, event.id))
    ):
        return None
    name = teller.name(event.target)
    if event.kind == "condition":
        return LogLine(f"{name}: {term(event.name, teller.switches)} ends", event.rule)
    return LogLine(f"{name}: {event.name} ends", event.rule)


@_tells
def _died(teller: Teller, event: facts.Died) -> LogLine:
    return LogLine(
        f"{teller.name(event.creature)} dies", event.rule if teller.knows(event.creature) else "death", (), "action"
    )


@_tells
def _revived(teller: Teller, event: facts.Revived) -> LogLine:
    return LogLine(f"{teller.name(event.creature)} is alive again", "gm")


@_tells
def _map_set(teller: Teller, event: facts.MapSet) -> LogLine:
    return LogLine("The GM sets out a map")


@_tells
def _fact_revealed(teller: Teller, event: facts.FactRevealed) -> LogLine | None:
    if event.fact == "reactive-strike":  # it has just been seen
        return None
    creature = teller.game.creatures[event.creature]
    return LogLine(f"Known of {creature.name}, {event.fact}: {fact_in_words(creature, event.fact)}", event.rule)
