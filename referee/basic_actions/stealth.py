"""Hide, Sneak, Seek, Point Out and Create a Diversion: one roll, set against each opponent's DC."""

from collections.abc import Iterator

from msgspec.structs import replace

from turnlog.events.records import Grant
from turnlog.events.steps import Activation
from turnlog.projections import positions, statistics
from turnlog.projections.clocks import clock_for
from turnlog.projections.context import Context, farther, speed
from turnlog.projections.detection import (
    CONCEALED,
    HIDDEN,
    OBSERVED,
    UNDETECTED,
    UNNOTICED,
    by_senses,
    by_stealth,
    detection,
    lurks,
)
from turnlog.projections.state import Creature, Game
from turnlog.projections.statistics import Statistic
from turnlog.referee.activation import context_of
from turnlog.referee.activities.preparing import ActionContext, Prepared, prepares
from turnlog.referee.effects.effects import mark
from turnlog.referee.map.movement import Course, move
from turnlog.referee.map.noticing import make_at_most, set_stealth, stealth_toward
from turnlog.referee.registry import procedure
from turnlog.referee.resolution import Resolution
from turnlog.referee.rolls import Difficulty, roll_check
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, SUCCESSES, Degree
from turnlog.rules.durations import Lasts
from turnlog.rules.modifiers import Modifier, Term, total_of
from turnlog.rules.names import title

SEEK_FEET = 30
_SHELTERED = Grant(0, "", needs="shelter")


def _foes(game: Game, actor: Creature) -> list[Creature]:
    return [each for each in game.creatures.values() if each.side != actor.side and not each.dead]


def _shelter(game: Game, hider: Creature, observer: Creature) -> int | None:
    """The bonus from cover; None with neither cover nor concealment. Off the grid, the GM is taken at their word."""
    walled = positions.cover_from(game, observer, hider) == "standard"
    ducked = hider.profile.mark("take-cover") is not None
    if walled or ducked:
        return 4 if walled and ducked else 2
    unplaced = hider.at is None or observer.at is None
    if "concealed-to-hide" in hider.profile.ignored:
        grants = tuple(each for each in hider.profile.grants if each.condition != "concealed")
        hider = replace(hider, profile=replace(hider.profile, grants=grants))
    if unplaced or by_senses(game, observer, hider) >= CONCEALED:
        return 0
    return 0 if Context(game, hider, observer).ignores("need-of-cover") else None


def _contest(
    res: Resolution, act: Activation, stat: str, against: str, opponents: list[Creature]
) -> Iterator[tuple[Creature, Degree]]:
    """The log shows the first opponent's DC, and what came of it against each."""
    game, actor = res.game, res.creature(act.actor)

    def own(other: Creature | None) -> Statistic:
        cover = _shelter(game, actor, other) if other and stat == "stealth" else None
        extra = [Modifier("stealth", "circumstance", cover, (), "cover")] if cover else []
        return statistics.statistic(context_of(game, act, other), stat, extra)

    def dc(other: Creature) -> list[Term]:
        wary = (
            [Term("wary", 4, "circumstance")] if stat == "deception" and other.profile.mark(f"wary:{actor.id}") else []
        )
        return [*statistics.dc_terms(context_of(game, act, other).defending(), against), *wary]

    first = opponents[0] if opponents else None
    difficulty = Difficulty(dc(first), first.id) if first else None
    check = roll_check(res, own(first), f"{stat.title()} for {title(act.id)}", act.id, difficulty, act.traits)
    for other in opponents:
        degree, _ = game.book.degree(check.die, check.die + own(other).total, total_of(dc(other)), stat, game.switches)
        yield other, check.degree if other is first and check.degree else degree


@prepares("hide")
def _prepare_to_hide(action: ActionContext) -> Prepared:
    known = [each for each in _foes(action.res.game, action.actor) if not lurks(each)]
    if known and all(_shelter(action.res.game, action.actor, each) is None for each in known):
        action.lacks(f"{action.actor.name} has neither cover nor concealment to Hide in.")
    return None


