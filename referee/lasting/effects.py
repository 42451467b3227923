"""Starting effects, and the referee's own marks."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from turnlog.events.facts import EffectBegan
from turnlog.events.records import Effect, Grant
from turnlog.projections.clocks import clock_for
from turnlog.referee.lasting.conditions import gain
from turnlog.referee.lasting.ending import end
from turnlog.referee.play import Play
from turnlog.referee.refusal import invalid
from turnlog.rules.data import CreatureId
from turnlog.rules.durations import LONGEST_SUSTAINED, Lasts

MOST_LASTING = 200
MOST_AREAS_ALIKE = 10
FOUGHT_OFF = (
    "sickened",
    "grabbed",
    "restrained",
    "immobilized",
    "grappled",
    "pinned",
)  # against the DC of what caused them


def timing(play: Play, lasts: Lasts | None, source: CreatureId | None, target: CreatureId) -> dict[str, Any]:
    """The fields that a grant or an effect takes from its source and duration."""
    clock = clock_for(play.game, lasts, source, target)
    sustained = clock is not None and str(lasts) == "sustained"
    return {
        "source": source or (clock.anchor if clock and sustained else None),
        "clock": clock,
        "daily": str(lasts) == "daily",
        "sustained_until": play.game.beat(clock.anchor) + LONGEST_SUSTAINED if clock and sustained else None,
    }


def make_room(play: Play, target: CreatureId) -> None:
    creature = play.creature(target)
    if len(creature.profile.effects) + len(creature.profile.grants) >= MOST_LASTING:
        raise invalid(f"{creature.name} already has {MOST_LASTING} conditions and effects, which is the limit.")


def _rival(held: tuple[Effect, ...], effect: Effect) -> Effect | None:
    """Lasting areas of one name stand side by side, unless they cover the same squares."""
    kind = (effect.name, effect.mark, effect.area is None)
    alike = [each for each in held if (each.name, each.mark, each.area is None) == kind]
    if effect.area and len(alike) < MOST_AREAS_ALIKE:
        alike = [each for each in alike if each.area and each.area.squares == effect.area.squares]
    return next(iter(alike), None)


def begin(
    play: Play,
    target: CreatureId,
    effect: Effect,
    rule: str,
    conditions: Mapping[str, int | bool] = {},
    dc: int | None = None,
) -> int | None:
    """The new effect's id; None if a stronger one of its name is already there."""
    held = play.game.creatures[target].profile.effects
    if rival := _rival(held, effect):
        if rival.rank > effect.rank:
            play.note(target, f"already has a stronger {rival.label}", "duplicate")
            return None
        end(play, target, rival, "duplicate")
    for other in held if effect.exclusive else ():
        if other.exclusive == effect.exclusive:
            end(play, target, other, rule)

    def aimed(when: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(clause.replace("target:marked", f"versus:{effect.subject}") for clause in when)

    effect = replace(
        effect,
        id=play.game.last_id + 1,
        modifiers=tuple(replace(each, source=effect.label, when=aimed(each.when)) for each in effect.modifiers),
        extra_damage=tuple(replace(each, when=aimed(each.when)) for each in effect.extra_damage),
    )
    play.emit(EffectBegan(target, effect, rule))
    for name, value in conditions.items():
        gain(
            play,
            target,
            name,
            value,
            rule,
            Grant(0, "", source=effect.source, parent=effect.id, dc=dc if name in FOUGHT_OFF else None),
        )
    return effect.id


def mark(play: Play, target: CreatureId, name: str, label: str, lasts: Lasts | None, rule: str, **fields: Any) -> None:
    """Unless another `source` is given, its clock runs on the target's own turns."""
    clocked = timing(play, lasts, fields.pop("source", target), target)
    begin(play, target, Effect(0, name, label, True, **clocked, **fields), rule)
