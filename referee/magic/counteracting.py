"""Counteracting: a check, and then a comparison of ranks."""

from collections.abc import Collection

from turnlog.events.commands import Counteract
from turnlog.events.records import Effect
from turnlog.events.steps import RollCounteract
from turnlog.projections import statistics
from turnlog.projections.state import Creature, Game
from turnlog.referee.lasting.ending import end
from turnlog.referee.play import Play, handles, runs
from turnlog.referee.refusal import invalid
from turnlog.referee.rolls import Difficulty, degree_of, roll_check
from turnlog.rules.degrees import CRITICAL_SUCCESS, FAILURE, SUCCESS, dc_by_level, rank_by_level
from turnlog.rules.modifiers import Term
from turnlog.rules.names import unknown

_RANKS_ABOVE_ITS_OWN = {CRITICAL_SUCCESS: 3, SUCCESS: 1, FAILURE: -1}


def _effects_on(target: Creature) -> dict[str, Effect]:
    return {
        each.course.affliction.name if each.course else each.name: each
        for each in target.profile.effects
        if each.course or not each.mark
    }


def _effect_on(target: Creature, name: str) -> Effect:
    effects = _effects_on(target)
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
    return game.book.effect_dc(source.sheet, effect.rank) if source else None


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


def counteract_one(
    play: Play, actor: Creature, target: Creature, kinds: Collection[str], modifier: int, rank: int | None
) -> None:
    """Of several, the newest that the actor's side did not make; else the newest."""

    def fits(effect: Effect) -> bool:
        if effect.course:
            return any(kind in effect.course.affliction.traits for kind in kinds)
        return "spell" in kinds and effect.rank > 0 and not effect.within

    def urgency(effect: Effect) -> tuple[bool, int]:
        source = play.game.creatures.get(effect.source) if effect.source else None
        return source is None or source.side != actor.side, effect.id

    found = {name: each for name, each in _effects_on(target).items() if fits(each)}
    if not found:
        play.note(target.id, f"has no {' or '.join(kinds)} to counteract", "counteract")
        return
    name = max(found, key=lambda each: urgency(found[each]))
    dc = _dc_of(play.game, found[name])
    dc = dc_by_level(2 * found[name].rank) if dc is None else dc
    play.then(RollCounteract(actor.id, target.id, name, modifier, rank or rank_by_level(actor.sheet.level), dc))


@runs
def _roll(play: Play, step: RollCounteract) -> None:
    actor, effect = play.creature(step.actor), _effects_on(play.creature(step.target)).get(step.effect)
    if effect is None:  # it ended with something else that the same action did
        return
    label = "an affliction" if effect.course else effect.label  # whose name not every seat may know
    terms = [Term("counteract", step.modifier, "base"), *statistics.modifiers(actor, ("checks",))]
    check = roll_check(
        play, actor, "counteract", f"to counteract {label}", "counteract", terms, Difficulty.fixed(step.dc)
    )
    reach = _RANKS_ABOVE_ITS_OWN.get(degree_of(check))
    if reach is not None and _rank_of(play.game, effect) <= step.rank + reach:
        end(play, step.target, effect, "counteract")
    else:
        play.note(step.target, f"still has {label}", "counteract")