@procedure("hide")
def _hide(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    watchers = [each for each in _foes(res.game, actor) if _shelter(res.game, actor, each) is not None]
    for watcher, degree in _contest(res, act, "stealth", "perception", watchers):
        if degree in SUCCESSES and by_stealth(watcher, actor) < HIDDEN:
            set_stealth(res, actor.id, watcher.id, HIDDEN, _SHELTERED)
        elif degree not in SUCCESSES and by_stealth(watcher, actor) is not UNNOTICED:
            make_at_most(res, actor.id, watcher, OBSERVED)


def reveal_the_exposed(res: Resolution) -> None:
    """Hiding lasts only while there is something to hide in, whoever has moved and whatever has changed."""
    for hider in res.game.creatures.values():
        if hider.profile.veiled and any(grant.needs for grant in hider.profile.grants):
            for watcher in _foes(res.game, hider):
                held = stealth_toward(watcher, hider)
                if held and all(_has_lapsed(res.game, grant, hider, watcher) for grant in held):
                    set_stealth(res, hider.id, watcher.id, OBSERVED)


def _has_lapsed(game: Game, grant: Grant, hider: Creature, watcher: Creature) -> bool:
    if grant.needs == "invisibility":
        return "invisible" not in hider.profile.conditions or by_senses(game, watcher, hider) < HIDDEN
    return grant.needs == "shelter" and _shelter(game, hider, watcher) is None


@procedure("sneak")
def _sneak(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    """It is undetected on the way by those who had lost sight of it; the roll comes at the end."""
    for watcher in _foes(res.game, actor):
        if HIDDEN <= detection(res.game, watcher, actor) < UNNOTICED and by_stealth(watcher, actor) is not UNNOTICED:
            set_stealth(res, actor.id, watcher.id, UNDETECTED, _SHELTERED)
    pace = speed if Context(res.game, actor).ignores("sneaking-pace") else statistics.half_speed
    feet = min(speed(actor), pace(actor) + farther(Context(res.game, actor, tags=("sneak",))))
    move(res, res.creature(actor.id), Course(act.path, act.to, feet))


@procedure("end-sneaking")
def _end_sneaking(res: Resolution, act: Activation, creature: Creature, bearer: Creature) -> None:
    watchers = [each for each in _foes(res.game, creature) if by_stealth(each, creature) >= UNDETECTED]
    contest = _contest(res, act, "stealth", "perception", watchers)
    for watcher, degree in contest:
        if _shelter(res.game, creature, watcher) is None or degree is CRITICAL_FAILURE:
            make_at_most(res, creature.id, watcher, OBSERVED)
        elif degree not in SUCCESSES:
            make_at_most(res, creature.id, watcher, HIDDEN)


@procedure("seek")
def _seek(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    game = res.game
    near = [each for each in _foes(game, actor) if positions.within(actor, each, SEEK_FEET)]
    sought = [each for each in near if detection(game, actor, each) >= HIDDEN >= by_senses(game, actor, each)]
    sought = sought if bearer.id == actor.id else [bearer]
    for hider, degree in _contest(res, act, "perception", "stealth", sought):
        if degree in SUCCESSES:
            found = degree is CRITICAL_SUCCESS or by_stealth(actor, hider) is HIDDEN
            make_at_most(res, hider.id, actor, OBSERVED if found else HIDDEN)


@procedure("point-out")
def _point_out(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    game = res.game
    found = [
        each
        for each in _foes(game, actor)
        if detection(game, actor, each) <= HIDDEN and bearer.id in (actor.id, each.id)
    ]
    for hider in found:
        for ally in game.creatures.values():
            if positions.allies(actor, ally) and not ally.dead:
                make_at_most(res, hider.id, ally, HIDDEN)


@procedure("divert")
def _divert(res: Resolution, act: Activation, actor: Creature, bearer: Creature) -> None:
    watchers = [each for each in _foes(res.game, actor) if bearer.id in (actor.id, each.id) and not lurks(each)]
    until = clock_for(res.game, Lasts("this-turn"), actor.id, actor.id)
    for watcher, degree in _contest(res, act, "deception", "perception", watchers):
        if degree in SUCCESSES and by_stealth(watcher, actor) < HIDDEN:
            set_stealth(res, actor.id, watcher.id, HIDDEN, Grant(0, "", clock=until))
        wary = f"Wary of {actor.name}'s diversions"
        mark(res, watcher.id, f"wary:{actor.id}", wary, Lasts.parse("1 minute"), "create-a-diversion", source=actor.id)
