"""A ritual: its time passes, each secondary caster rolls, and their results bear on the primary check."""

from msgspec.structs import replace

from turnlog.events.steps import Elapse, Resolve, Rite, Use
from turnlog.projections.positions import allies
from turnlog.projections.state import Creature
from turnlog.projections.statistics import check_terms, forbidden_by
from turnlog.referee.play import Play, runs
from turnlog.referee.refusal import invalid
from turnlog.referee.rolls import Difficulty, degree_of, roll_check
from turnlog.rules.data import CreatureId
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, dc_by_level, rank_by_level
from turnlog.rules.modifiers import Modifier, total_of
from turnlog.rules.names import plural
from turnlog.rules.powers.abilities import Ritual

_VERY_HARD = 5
_BEARS = {CRITICAL_SUCCESS: 2, FAILURE: -4, CRITICAL_FAILURE: -4}


def begin_ritual(play: Play, actor: Creature, use: Use, ritual: Ritual, helpers: tuple[CreatureId, ...]) -> None:
    assert use.rank and ritual.takes.rounds
    name, needed = use.activity.name, len(ritual.secondary)
    if play.game.encounter:
        raise invalid(f"{name} takes {ritual.takes}, so it cannot be cast in an encounter.")
    helpers = helpers or _best_suited(play, actor, ritual)
    if len({play.living(each).id for each in helpers} - {actor.id}) != needed or len(helpers) != needed:
        raise invalid(f"{name} takes {plural(needed, 'other caster')}, each of them once.")
    for helper in map(play.creature, helpers):
        if reason := forbidden_by(helper) or (None if allies(actor, helper) else "it is no ally"):
            play.object("cannot-act", f"{helper.name} cannot help while {reason}.", actor.id)
    if use.rank > rank_by_level(actor.sheet.level):
        play.object("cannot-act", f"{actor.name} must be of level {2 * use.rank - 1} to lead {name}.", actor.id)
    dc = dc_by_level(2 * use.rank) + _VERY_HARD if use.activity.dc is None else use.activity.dc
    use = replace(use, activity=replace(use.activity, dc=dc))
    play.then(Elapse(ritual.takes.rounds), Rite(use, tuple(zip(helpers, ritual.secondary, strict=True))))


def _best_suited(play: Play, actor: Creature, ritual: Ritual) -> tuple[CreatureId, ...]:
    free = [each for each in play.game.creatures.values() if allies(actor, each) and not forbidden_by(each)]
    chosen = []
    for skill in ritual.secondary[: len(free)]:
        chosen.append(max(free, key=lambda each: total_of(check_terms(each, skill))))
        free.remove(chosen[-1])
    return tuple(each.id for each in chosen)


@runs
def _assist(play: Play, step: Rite) -> None:
    use = step.use
    assert use.rank
    if reason := forbidden_by(play.game.creatures[use.actor]):
        play.note(use.actor, f"cannot finish the ritual while {reason}", "ritual")
        return
    if not step.secondary:
        play.then(Resolve(use))
        return
    (name, skill), dc = step.secondary[0], Difficulty.fixed(dc_by_level(2 * use.rank))
    helper, label = play.creature(name), f"{skill.title()} for {use.activity.name}"
    degree = degree_of(roll_check(play, helper, skill, label, "ritual", check_terms(helper, skill), dc))
    bears = (Modifier("checks", "circumstance", _BEARS[degree], (), helper.name),) if degree in _BEARS else ()
    use = replace(use, modifiers=(*use.modifiers, *bears), botched=use.botched or degree is CRITICAL_FAILURE)
    play.then(Rite(use, step.secondary[1:]))
