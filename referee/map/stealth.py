"""Hide, Sneak, Seek, Point Out and Create a Diversion: one roll, set against each opponent's DC."""

from collections.abc import Iterator

from turnlog.events.records import Grant
from turnlog.events.steps import Affect, Use
from turnlog.projections import positions, statistics
from turnlog.projections.clocks import clock_for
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
from turnlog.referee.actions.procedures import procedure
from turnlog.referee.lasting.effects import mark
from turnlog.referee.map.movement import Course, move
from turnlog.referee.map.noticing import make_at_most, set_stealth, stealth_toward
from turnlog.referee.play import Play
from turnlog.referee.rolls import Difficulty, roll_check
from turnlog.rules.degrees import CRITICAL_FAILURE, CRITICAL_SUCCESS, SUCCESSES, Degree
from turnlog.rules.durations import Lasts
from turnlog.rules.modifiers import Modifier, Term, total_of
from turnlog.rules.names import title
from turnlog.rules.powers.abilities import Outcome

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
    return 0 if unplaced or by_senses(game, observer, hider) >= CONCEALED else None


def _contest(
    play: Play, actor: Creature, action: str, stat: str, against: str, opponents: list[Creature],
    traits: tuple[str, ...], one_off: tuple[Modifier, ...] = (),
) -> Iterator[tuple[Creature, Degree]]:  # fmt: skip
    """The log shows the first opponent's DC, and what came of it against each."""
    game = play.game

    def terms(other: Creature | None) -> list[Term]:
        cover = _shelter(game, actor, other) if other and stat == "stealth" else None
        extra = (*one_off, *([Modifier("stealth", "circumstance", cover, (), "cover")] if cover else ()))
        return statistics.check_terms(actor, stat, (action,), extra)

    def dc(other: Creature) -> list[Term]:
        wary = action == "create-a-diversion" and other.profile.mark(f"wary:{actor.id}")
        return [
            *statistics.dc_terms(other, against, (f"against:{action}",)),
            *([Term("wary", 4, "circumstance")] if wary else ()),
        ]

    first = opponents[0] if opponents else None
    difficulty = Difficulty(dc(first), first.id) if first else None
    check = roll_check(
        play, actor, stat, f"{stat.title()} for {title(action)}", action, terms(first), difficulty, traits
    )
    for other in opponents:
        total = check.die + total_of(terms(other))
        degree, _ = game.book.degree(check.die, total, total_of(dc(other)), stat, game.switches)
        yield other, check.degree if other is first and check.degree else degree


@procedure
def _hide(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    watchers = [each for each in _foes(play.game, actor) if _shelter(play.game, actor, each) is not None]
    for watcher, degree in _contest(play, actor, "hide", "stealth", "perception", watchers, ("secret",), use.modifiers):
        if degree in SUCCESSES and by_stealth(watcher, actor) < HIDDEN:
            set_stealth(play, actor.id, watcher.id, HIDDEN, _SHELTERED)
        elif degree not in SUCCESSES and by_stealth(watcher, actor) is not UNNOTICED:
            make_at_most(play, actor.id, watcher, OBSERVED)


def reveal_the_exposed(play: Play) -> None:
    """Hiding lasts only while there is something to hide in, whoever has moved and whatever has changed."""
    for hider in play.game.creatures.values():
        if hider.profile.veiled and any(grant.needs for grant in hider.profile.grants):
            for watcher in _foes(play.game, hider):
                held = stealth_toward(watcher, hider)
                if held and all(_has_lapsed(play.game, grant, hider, watcher) for grant in held):
                    set_stealth(play, hider.id, watcher.id, OBSERVED)


def _has_lapsed(game: Game, grant: Grant, hider: Creature, watcher: Creature) -> bool:
    if grant.needs == "invisibility":
        return "invisible" not in hider.profile.conditions or by_senses(game, watcher, hider) < HIDDEN
    return grant.needs == "shelter" and _shelter(game, hider, watcher) is None


def has_nowhere_to_hide(game: Game, actor: Creature) -> bool:
    known = [each for each in _foes(game, actor) if not lurks(each)]
    return bool(known) and all(_shelter(game, actor, each) is None for each in known)


@procedure
def _sneak(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    """It is undetected on the way by those who had lost sight of it; the roll comes at the end."""
    for watcher in _foes(play.game, actor):
        if HIDDEN <= detection(play.game, watcher, actor) < UNNOTICED and by_stealth(watcher, actor) is not UNNOTICED:
            set_stealth(play, actor.id, watcher.id, UNDETECTED, _SHELTERED)
    move(play, play.creature(actor.id), Course(use.path, use.to, statistics.half_speed(actor)))
    play.then(Affect(use, actor.id, actor.id, Outcome(procedure="end-sneaking")))


@procedure
def _end_sneaking(play: Play, use: Use, creature: Creature, bearer: Creature) -> None:
    watchers = [each for each in _foes(play.game, creature) if by_stealth(each, creature) >= UNDETECTED]
    contest = _contest(play, creature, "sneak", "stealth", "perception", watchers, ("secret",), use.modifiers)
    for watcher, degree in contest:
        if _shelter(play.game, creature, watcher) is None or degree is CRITICAL_FAILURE:
            make_at_most(play, creature.id, watcher, OBSERVED)
        elif degree not in SUCCESSES:
            make_at_most(play, creature.id, watcher, HIDDEN)


@procedure
def _seek(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    game = play.game
    near = [each for each in _foes(game, actor) if positions.within(actor, each, SEEK_FEET)]
    sought = [each for each in near if detection(game, actor, each) >= HIDDEN >= by_senses(game, actor, each)]
    sought = sought if bearer.id == actor.id else [bearer]
    for hider, degree in _contest(play, actor, "seek", "perception", "stealth", sought, ("secret",), use.modifiers):
        if degree in SUCCESSES:
            found = degree is CRITICAL_SUCCESS or by_stealth(actor, hider) is HIDDEN
            make_at_most(play, hider.id, actor, OBSERVED if found else HIDDEN)


@procedure
def _point_out(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    game = play.game
    found = [
        each
        for each in _foes(game, actor)
        if detection(game, actor, each) <= HIDDEN and bearer.id in (actor.id, each.id)
    ]
    for hider in found:
        for ally in game.creatures.values():
            if positions.allies(actor, ally) and not ally.dead:
                make_at_most(play, hider.id, ally, HIDDEN)


@procedure
def _divert(play: Play, use: Use, actor: Creature, bearer: Creature) -> None:
    watchers = [each for each in _foes(play.game, actor) if bearer.id in (actor.id, each.id) and not lurks(each)]
    until = clock_for(play.game, Lasts("this-turn"), actor.id, actor.id)
    for watcher, degree in _contest(
        play, actor, "create-a-diversion", "deception", "perception", watchers, (), use.modifiers
    ):
        if degree in SUCCESSES and by_stealth(watcher, actor) < HIDDEN:
            set_stealth(play, actor.id, watcher.id, HIDDEN, Grant(0, "", clock=until))
        wary = f"Wary of {actor.name}'s diversions"
        mark(play, watcher.id, f"wary:{actor.id}", wary, Lasts.parse("1 minute"), "create-a-diversion", source=actor.id)
