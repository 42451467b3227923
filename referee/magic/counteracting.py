"""Counteracting: a check, and then a comparison of ranks."""

from turnlog.events.commands import Counteract
from turnlog.events.records import Effect
from turnlog.events.steps import RollCounteract
from turnlog.projections import statistics
from turnlog.projections.state import Creature, Game
from turnlog.referee.lasting.ending import end
from turnlog.referee.play import Play, handles, runs
from turnlog.referee.refusal import invalid
from turnlog.referee.rolls import Difficulty, degree_of, roll_check
from turnlog.rules.degrees import CRITICAL_SUCCESS, FAILURE, SUCCESS, rank_by_level
from turnlog.rules.modifiers import Term
from turnlog.rules.names import unknown

_RANKS_ABOVE_ITS_OWN = {CRITICAL_SUCCESS: 3, SUCCESS: 1, FAILURE: -1}


def _effect_on(target: Creature, name: str) -> Effect:
    effects = {
        each.course.affliction.name if each.course else each.name: each
        for each in target.profile.effects
        if each.course or not each.mark
    }
    if name not in effects:
        raise unknown(f"effect or affliction on {target.name} named", name, effects)
    return effects[name]


def _rank_of(game: Game, effect: Effect) -> int:
    """A spell's own; else half the level of the affliction, or of the creature that made it."""
    if effect.course:
        return rank_by_level(effect.course.affliction.level)
    source = game.creatures.get(effect.source) if effect.source else None
    return effect.rank or (rank_by_level(source.sheet.level) if source else 0)


def _dc_of(game: Game, effect: Effect) -> int | None:
    source = game.creatures.get(effect.source) if effect.source else None
    if effect.course:
        return effect.course.affliction.dc
    if effect.dc is not None:
        return effect.dc
    return statistics.spell_dc_base(source.sheet) if source else None


@handles
def _counteract(play: Play, command: Counteract) -> None:
    actor, target = play.living(command.actor), play.creature(command.target)
    effect = _effect_on(target, command.effect)
    modifier = statistics.spell_attack_base(actor.sheet) if command.modifier is None else command.modifier
    dc = _dc_of(play.game, effect) if command.dc is None else command.dc
    if modifier is None or dc is None:
        raise invalid(
            f"No sheet gives the {'modifier' if modifier is None else 'dc'} of this counteract check, so name it."
        )
    rank = rank_by_level(actor.sheet.level) if command.rank is None else command.rank
    play.then(RollCounteract(actor.id, target.id, command.effect, modifier, rank, dc))


@runs
def _roll(play: Play, step: RollCounteract) -> None:
    actor, effect = play.creature(step.actor), _effect_on(play.creature(step.target), step.effect)
    terms = [Term("counteract", step.modifier, "base"), *statistics.modifiers(actor, ("checks",))]
    check = roll_check(
        play, actor, "counteract", f"to counteract {effect.label}", "counteract", terms, Difficulty.fixed(step.dc)
    )
    reach = _RANKS_ABOVE_ITS_OWN.get(degree_of(check))
    if reach is not None and _rank_of(play.game, effect) <= step.rank + reach:
        end(play, step.target, effect, "counteract")
    else:
        play.note(step.target, f"still has {effect.label}", "counteract")
